# What lies on the starship's console: a scanner, a glass station with cut corners for each player, and planets.
format: 1
extends: table/mats
values:
  # The corners are cut at 45 degrees, whatever the piece's size.
  right: "{{ deck.width - 0.16 }}"
  foot: "{{ deck.height - 0.16 }}"
colors:
  mat: "#14102e"
  rail: "#2c3468"
  trim: "#5fe0f0"
  plate: "#cdf3fa"
  ink: "#14102e"
  well: "#05031660"
styles:
  display: {font: Russo One, weight: 400}
  cut:
    radius: 0
    clip: polygon
    stroke: trim/60%
    stroke_width: 0.12
    points:
      - 1 0
      - "{{ right - 1 }} 0"
      - 100% 1
      - "100% {{ foot - 1 }}"
      - "{{ right - 1 }} 100%"
      - 1 100%
      - "0 {{ foot - 1 }}"
      - 0 1
layers:
  - {id: rail, radius: 42%, stroke: trim/50%}
  - {id: rail-shine, stroke: "#ff5f8f90", stroke_width: 0.16}
  - {id: cloth, fill: {radial: ["{{ 'felt' | brighten(0.1) }}", "{{ 'felt' | darken(0.3) }}", "{{ 'felt' | darken(0.75) }}"]}}
  - {id: weave, picture: ornaments/scanner.svg, fit: cover, color: trim}
  - {id: inlay, stroke: trim, stroke_width: 0.3}
  - {id: line, stroke: trim/14%, stroke_width: 2.6}
  - {id: title, color: "#ffd23f"}
  - {id: seat, shape: polygon, style: [whole, cut], fill: {linear: ["#232a66b0", "#100d30b0"]}}
  - {id: shelf, shape: polygon, style: [whole, cut], stroke: trim/45%}
  - {id: hand, shape: polygon, style: [whole, cut]}
  - {id: foot-edge, fill: trim}
  - {id: corner, if: part == 'corner', picture: "ornaments/planet-{{ text }}.svg", fit: contain, style: whole}
