# What the BANG! templates share: the inks, the lettering and a tooled-leather frame.
format: 1
values:
  # Anything but a picture file is set on a sunburst.
  is_scene: "{{ art | is_file }}"
colors:
  ink: "#2b1a12"
  cream: "#fbf3de"
  sand: "#efd9a8"
  gold: "#e8b04a"
  frame: "{{ deck.color }}"
styles:
  default: {color: ink, size: 8.5pt, min_size: 7pt, line_height: 1.18}
  title: {font: Alfa Slab One, size: 19pt, min_size: 9pt, wrap: false, color: cream, outline: ink, outline_width: 0.5}
  label: {size: 7pt, weight: 700, caps: true, letter_spacing: 10%, wrap: false, color: cream}
  panel: {left: 3.6, right: 3.6, top: 15.6, bottom: 8, radius: 2, fill: {linear: [cream, cream, sand], stops: [0%, 65%, 100%]}}
  edged: {stroke: ink, stroke_width: 0.5, clip: box}
  sunburst: {fill: {radial: [sand, gold, "#d9742b"]}}
  emblem: {fit: contain, width: 5, height: 5}
background: frame
layers:
  - {id: pattern, picture: ../ornaments/pattern.svg, fit: tile, tile_size: 9, color: black/17%}
