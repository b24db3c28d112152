# What lies on a room's backdrop. Each piece is drawn by itself, at a tenth of a millimetre to a unit of the table.
# Fields: part (the ids below), text and heading. Sites write labels in dark ink, so `plate` has to stay pale.
format: 1
colors:
  # Whatever the colour, the cloth is dark enough for cards and pale lettering to stand out.
  felt: "{{ deck.color | tone(0.42) | darken(0.22) }}"
  mat: "{{ 'felt' | darken(0.72) }}"
  rail: "#2a1c15"
  trim: "{{ 'felt' | lighten(0.6) }}"
  plate: "{{ 'felt' | lighten(0.86) }}"
  ink: "#221d1a"
  well: black/20%
  alarm: "#ffb3a6"
styles:
  default: {color: ink, min_size: 2pt}
  # Just inside the edge, or a fill would run on into the bleed and lose its corners.
  whole: {left: 0.08, right: 0.08, top: 0.08, bottom: 0.08}
  edged: {radius: 1.8, stroke: trim/50%, stroke_width: 0.1}
  # The table top within its rail, and a line that is printed on it.
  top: {left: 2, right: 2, top: 2, bottom: 2, radius: 42%}
  line: {left: 3.4, right: 3.4, top: 3.4, bottom: 3.4, radius: 42%}
  display: {weight: 700}
background: none
layers:
  - id: surface
    if: part == 'surface'
    group:
      - {id: rail, shape: box, style: whole, radius: 42%, fill: {linear: ["{{ 'rail' | lighten(0.16) }}", rail]}, stroke: black/60%, stroke_width: 0.14}
      - {id: rail-shine, shape: box, left: 0.8, right: 0.8, top: 0.8, bottom: 0.8, radius: 42%, stroke: white/9%, stroke_width: 0.5}
      - {id: cloth, shape: box, style: top, fill: {radial: ["{{ 'felt' | brighten(0.13) }}", "{{ 'felt' | brighten(0.04) }}", "{{ 'felt' | darken(0.3) }}"]}}
      - {id: weave, picture: nap.svg, fit: tile, tile_size: 8, style: top}
      - {id: inlay, shape: box, style: top, stroke: "#c9a458", stroke_width: 0.24}
      - {id: line, shape: box, style: line, stroke: trim/35%, stroke_width: 0.12}
  - {id: title, if: part == 'title', text: "{{ text }}", style: [whole, display], size: 13pt, caps: true, letter_spacing: 12%, color: trim/45%}
  - {id: seat, if: part == 'seat', shape: box, style: [whole, edged], fill: mat/50%}
  - {id: character, if: part == 'character', shape: box, style: whole, radius: 1.2, fill: white/8%}
  - {id: shelf, if: part == 'shelf', shape: box, style: [whole, edged], fill: mat/80%}
  - {id: foot, if: part == 'foot', shape: box, fill: {linear: ["{{ 'rail' | lighten(0.04) }}", "{{ 'rail' | darken(0.45) }}"]}}
  - {id: foot-edge, if: part == 'foot', shape: box, top: 0, height: 0.16, fill: "#c9a458"}
  - {id: slot, if: part == 'slot', shape: box, style: whole, radius: 0.7, fill: well, stroke: trim/50%, stroke_width: 0.11}
  - {id: hand, if: part == 'hand', shape: box, style: [whole, edged], fill: {radial: ["{{ 'felt' | darken(0.15) }}", "{{ 'felt' | darken(0.5) }}"]}}
  - {id: hand-text, if: part == 'hand', text: "{{ text }}", style: [whole, display], size: 7pt, color: trim/35%}
  - {id: counter, if: part == 'counter', shape: box, style: whole, radius: 1, fill: plate}
  - {id: label, if: part == 'label', shape: box, style: whole, radius: 0.5, fill: plate}
  - {id: warning, if: part == 'warning', shape: box, style: whole, radius: 0.5, fill: alarm}
  - {id: label-text, if: "part in ['label', 'warning']", text: "{{ text }}", style: whole, size: 3.7pt, weight: 500, wrap: false}
  - {id: number, if: part == 'number', text: "{{ text }}", style: [whole, display], radius: 50%, fill: trim, size: 4.8pt, wrap: false}
  - id: notice
    if: part == 'notice'
    style: whole
    padding: 0 0.3
    gap: 0.2
    align: left
    column:
      - {id: heading, text: "{{ heading }}", size: 3.9pt, weight: 700, color: "{{ 'trim' | lighten(0.3) }}", line_height: 1.12}
      - {id: notes, text: "{{ text }}", size: 3.4pt, bullets: true, color: "#f6f2ea", line_height: 1.17}
  - {id: small-print, if: part == 'small-print', text: "{{ text }}", left: 0.02, right: 0.02, top: 0.02, bottom: 0.02, size: 2.5pt, line_height: 1.15, color: white/70%, fill: black/30%, radius: 0.4}
  - id: die
    if: part == 'die'
    style: whole
    radius: 20%
    fill: {linear: ["#fffdf6", "#e4dcc8"]}
    stroke: ink/60%
    stroke_width: 0.12
    group:
      - {id: pips, if: heading == 'd6', picture: "pips-{{ text }}.svg", color: ink}
      - {id: die-number, if: heading != 'd6', text: "{{ text }}", style: display, top: 0.5, height: 3.8, size: 10pt, wrap: false}
      - {id: die-kind, if: heading != 'd6', text: "{{ heading }}", bottom: 0.3, height: 1.5, size: 3.4pt, color: ink/65%}
