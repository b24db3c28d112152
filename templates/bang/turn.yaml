# The back of the summary card. Fields: steps and reminders, both lists of text.
format: 1
extends: frame.yaml
layers:
  - {id: title, text: Your turn, style: title, size: 14pt, top: 3.4, height: 7.4}
  - id: panel
    style: [panel, edged]
    top: 11.6
    bottom: 3.6
    padding: 2.4 2.6
    valign: spread
    column:
      - repeat: steps
        gap: 2
        min_height: 6
        row:
          - {text: "{{ index }}", font: Alfa Slab One, size: 9pt, color: cream, fill: frame, width: 5.4, height: 5.4, radius: 50%}
          - {text: "{{ item }}", size: 8.5pt, align: left, grow: 1, line_height: 1.1}
      - {shape: line, stroke: ink/50%}
      - {text: "{{ item }}", repeat: reminders, size: 7.5pt, align: left, line_height: 1.12}
