# Fields: name, suit, rank, color (brown or blue), art, symbols, text, and range for a weapon.
format: 1
extends: frame.yaml
values:
  stays: "{{ color == 'blue' }}"
colors:
  frame: "{{ '#27568c' if stays else '#86491f' }}"
  pip: "{{ '#b5231c' if suit in ['hearts', 'diamonds'] else 'ink' }}"
layers:
  - {id: title, text: "{{ name }}", style: title, left: 15, right: 4.5, top: 3.6, height: 11}
  - id: panel
    style: [panel, edged]
    column:
      - {id: art, picture: "{{ art }}", height: 37.5}
      - {shape: box, height: 0.5, fill: ink}
      - id: symbols
        row: [{symbol: "{{ item }}", repeat: symbols, size: 9.5mm}]
        gap: 1.2
        padding: 1.5 2 0 2
      - {id: text, text: "{{ text }}", grow: 1, padding: 0.6 2.4 1.2 2.4, size: "{{ 8.5 if symbols else 9.5 }}"}
  # Top left, where it shows in a fanned hand
  - id: index
    left: 3.6
    top: 0
    width: 10
    height: 18.6
    padding: 3.7 0.6 1.4 0.6
    radius: 2
    fill: cream
    column:
      - {text: "{{ rank }}", font: Alfa Slab One, size: 17pt, color: pip, wrap: false, height: 6.6, line_height: 1}
      - {symbol: "{{ suit }}", size: 6.2mm, color: pip}
  - {shape: box, left: 3.6, top: -5, width: 10, height: 23.6, radius: 2, stroke: ink, stroke_width: 0.5}
  # Words and marks say what the frame's colour says.
  - id: footer
    bottom: 3.5
    height: 3.8
    gap: 2
    row:
      - {shape: box, if: stays, width: 8, height: 1.4, fill: cream, radius: 0.7}
      - {symbol: star, if: not stays, size: 2.4mm, color: gold}
      - text: "{{ ('Weapon · ' if card.range | default('') else '') ~ 'Stays in play' if stays else 'Play and discard' }}"
        style: label
      - {symbol: star, if: not stays, size: 2.4mm, color: gold}
      - {shape: box, if: stays, width: 8, height: 1.4, fill: cream, radius: 0.7}
