# A reference card. Fields, all optional: heading, and the lists steps, reminders and role_reminders (left out of a game without roles).
format: 1
extends: frame.yaml
values:
  numbered: "{{ steps | default('') or [] }}"
  notes: "{{ (reminders | default('') or []) + (game.roles and role_reminders | default('') or []) }}"
layers:
  - {id: title, text: "{{ heading | default('') or 'Your turn' }}", style: title, size: 14pt, top: 3.4, height: 7.4}
  - id: panel
    style: [panel, edged]
    top: 11.6
    bottom: 3.6
    padding: 2.4 2.6
    valign: "{{ 'spread' if numbered | length + notes | length > 3 else 'middle' }}"
    gap: "{{ 0.6 if numbered | length + notes | length > 3 else 4 }}"
    column:
      - repeat: numbered
        gap: 2
        min_height: 5.4
        row:
          - {text: "{{ index }}", font: Alfa Slab One, size: 9pt, color: cream, fill: frame, width: 5.4, height: 5.4, radius: 50%}
          - {text: "{{ item }}", size: "{{ 8.5 if numbered | length < 5 else 7.8 }}", align: left, grow: 1, line_height: 1.1}
      - {if: numbered and notes, shape: line, stroke: ink/50%}
      - {text: "{{ item }}", repeat: notes, size: "{{ 7.5 if numbered else 8.2 }}", align: left, line_height: 1.12}
