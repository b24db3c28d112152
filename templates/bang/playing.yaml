# Fields: name, suit, rank, color (brown or blue), art, symbols, text, and range for a weapon.
format: 1
extends: frame.yaml
values:
  stays: "{{ color == 'blue' }}"
colors:
  frame: "{{ '#27568c' if stays else '#86491f' }}"
  pip: "{{ '#b5231c' if suit in ['hearts', 'diamonds'] else 'ink' }}"
layers:
  - {id: title, text: "{{ name }}", style: title, left: 16, right: 5, top: 3.6, height: 11}
  - id: panel
    style: [panel, edged]
    column:
      - {id: art, picture: "{{ art }}", height: 37.5}
      - {shape: box, height: 0.5, fill: ink}
      - grow: 1
        padding: 1.2 2.4
        gap: 1.1
        column:
          - id: symbols
            height: 9.5
            gap: 1.2
            row:
              - {symbol: "{{ item }}", repeat: symbols, size: 9.5mm}
          - {id: text, text: "{{ text }}", size: "{{ 8.5 if symbols else 9.5 }}"}
  # Top left, where it shows in a fanned hand
  - id: index
    style: edged
    left: 3.6
    top: 3.6
    width: 10.4
    height: 16
    radius: 2
    fill: cream
    color: pip
    column:
      - {text: "{{ rank }}", font: Alfa Slab One, size: 18pt, wrap: false, height: 7.2, padding: 0 0.8, line_height: 1}
      - {symbol: "{{ suit }}", size: 6.4mm}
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
