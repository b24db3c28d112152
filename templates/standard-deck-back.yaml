# The back that goes with `standard-deck`, in the deck's colour. It is the same either way up.
format: 1
values:
  side: "{{ [deck.width, deck.height] | min }}"
colors:
  field: "{{ deck.color }}"
  lace: "{{ deck.color | readable }}"
background: white
layers:
  - id: field
    left: 4
    right: 4
    top: 4
    bottom: 4
    radius: 2
    fill: field
    padding: 2.2%
    group:
      - {id: pattern, picture: ornaments/patterns/circles.svg, fit: tile, tile_size: "{{ side / 11 }}", color: lace/75%, radius: 1}
      - {id: keyline, shape: box, radius: 1, stroke: lace, stroke_width: 0.45}
  - id: medallion
    width: "{{ side * 0.6 }}"
    height: "{{ side * 0.6 }}"
    radius: 50%
    fill: field
    stroke: lace
    stroke_width: 0.45
    padding: 2%
    group:
      - {picture: ornaments/wreath.svg, fit: contain, color: lace}
      - {id: emblem, symbol: petals, width: 56%, height: 56%, color: lace}
