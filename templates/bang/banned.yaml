# Lists the game's banned pairs. Fields: footnote.
format: 1
extends: frame.yaml
values:
  pairs: "{{ game.banned | default([]) }}"
layers:
  - {id: title, text: Banned pairs, style: title, size: 14pt, top: 3.4, height: 7.4}
  - id: panel
    style: [panel, edged]
    top: 11.6
    bottom: 3.6
    column:
      - repeat: pairs
        grow: 1
        padding: 0.4 2.4
        align: left
        line_height: 1.08
        fill: "{{ 'ink/7%' if index is even else 'none' }}"
        column:
          - {text: "{{ item.names | join(' + ') }}", size: "{{ 9 if pairs | length < 6 else 8 }}", weight: 700}
          - {text: "{{ item.reason }}", size: "{{ 8 if pairs | length < 6 else 7 }}"}
      - {if: not pairs, text: No pair is banned., grow: 1}
      - {text: "{{ footnote | default('') }}", size: 7.2pt, line_height: 1.1, padding: 1.4 2.4, color: cream, fill: ink}
