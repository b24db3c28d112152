# The backdrop of a room: the stars, seen over the console of a starship.
format: 1
background: {radial: ["#2f2585", "#17113c", "#070516"]}
layers:
  - {id: stars, picture: ornaments/stars.svg, fit: tile, tile_size: 26, color: white/55%}
  - {id: console, picture: ornaments/console.svg, fit: cover}
