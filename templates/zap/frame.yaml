# What the Zap templates share: the inks, the lettering and a starry frame round a panel with cut corners.
format: 1
values:
  is_scene: "{{ art | is_file }}"
colors:
  void: "#14102e"
  white: "#f7f8ff"
  mist: "#dde3f6"
  yellow: "#ffd23f"
  glow: "{{ deck.color | lighten(0.6) }}"
  frame: "{{ deck.color }}"
styles:
  default: {color: void, size: 8.5pt, min_size: 7pt, line_height: 1.18}
  title: {font: Russo One, size: 19pt, min_size: 9pt, wrap: false, color: white, outline: void, outline_width: 0.5,
          left: 4.5, right: 4.5, top: 3.6, height: 10.4}
  label: {size: 7pt, weight: 700, caps: true, letter_spacing: 10%, wrap: false, color: white}
  footer: {bottom: 3.5, height: 3.8}
  panel:
    {left: 3.6, right: 3.6, top: 15, bottom: 8, valign: top,
     fill: {linear: [white, white, mist], stops: [0%, 65%, 100%]}, stroke: void, stroke_width: 0.6,
     clip: polygon, points: [7% 0, 93% 0, 100% 6%, 100% 96%, 95.3% 100%, 4.7% 100%, 0 96%, 0 6%]}
  sheet: {top: 11.6, bottom: 3.6, points: [3% 0, 97% 0, 100% 2.3%, 100% 97.7%, 97% 100%, 3% 100%, 0 97.7%, 0 2.3%]}
  space: {fill: {radial: ["#4a3fa8", "#2a2466", void]}}
  stars: {fit: tile, tile_size: 28, color: white/60%}
  rule: {height: 0.6, fill: void}
background: {linear: [frame, "{{ deck.color | darken(0.25) }}"]}
layers:
  - {id: pattern, picture: ornaments/stars.svg, fit: tile, tile_size: 21, color: white/20%}
