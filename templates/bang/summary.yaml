# Fields: legend, a list of {symbol, text}.
format: 1
extends: frame.yaml
layers:
  - {id: title, text: Symbols, style: title, size: 14pt, top: 3.4, height: 7.4}
  - id: panel
    style: [panel, edged]
    top: 11.6
    bottom: 3.6
    column:
      - repeat: legend
        grow: 1
        padding: 0 0.8 0 1.4
        gap: 1.4
        fill: "{{ 'ink/7%' if index is even else 'none' }}"
        row:
          - {symbol: "{{ item.symbol }}", width: "{{ 6.2 if legend | length <= 10 else 5.7 }}"}
          - {text: "{{ item.text }}", size: 7.2pt, align: left, grow: 1, line_height: 1.05}
