# What lies on a room's backdrop. Each piece is drawn by itself, at a tenth of a millimetre to a unit of the table.
# Fields: part (the ids below), text and heading. Sites write labels in dark ink, so `plate` has to stay pale.
format: 1
colors:
  felt: "{{ deck.color }}"
  mat: "{{ deck.color | darken(0.5) }}"
  trim: "{{ deck.color | lighten(0.55) }}"
  plate: "{{ deck.color | lighten(0.86) }}"
  ink: "#221d1a"
  well: black/30%
  alarm: "#ffb3a6"
styles:
  default: {color: ink, min_size: 2pt}
  # Just inside the edge, or a fill would run on into the bleed and lose its corners.
  whole: {left: 0.08, right: 0.08, top: 0.08, bottom: 0.08}
  edged: {radius: 1.2, stroke: trim/55%, stroke_width: 0.14}
  display: {weight: 700}
background: none
layers:
  - {id: seat, if: part == 'seat', shape: box, style: [whole, edged], fill: {linear: ["{{ 'mat' | lighten(0.09) }}", mat]}}
  - {id: character, if: part == 'character', shape: box, style: whole, radius: 0.9, fill: white/8%}
  - {id: middle, if: part == 'middle', shape: box, style: [whole, edged], radius: 3, fill: {radial: ["{{ 'felt' | lighten(0.26) }}", "{{ 'felt' | lighten(0.06) }}"]}}
  - {id: hand, if: part == 'hand', shape: box, style: [whole, edged], fill: mat}
  - {id: shelf, if: part == 'shelf', shape: box, style: [whole, edged], fill: mat}
  - {id: slot, if: part == 'slot', shape: box, style: whole, radius: 0.7, fill: well, stroke: trim/30%, stroke_width: 0.1}
  - {id: slot-text, if: part == 'slot', text: "{{ text }}", style: display, right: 1, bottom: 0.6, width: 30, height: 2.4, align: right, size: 5pt, color: trim/40%}
  - {id: label, if: part == 'label', shape: box, style: whole, radius: 0.5, fill: plate}
  - {id: warning, if: part == 'warning', shape: box, style: whole, radius: 0.5, fill: alarm}
  - {id: label-text, if: "part in ['label', 'warning']", text: "{{ text }}", style: whole, size: 3.7pt, weight: 500, wrap: false}
  - {id: number, if: part == 'number', text: "{{ text }}", style: [whole, display], radius: 50%, fill: trim, size: 4.8pt, wrap: false}
  - {id: empty, if: part == 'empty', text: "{{ text }}", style: [whole, display], radius: 1, stroke: white/30%, stroke_width: 0.15, size: 4.6pt, color: white/55%}
  - id: notice
    if: part == 'notice'
    style: whole
    padding: 0 0.3
    gap: 0.2
    align: left
    column:
      - {id: heading, text: "{{ heading }}", size: 3.9pt, weight: 700, color: "{{ 'trim' | lighten(0.3) }}", line_height: 1.12}
      - {id: notes, text: "{{ text }}", size: 3.4pt, color: "#f6f2ea", line_height: 1.17}
  - {id: small-print, if: part == 'small-print', text: "{{ text }}", left: 0.02, right: 0.02, top: 0.02, bottom: 0.02, size: 2.5pt, line_height: 1.15, color: white/85%, fill: black/35%, radius: 0.4}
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
