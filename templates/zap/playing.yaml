# Fields, all optional: name, color (pink, navy, purple or cyan), mark (star or radioactive), art, symbols, text, and reach for a weapon.
format: 1
extends: frame.yaml
values:
  frames: {pink: "#d12a78", navy: "#22408f", purple: "#7338b8", cyan: "#2cc9de"}
  rules: {pink: Attack, navy: Support, purple: Affects others, cyan: Stays in play}
  kind: "{{ color | default('') | lower if color | default('') | lower in frames else '' }}"
  hull: "{{ frames[kind] | default('#454e75') }}"
  icons: "{{ symbols | default('') }}"
  flip: "{{ mark | default('') | lower }}"
colors:
  glow: "{{ hull | lighten(0.5) }}"
background: {linear: ["{{ hull }}", "{{ hull | darken(0.12 if kind == 'cyan' else 0.25) }}"]}
layers:
  - {id: title, text: "{{ name }}", style: title, left: "{{ 15 if kind else 4.5 }}"}
  # Top left, where it shows in a fanned hand. With the footer, it says what the frame's colour says.
  - {id: kind, if: kind, picture: "ornaments/{{ kind }}.svg", left: 3.8, top: 3.8, width: 9.8, height: 9.8, padding: 1.7, fit: contain,
     radius: 2.4, fill: void, color: glow}
  - id: panel
    style: panel
    column:
      - id: scene
        style: space
        height: "{{ 37.5 if text | length < 150 else 29 if text | length < 230 else 20 }}"
        group:
          - {if: not is_scene, picture: ornaments/stars.svg, style: stars}
          - {id: art, picture: "{{ art or 'art/backs/playing.svg' }}", fit: "{{ 'cover' if is_scene else 'contain' }}", padding: "{{ 0 if is_scene else 3 }}"}
      - {shape: box, style: rule}
      - grow: 1
        padding: 1.2 3 2.8 3
        gap: 1
        column:
          - id: symbols
            height: 8.8
            gap: 1.2
            row:
              - {symbol: "{{ item }}", repeat: icons, size: "{{ '5mm' if item in ['plus', 'arrow-right'] else '8.8mm' }}"}
          - {id: text, text: "{{ text }}", size: "{{ 8.5 if icons else 9.5 }}"}
  - id: footer
    text: "{{ kind ~ ' · ' ~ ('Weapon, stays in play' if reach | default('') else rules[kind]) if kind else 'Action' }}"
    style: [label, footer]
    letter_spacing: 7%
    left: 4.6
    right: 13.5
    align: left
    color: "{{ 'void' if kind == 'cyan' else 'white' }}"
  - {id: mark, symbol: "{{ 'flip-star' if flip == 'star' else flip }}", right: 3.4, bottom: 3.4, width: 8.6, height: 8.6,
     radius: 50%, stroke: white, stroke_width: 0.5}
