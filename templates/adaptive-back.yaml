# The back that goes with `adaptive`: the game's and the deck's name, in the deck's colour. It is alike on every card.
format: 1
values:
  hue: "{{ deck.color }}"
  side: "{{ [deck.width, deck.height] | min }}"
  border: "{{ [2.2, 2.4 * (side / 63.5) ** 0.7] | max }}"
  is_rectangle: "{{ deck.shape == 'rectangle' }}"
  is_dark: "{{ hue | readable == '#ffffff' }}"
  # A file called cards.csv, or a folder called images, does not name its game.
  is_named: "{{ (deck.game | slug) not in ['cards', 'deck', 'data', 'images', 'img', 'pictures', 'scans', 'export'] }}"
colors:
  border: "#17171d"
  deep: "{{ hue | tone(0.15) }}"
  trim: "{{ '#efdcae' if is_dark else hue | tone(0.95) }}"
background: "{{ 'border' if is_rectangle else hue }}"
layers:
  - id: plate
    if: is_rectangle
    left: "{{ border }}"
    right: "{{ border }}"
    top: "{{ border }}"
    bottom: "{{ border }}"
    radius: 2
    fill: {radial: ["{{ hue | brighten(0.1) }}", "{{ hue | brighten(-0.1) }}"]}
    clip: box
    padding: 2.4%
    group:
      - {id: pattern, picture: ornaments/patterns/lozenges.svg, fit: tile, tile_size: "{{ side / 10 }}", color: trim/20%, radius: 1}
      - {id: keyline, shape: box, radius: 1, stroke: trim/80%, stroke_width: 0.35}
  - {id: rosette, picture: ornaments/rosette.svg, width: "{{ side * 0.82 }}", height: "{{ side * 0.82 }}", fit: contain, color: trim}
  - {id: halo, shape: ellipse, width: "{{ side * 0.67 }}", height: "{{ side * 0.67 }}", fill: deep, stroke: trim, stroke_width: 0.5%}
  - id: medallion
    width: "{{ side * 0.62 }}"
    height: "{{ side * 0.62 }}"
    radius: 50%
    fill: deep
    stroke: trim
    stroke_width: 0.3%
    padding: 7% 6%
    gap: 2%
    color: trim
    min_size: 1pt
    hyphenate: false
    column:
      - {if: is_named, symbol: sparkle, size: 5%, height: "{{ side * 0.05 }}"}
      - {id: star, if: not is_named, symbol: sparkle, size: 26%, height: "{{ side * 0.26 }}"}
      - {id: title, if: is_named, text: "{{ deck.game }}", font: [Bitter, Fira Sans], size: 11%, weight: 800, line_height: 1.02, color: white}
      - {id: deck, if: deck.name | slug != deck.game | slug, text: "{{ deck.name }}", size: 4%, weight: 600, caps: true, letter_spacing: 12%, padding: 0 4%}
      - {if: is_named, symbol: sparkle, size: 5%, height: "{{ side * 0.05 }}"}
