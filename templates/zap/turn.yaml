# The back of the summary card. Fields: steps and reminders, both lists of text.
format: 1
extends: frame.yaml
layers:
  - {id: title, text: Your turn, style: title, size: 15pt, top: 3.4, height: 7.4}
  - id: panel
    style: [panel, sheet]
    padding: 2.4 2.6
    valign: spread
    column:
      - repeat: steps
        gap: 2
        min_height: 6
        row:
          - {text: "{{ index }}", font: Russo One, size: 10pt, color: yellow, fill: void, width: 5.4, height: 5.4, radius: 1.3}
          - {text: "{{ item }}", size: 8.5pt, align: left, grow: 1, line_height: 1.1}
      - {shape: line, stroke: void/50%}
      - {text: "{{ item }}", repeat: reminders, size: 7.5pt, align: left, line_height: 1.12}
