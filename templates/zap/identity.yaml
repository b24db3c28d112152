# Fields, all optional: name, art, text, note. Every identity has the same frame, so that its edge gives nothing away.
format: 1
extends: frame.yaml
layers:
  - {id: title, text: "{{ name }}", style: title, size: 22pt}
  - id: panel
    style: panel
    column:
      - id: scene
        style: space
        height: 47
        group:
          - {id: art, picture: "{{ art or 'art/backs/identities.svg' }}", focus: 50% 15%, fit: "{{ 'cover' if is_scene else 'contain' }}", padding: "{{ 0 if is_scene else 4 }}"}
      - {shape: box, style: rule}
      - grow: 1
        padding: 1 2.6
        gap: 1
        column:
          - {id: text, text: "{{ text }}", size: 10pt, weight: 700}
          - {id: note, text: "{{ note | default('') }}", size: 7.5pt, italic: true}
  - {id: footer, text: Identity, style: [label, footer]}
