# A round token. Fields: art.
format: 1
extends: frame.yaml
layers:
  - {id: pattern, if: false}
  - {id: rim, shape: ellipse, width: 80%, height: 80%, stroke: gold, stroke_width: 0.6}
  - {id: disc, shape: ellipse, width: 72%, height: 72%, fill: {radial: [cream, sand]}}
  - {id: art, picture: "{{ art }}", width: 61%, height: 61%, fit: contain, rotate: 35}
