format: 1
styles:
  berth: {width: 28, height: 28, radius: 50%, fill: black/25%, stroke: white/80%, stroke_width: 0.6, size: 26pt, color: white/70%}
  heading: {font: Alfa Slab One, size: 30pt, color: white, outline: "#0d2433", top: 9, height: 18}
layers:
  - {picture: coast.svg}
  - {text: Harbour, style: heading, left: 8, width: 121}
  - {text: Rocks, style: heading, right: 8, width: 90}
  - {left: 8, top: 36, gap: 3, row: [{text: "{{ index }}", style: berth, repeat: 4}]}
  - {right: 8, top: 36, gap: 3, row: [{text: "{{ index }}", style: berth, repeat: 3}]}
