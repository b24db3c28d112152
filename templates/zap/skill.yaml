# Fields, all optional: name, hearts, art, text.
format: 1
extends: frame.yaml
values:
  life: "{{ hearts | default('') | int(0) }}"
layers:
  - {id: title, text: "{{ name }}", style: title}
  - id: panel
    style: panel
    column:
      - id: scene
        style: space
        height: 43
        group:
          - {picture: ornaments/stars.svg, style: stars}
          - {id: art, picture: "{{ art or 'art/backs/skills.svg' }}", fit: contain, padding: 2 2 5.4 2}
      - {shape: box, style: rule}
      - {id: text, text: "{{ text }}", grow: 1, padding: 4.8 3 1.4 3, size: 9pt}
  - id: hearts
    top: 54.2
    width: auto
    height: 8.2
    padding: 0.9 2.8
    gap: 0.8
    radius: 50%
    fill: white
    stroke: void
    stroke_width: 0.6
    row:
      - {symbol: heart, repeat: "{{ [life, 7] | min }}", size: 6mm}
  - {id: footer, text: "Skill{{ ' · ' ~ life ~ ' hearts' if life else '' }}", style: [label, footer]}
