# Fields: legend, a list of {symbol, text}.
format: 1
extends: frame.yaml
layers:
  - {id: title, text: Symbols, style: title, size: 15pt, top: 3.4, height: 7.4}
  - id: panel
    style: [panel, sheet]
    padding: 0.5 0
    column:
      - repeat: legend
        grow: 1
        padding: 0 0.8 0 1.6
        gap: 1.4
        fill: "{{ 'void/7%' if index is even else 'none' }}"
        row:
          - {symbol: "{{ item.symbol }}", width: 5.6}
          - {text: "{{ item.text }}", size: 7.2pt, align: left, grow: 1, line_height: 1.05, symbol_size: 1.3}
