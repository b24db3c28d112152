# Fields, all optional: name, art, text.
format: 1
extends: frame.yaml
layers:
  - {id: title, text: "{{ name }}", style: title}
  - id: panel
    style: panel
    column:
      - id: scene
        style: space
        height: 43
        group:
          - {id: art, picture: "{{ art or 'art/backs/orbit.svg' }}", fit: "{{ 'cover' if is_scene else 'contain' }}", padding: "{{ 0 if is_scene else 4 }}"}
      - {shape: box, style: rule}
      - {id: text, text: "{{ text }}", grow: 1, padding: 1.4 3, size: 9.5pt}
  - {id: footer, text: Orbit, style: [label, footer]}
