# What lies on the saloon table: stitched leather for each player, and a cloth in the table's colour in the middle.
format: 1
extends: table/mats
colors:
  mat: "#2e1a10"
  trim: "#e8b04a"
  plate: "#f3e2b8"
  ink: "#2b1a12"
styles:
  display: {font: Alfa Slab One, weight: 400}
  stitched: {left: 0.35, right: 0.35, top: 0.35, bottom: 0.35}
layers:
  - {id: seat, fill: {radial: ["#5c3420", "#331c10"]}, stroke: trim/70%}
  - id: middle
    fill: {radial: ["{{ 'felt' | lighten(0.06) }}", "{{ 'felt' | darken(0.45) }}"]}
    stroke: trim
    stroke_width: 0.16
  - {id: tooling, if: part == 'middle', picture: ../ornaments/pattern.svg, fit: tile, tile_size: 5, style: stitched, radius: 2.7, color: black/13%}
