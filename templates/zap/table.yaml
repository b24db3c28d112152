# The backdrop of a room: the stars round a starship's console, which `mats` draws to fit the seats.
format: 1
background: {radial: ["#2f2585", "#1b1450", "#0a0720"]}
layers:
  - {id: nebula, picture: ornaments/nebula.svg, fit: cover}
  - {id: stars, picture: ornaments/stars.svg, fit: tile, tile_size: 26, color: white/55%}
