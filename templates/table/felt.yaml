# The backdrop of a room: the dim wooden floor round a felt table, which `mats` draws to fit the seats. It is 160 x 100 mm.
format: 1
background: "#1b1410"
layers:
  - {id: floor, picture: wood.svg, fit: tile, tile_size: 46}
  - {id: shade, shape: box, fill: {radial: ["#140d0a20", "#0d0806a8"]}}
