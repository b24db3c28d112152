# What lies on the saloon table: baize in the table's colour with a leather rail, and the evening's litter.
format: 1
extends: table/mats
colors:
  mat: "#1f0f06"
  rail: "#4a2211"
  trim: "#e8b04a"
  plate: "#f3e2b8"
  ink: "#2b1a12"
styles:
  display: {font: Alfa Slab One, weight: 400}
layers:
  - {id: weave, picture: ../ornaments/pattern.svg, tile_size: 5, color: black/13%}
  - {id: title, size: 16pt, letter_spacing: 6%, color: trim/85%}
  - {id: corner, if: part == 'corner', picture: "ornaments/saloon-{{ text }}.svg", fit: contain, style: whole}
