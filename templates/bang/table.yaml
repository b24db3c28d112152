# The backdrop of a room: the planks of a saloon table under a lamp, with the marks of many evenings.
format: 1
background: "#4a2c16"
layers:
  - {id: planks, picture: ../table/wood.svg, fit: tile, tile_size: 80}
  - {id: marks, picture: ornaments/saloon.svg, fit: cover}
  - {id: lamplight, shape: box, fill: {radial: ["#ffcf7a38", "#00000010", "#120802b0"], stops: [0%, 50%, 100%]}}
