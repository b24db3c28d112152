# A reference card that lists the game's banned pairs.
format: 1
extends: default.yaml
values:
  is_plain: "{{ false }}"
layers:
  - id: words
    column:
      - repeat: game.banned
        column:
          - {text: "{{ item.names | join(' + ') }}", weight: 700, size: 10pt, color: accent}
          - {text: "{{ item.reason }}", size: 8.5pt}
