# The game's and the deck's name on a pattern in the deck's colour.
format: 1
values:
  side: "{{ [deck.width, deck.height] | min }}"
colors:
  lettering: "{{ deck.color | readable }}"
  plate: "{{ deck.color | darken(0.3) if deck.color | readable == '#ffffff' else deck.color | lighten(0.4) }}"
background: {radial: ["{{ deck.color | lighten(0.1) }}", "{{ deck.color | darken(0.25) }}"]}
layers:
  - {id: pattern, picture: ornaments/lattice.svg, fit: tile, tile_size: 7, color: lettering/13%}
  - {id: border, shape: box, left: 5, right: 5, top: 5, bottom: 5, radius: 2, stroke: lettering/70%, stroke_width: 0.5}
  - id: plate
    left: 5
    right: 5
    height: auto
    padding: 6% 4%
    gap: 2.5%
    fill: plate
    stroke: lettering/70%
    stroke_width: 0.5
    color: lettering
    min_size: 2pt
    column:
      - {id: title, text: "{{ deck.game }}", size: 11%, weight: 800, line_height: 1.05}
      - {id: deck, if: deck.name | slug != deck.game | slug, text: "{{ deck.name }}", size: 5%, weight: 600, caps: true, letter_spacing: 14%}
