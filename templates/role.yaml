# A secret role: name, art, text, and team if there is one. A colour column tints the middle, never the edge.
format: 1
extends: default.yaml
values:
  type_column: "{{ deck.columns | among('team', 'type') | without(*hide) | first | default('') }}"
  is_wide: "{{ false }}"
  is_plain: "{{ false }}"
colors:
  lettering: "{{ deck.color | readable }}"
background: {linear: ["{{ deck.color | lighten(0.06) }}", "{{ deck.color | darken(0.22) }}"]}
layers:
  - {id: title, font: [Alfa Slab One, Fira Sans], weight: 400, size: "{{ 20 * scale }}"}
  - id: art-frame
    if: true
    fill: {radial: ["{{ hue | lighten(0.7) }}", "{{ hue | lighten(0.15) }}"]}
    group:
      - {picture: ornaments/rays.svg, color: white/18%}
      - {id: art, if: "art | is_file", picture: "{{ art }}"}
      - if: "not art | is_file"
        width: 86%
        height: 86%
        group:
          - {picture: ornaments/disc.svg, fit: contain, color: paper}
          - {picture: "{{ art or '★' }}", width: "{{ '74%' if art else '52%' }}", height: "{{ '74%' if art else '52%' }}", color: accent}
  - id: words
    grow: 0
    min_height: 26%
    column:
      - {id: text, text: "{{ text }}", size: "{{ [10.5 * scale, 7] | max }}", weight: 500}
      - {id: flavour, text: "{{ quote }}", italic: true, size: "{{ [8 * scale, 6.5] | max }}", color: accent}
