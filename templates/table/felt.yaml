# The backdrop of a room: felt in the table's colour, in a wooden rail. It is 160 x 100 mm.
format: 1
colors:
  felt: "{{ deck.color }}"
background: "#1b1410"
layers:
  - {id: rail, picture: wood.svg, fit: tile, tile_size: 60}
  - id: felt
    shape: box
    left: 0.9
    right: 0.9
    top: 0.9
    bottom: 0.9
    radius: 13
    fill: {radial: ["{{ 'felt' | darken(0.05) }}", "{{ 'felt' | darken(0.5) }}"]}
    stroke: black/55%
    stroke_width: 0.4
  - {id: nap, picture: nap.svg, fit: tile, tile_size: 8, left: 0.9, right: 0.9, top: 0.9, bottom: 0.9, radius: 13}
  - {id: stitching, shape: box, left: 2.6, right: 2.6, top: 2.6, bottom: 2.6, radius: 11.5, stroke: white/16%, stroke_width: 0.15}
