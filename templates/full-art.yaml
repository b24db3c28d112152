# Art to the edges, with name, cost, type and text over it. It suits landscape cards best.
format: 1
values:
  price: "{{ cost | default('') }}"
colors:
  night: "#0e1116"
styles:
  default: {color: white, min_size: 7pt}
background: {radial: ["{{ deck.color | lighten(0.35) }}", "{{ deck.color | darken(0.3) }}"]}
layers:
  - {id: art, picture: "{{ art }}", focus: 50% 40%, padding: "{{ 0 if art | is_file else '6% 6% 36% 6%' }}"}
  - id: words
    left: 0
    right: 0
    bottom: 0
    padding: 14% 5 4.5 5
    gap: 1%
    align: left
    fill: {linear: [night/0%, night/78%, night/92%], stops: [0%, 45%, 100%]}
    column:
      - gap: 3%
        valign: bottom
        row:
          - {id: title, text: "{{ name }}", grow: 1, align: left, size: 10%, weight: 800, wrap: false, outline: night, outline_width: 5%}
          - {id: type, text: "{{ type | default('') }}", size: 7pt, weight: 700, caps: true, letter_spacing: 10%, padding: 0 0 1.6% 0, outline: night}
      - {id: text, text: "{{ text }}", size: 4.8%}
  - id: cost
    right: 4.5
    top: 4.5
    height: 10
    min_width: 10
    padding: 0 2
    radius: 50%
    fill: night/85%
    stroke: white
    stroke_width: 0.4
    row:
      - {text: "{{ price }}", size: 15pt, weight: 800, wrap: false}
