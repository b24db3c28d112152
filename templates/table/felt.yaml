# The backdrop of a room: felt in the table's colour, in a wooden rail. It is 160 x 100 mm.
format: 1
colors:
  felt: "{{ deck.color }}"
background: "#1b1410"
layers:
  - {id: rail, picture: wood.svg, fit: tile, tile_size: 60}
  - id: felt
    shape: box
    left: 0.3
    right: 0.3
    top: 0.3
    bottom: 0.3
    radius: 2
    fill: {radial: ["{{ 'felt' | lighten(0.2) }}", "{{ 'felt' | darken(0.15) }}"]}
    stroke: black/55%
    stroke_width: 0.2
  - {id: nap, picture: nap.svg, fit: tile, tile_size: 8, left: 0.3, right: 0.3, top: 0.3, bottom: 0.3, radius: 2}
  - {id: oval, shape: box, left: 9, right: 9, top: 8, bottom: 24, radius: 50%, stroke: white/22%, stroke_width: 0.3}
  - {id: inner-oval, shape: box, left: 10, right: 10, top: 9, bottom: 25, radius: 50%, stroke: white/14%, stroke_width: 0.12}
