# A landscape card with art to the edges; keep the lower right of the art quiet. Fields, all optional: name, art, text.
format: 1
extends: frame.yaml
layers:
  - {id: pattern, if: false}
  - {if: not is_scene, style: sunburst, picture: ../ornaments/rays.svg, color: white/22%}
  - {id: art, if: is_scene, picture: "{{ art }}"}
  - {if: not is_scene, picture: "{{ art or '★' }}", left: 5, width: 34, height: 34, color: frame}
  - id: plate
    style: edged
    right: 4
    bottom: 4
    width: 43.5
    radius: 2
    fill: {linear: [cream, cream, sand], stops: [0%, 65%, 100%]}
    column:
      - {id: title, text: "{{ name }}", style: title, size: 13pt, height: 7.2, padding: 0 2, fill: frame, outline_width: 0.3}
      - {if: text, shape: box, height: 0.5, fill: gold}
      - {id: text, text: "{{ text }}", size: 8.5pt, line_height: 1.14, min_height: 14, padding: 1.3 2.2}
