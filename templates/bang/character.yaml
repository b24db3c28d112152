# Fields, all optional: name, life, art, text, emblem.
format: 1
extends: frame.yaml
values:
  bullets: "{{ life | default('') | int(0) }}"
layers:
  - {id: title, text: "{{ name }}", style: title, size: 17pt, left: 4.5, right: 4.5, top: 3.6, height: 11}
  - id: panel
    style: [panel, edged]
    column:
      - id: scene
        style: sunburst
        height: "{{ 43 if text | length < 140 else 33 }}"
        group:
          - {if: not is_scene, picture: ../ornaments/rays.svg, color: white/22%}
          - {id: art, picture: "{{ art or '★' }}", padding: "{{ 0 if is_scene else 5 if art else 9 }}", color: frame}
          - {id: emblem, picture: "{{ emblem | default('') }}", style: emblem, right: 1.2, top: 1.2}
      - {shape: box, height: 0.5, fill: ink}
      - grow: 1
        padding: 4.8 2.4 1.2 2.4
        column:
          - {id: text, text: "{{ text }}", size: 9pt}
          - {if: not text, picture: ../ornaments/flourish.svg, height: 6, fit: contain, color: frame}
  - id: life
    top: "{{ 54.4 if text | length < 140 else 44.4 }}"
    width: auto
    height: 9.2
    padding: 0.9 3.2
    gap: 0.9
    radius: 50%
    fill: frame
    stroke: ink
    stroke_width: 0.5
    row:
      - {symbol: bullet, repeat: "{{ [bullets, 12] | min }}", size: 7.4mm}
  - {id: footer, text: "{{ life ~ ' life' if life | default('') else 'Character' }}", style: label, bottom: 3.5, height: 3.8}
