# One back for every deck, so that nobody can tell what their next card is.
format: 1
background: {radial: ["#4b3578", "#1c1233"]}
layers:
  - {shape: box, left: 5, right: 5, top: 5, bottom: 5, radius: 3, stroke: "#f0b849", stroke_width: 0.5}
  - {picture: 🏮, width: 34, top: 17}
  - {text: "{{ game.name }}", font: Alfa Slab One, size: 20pt, color: "#f0b849", left: 8, right: 8, top: 56, height: 20}
