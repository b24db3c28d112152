# Fields: name, life, art, text.
format: 1
extends: frame.yaml
layers:
  - {id: title, text: "{{ name }}", style: title, size: 17pt, left: 4.5, right: 4.5, top: 3.6, height: 11}
  - id: panel
    style: [panel, edged]
    column:
      - {id: art, picture: "{{ art }}", height: 43}
      - {shape: box, height: 0.5, fill: ink}
      - {id: text, text: "{{ text }}", grow: 1, padding: 4.8 2.4 1.2 2.4, size: 9pt}
  - id: life
    top: 54.4
    width: auto
    height: 9.2
    padding: 0.9 3.2
    gap: 0.9
    radius: 50%
    fill: frame
    stroke: ink
    stroke_width: 0.5
    row:
      - {symbol: bullet, repeat: life, size: 7.4mm}
  - {id: footer, text: "{{ life }} life", style: label, bottom: 3.5, height: 3.8}
