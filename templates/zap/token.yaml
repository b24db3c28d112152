# A round token. Fields: art; a picture file fills the disc and has the name below it.
format: 1
extends: frame.yaml
background: frame
layers:
  - {id: pattern, if: false}
  - {id: rim, shape: ellipse, width: 81%, height: 81%, stroke: "{{ 'yellow' if is_scene else '#22c7dd' }}", stroke_width: 0.6}
  - {if: not is_scene, shape: ellipse, width: 73%, height: 73%, fill: white}
  - {if: not is_scene, picture: "{{ art }}", width: 54%, height: 54%, top: 25.5%}
  - {if: is_scene, picture: "{{ art }}", width: 75%, height: 75%, radius: 50%, stroke: void, stroke_width: 0.4}
  - {if: is_scene, text: "{{ name }}", font: Russo One, size: 8pt, wrap: false, color: yellow, fill: void, radius: 50%,
     width: 56%, height: 4.4, top: 69%}
