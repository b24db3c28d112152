# A token: its art, or else its name, on the component's colour.
format: 1
background: "{{ deck.color }}"
layers:
  - {id: disc, shape: ellipse, width: 82%, height: 82%, fill: "{{ deck.color | lighten(0.9) }}"}
  - {id: art, picture: "{{ art }}", width: 60%, height: 60%, fit: contain, color: "{{ deck.color | darken(0.3) }}"}
  - {id: title, if: art == '', text: "{{ name or text }}", size: 40%, min_size: 3pt, weight: 800, line_height: 1, color: "{{ deck.color | darken(0.5) }}"}
