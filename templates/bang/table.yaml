# The backdrop of a room: the planks of a saloon table under a lamp.
format: 1
background: "#4a2c16"
layers:
  - {id: planks, picture: ../table/wood.svg, fit: tile, tile_size: 80}
  - {id: lamplight, shape: box, fill: {radial: ["#ffcf7a40", "#ffb85a14", "#12080290"], stops: [0%, 60%, 100%]}}
