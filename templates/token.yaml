# A token: its art, or else its name, on the component's colour.
format: 1
background: "{{ deck.color }}"
layers:
  # A hexagon that is taller than it is wide stands on its point.
  - id: hexagon
    if: deck.shape == 'hex'
    shape: polygon
    points: [0 50%, 25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%]
    width: "{{ 0.84 * [[deck.width, deck.height] | max, [deck.width, deck.height] | min / 0.866] | min }}"
    height: "{{ 0.84 * [[deck.width, deck.height] | max * 0.866, deck.width, deck.height] | min }}"
    rotate: "{{ 90 if deck.height > deck.width else 0 }}"
    fill: "{{ deck.color | lighten(0.9) }}"
  - {id: disc, if: deck.shape != 'hex', shape: ellipse, width: 82%, height: 82%, fill: "{{ deck.color | lighten(0.9) }}"}
  - {id: art, picture: "{{ art }}", width: 60%, height: 60%, fit: contain, color: "{{ deck.color | darken(0.3) }}"}
  - {id: title, if: art == '', text: "{{ name or text }}", width: "{{ '64%' if deck.shape == 'hex' }}", height: "{{ '46%' if deck.shape == 'hex' }}",
     size: 40%, min_size: 3pt, weight: 800, line_height: 1, color: "{{ deck.color | darken(0.5) }}"}
