# Fields, all optional: name, color, art, text, note. Every role has the same frame, so that its edge gives nothing away.
format: 1
extends: frame.yaml
values:
  tint: "{{ color | default('') | color_or('#3f8a8c') }}"
layers:
  - {id: title, text: "{{ name }}", style: title, size: 22pt, left: 4.5, right: 4.5, top: 3.6, height: 11}
  - id: panel
    style: [panel, edged]
    column:
      - height: "{{ 45 if text | length < 90 else 33 }}"
        fill: {radial: ["{{ tint | lighten(0.45) }}", "{{ tint }}", "{{ tint | darken(0.3) }}"]}
        group:
          - {picture: ../ornaments/rays.svg, color: white/13%}
          - {id: art, picture: "{{ art or '★' }}", fit: contain, padding: "{{ 1.6 if is_scene else 5 if art else 9 }}", color: cream}
      - {shape: box, height: 0.5, fill: ink}
      - grow: 1
        padding: 1 2.4
        gap: 1
        column:
          - {id: text, text: "{{ text }}", size: 10pt, weight: 700}
          - {id: note, text: "{{ note | default('') }}", size: 7.5pt, italic: true}
          - {if: not text, picture: ../ornaments/flourish.svg, height: 6, fit: contain, color: frame}
  - {id: footer, text: Role, style: label, bottom: 3.5, height: 3.8}
