# What lies on the starship's console: a station with cut corners for each player, and a scanner in the middle.
format: 1
extends: table/mats
values:
  # The corners are cut at 45 degrees, whatever the piece's size.
  right: "{{ deck.width - 0.16 }}"
  foot: "{{ deck.height - 0.16 }}"
colors:
  mat: "#14102e"
  trim: "#5fe0f0"
  plate: "#cdf3fa"
  ink: "#14102e"
  well: "#05031680"
styles:
  display: {font: Russo One, weight: 400}
  cut:
    radius: 0
    clip: polygon
    stroke: trim/85%
    stroke_width: 0.16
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
  - {id: seat, shape: polygon, style: [whole, cut], fill: {linear: ["#343c78", "#1b1c47"]}}
  - {id: hand, shape: polygon, style: [whole, cut], stroke: trim/45%}
  - {id: shelf, shape: polygon, style: [whole, cut], stroke: trim/45%}
  - {id: middle, fill: {radial: ["{{ 'felt' | lighten(0.1) }}", "{{ 'felt' | darken(0.65) }}"]}, stroke: "#ffd23f"}
  - {id: scanner, if: part == 'middle', picture: ornaments/orbits.svg, fit: cover, style: whole, radius: 3, color: trim/22%}
