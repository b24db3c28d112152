# A finished-looking card for any deck. The deck's `slots` say which column goes where, and cardforge divides the card
# to suit what the deck holds: `slots` here has each part's contents and area. docs/adaptive.md lists them.
format: 1
values:
  hue: "{{ slots.color }}"
  scale: "{{ slots.scale }}"
colors:
  border: "#17171d"
  ink: "#1d1c21"
  paper: "#fdfaf3"
  frame: "{{ hue }}"
  light: "{{ hue | brighten(0.07) }}"
  shade: "{{ hue | brighten(-0.07) }}"
  deep: "{{ hue | tone(0.13) }}"
  accent: "{{ hue | tone(0.34) }}"
  glow: "{{ hue | tone(0.72) }}"
  tint: "{{ hue | tone(0.92) }}"
  lettering: "{{ 'white' if hue | readable == '#ffffff' else hue | tone(0.11) }}"
styles:
  default: {color: ink, min_size: 4.5pt, hyphenate: false}
  title: {font: [Bitter, Fira Sans], weight: 800, line_height: 1.04}
  number: {font: [Bitter, Fira Sans], weight: 800, line_height: 1, symbol_size: 0.8}
  label: {weight: 600, caps: true, letter_spacing: 5%, line_height: 1, min_size: 4pt}
  rules: {size: "{{ slots.text_size }}", min_size: 5.5pt, line_height: 1.22, align: "{{ slots.text_align }}", bullets: true, hyphenate: true}
  index: {font: [Bitter, Fira Sans], weight: 800, line_height: 1, size: "{{ 24 * scale }}", color: lettering}
  paper: {radius: 1.2, fill: paper, stroke: deep, stroke_width: 0.3}
  cover: {focus: 50% 40%}
  upright: {focus: 50% 10%}
  contain: {fit: contain, padding: 3% 3% 5% 3%}
background: border
layers:
  - id: plate
    area: "{{ slots.plate_area }}"
    radius: 2
    fill: {linear: [light, frame, shade]}
    clip: box
    group:
      - {id: pattern, if: not slots.art_area, picture: "ornaments/patterns/{{ slots.pattern }}.svg", fit: tile, tile_size: "{{ 7 * scale }}", color: lettering/9%}
      - {id: keyline, if: slots.has_border, shape: box, radius: 2, stroke: glow/70%, stroke_width: 0.5}

  - id: window
    if: slots.art_area
    area: "{{ slots.art_area }}"
    radius: 1.2
    fill: {radial: [tint, glow]}
    stroke: deep
    stroke_width: 0.3
    clip: box
    group:
      - {id: no-art, if: not slots.has_art, symbol: "{{ slots.emblem }}", width: 50%, height: 50%, color: accent/35%}
      - id: art
        picture: "{{ slots.art }}"
        style: "{{ slots.art_fit }}"
        stand_in: false

  - {id: plaque, if: slots.plaque_area, shape: box, area: "{{ slots.plaque_area }}", style: paper}
  - id: plaque-line
    if: slots.plaque_area != '' and slots.emblem_area != ''
    area: "{{ slots.plaque_area }}"
    padding: "{{ 1.3 * scale }}"
    group:
      - {shape: box, radius: 0.6, stroke: glow, stroke_width: 0.3}
  - id: crest
    if: slots.emblem_area
    area: "{{ slots.emblem_area }}"
    group:
      - {if: slots.wings_width, picture: ornaments/wings.svg, width: "{{ slots.wings_width }}", height: 100%, fit: contain, color: lettering/55%}
      - {shape: ellipse, fill: deep, stroke: paper, stroke_width: 0.45}
      - {id: emblem, symbol: "{{ slots.emblem }}", width: 60%, height: 60%, color: tint}
  - id: title
    text: "{{ slots.name }}"
    style: title
    area: "{{ slots.title_area }}"
    size: "{{ slots.title_size }}"
    align: "{{ slots.title_align }}"
    wrap: "{{ slots.title_wraps }}"
    color: "{{ 'deep' if slots.plaque_area else 'lettering' }}"
  - id: index
    if: slots.index != ''
    area: "{{ slots.inside_area }}"
    padding: 2% 3%
    group:
      - {text: "{{ slots.index }}", style: index, left: 0, top: 0}
      - {text: "{{ slots.index }}", style: index, right: 0, bottom: 0, rotate: 180}
  - id: cost
    repeat: slots.costs
    area: "{{ item.area }}"
    radius: 50%
    fill: paper
    stroke: deep
    stroke_width: 0.45
    padding: 1.2% 1.7%
    color: deep
    column:
      - {text: "{{ item.value }}", style: number, size: "{{ (13 if item.label else 17) * scale }}"}
      - {text: "{{ item.label }}", style: label, size: "{{ 5 * scale }}"}

  - {id: panel, if: slots.panel_area, shape: box, area: "{{ slots.panel_area }}", style: paper}
  - {id: writing-line, repeat: slots.writing_lines, shape: line, area: "{{ item }}", stroke: glow, stroke_width: 0.2}
  - {id: text, if: not slots.is_party, text: "{{ slots.text }}", style: rules, area: "{{ slots.text_area }}", valign: "{{ slots.text_valign }}"}
  - id: watermark
    if: slots.is_party and slots.text != '' and slots.flavour == ''
    area: "{{ slots.panel_area }}"
    group:
      - {symbol: "{{ slots.emblem }}", right: 6%, bottom: 5%, size: 30%, color: tint}
  - {id: statement, if: slots.is_party, text: "{{ slots.text }}", style: [rules, title], area: "{{ slots.text_area }}", padding: 2.5% 1.5%, valign: top, line_height: 1.2, weight: 700}
  - id: paragraphs
    area: "{{ slots.text_area }}"
    gap: "{{ slots.paragraph_gap }}"
    valign: top
    column:
      - repeat: slots.paragraphs
        column:
          - if: item.label != ''
            height: "{{ slots.heading_height }}"
            gap: 1.2
            row:
              - {if: item.is_right_to_left, shape: line, grow: 1, stroke: accent/40%, stroke_width: 0.2}
              - {text: "{{ item.label }}", style: label, weight: 700, size: "{{ slots.text_size * 0.76 }}", color: accent}
              - {if: not item.is_right_to_left, shape: line, grow: 1, stroke: accent/40%, stroke_width: 0.2}
          - {text: "{{ item.value }}", style: rules}
  - {id: divider, if: slots.divider_area, shape: line, area: "{{ slots.divider_area }}", stroke: glow, stroke_width: 0.25}
  - {id: flavour, text: "{{ slots.flavour }}", area: "{{ slots.flavour_area }}", size: "{{ slots.flavour_size }}", italic: true, color: accent}
  - id: row
    repeat: slots.rows
    area: "{{ item.area }}"
    padding: 0 2%
    gap: 2%
    radius: 0.8
    fill: "{{ 'tint/70%' if item.is_shaded }}"
    row:
      - {if: not item.is_right_to_left, text: "{{ item.label }}", style: label, size: "{{ [item.size * 0.76, 7.5 * scale] | min }}", color: accent, align: left}
      - {text: "{{ item.value }}", grow: 1, size: "{{ item.size }}", weight: 600, line_height: 1,
         align: "{{ 'left' if item.number else 'right' if item.label else 'center' }}"}
      - {text: "{{ item.number_label }}", style: label, size: "{{ 5.5 * scale }}", color: accent}
      - {text: "{{ item.number }}", style: number, size: "{{ 10 * scale }}"}
      - {if: item.is_right_to_left, text: "{{ item.label }}", style: label, size: "{{ [item.size * 0.9, 9 * scale] | min }}", color: accent}
  - id: fact
    repeat: slots.facts
    area: "{{ item.area }}"
    gap: "{{ 0.8 * scale }}"
    column:
      - {text: "{{ item.label }}", style: label, weight: 700, size: "{{ 7.5 * scale }}", color: accent}
      - {text: "{{ item.value }}", size: "{{ 12 * scale }}", weight: 600, line_height: 1.1}

  - id: type
    if: slots.type_area
    area: "{{ slots.type_area }}"
    row:
      - {text: "{{ slots.type }}", style: label, size: "{{ 7.2 * scale }}", wrap: "{{ slots.type_wraps }}", letter_spacing: 9%, height: 100%, padding: 0 4.5%, radius: 50%, fill: deep, stroke: paper, stroke_width: 0.3, color: white}

  - {id: empty-tile, repeat: slots.empty_tile_areas, shape: box, area: "{{ item }}", radius: 1.2, fill: deep/25%}
  - id: tile
    repeat: slots.tiles
    area: "{{ item.area }}"
    radius: 1.2
    fill: "{{ 'tint' if slots.has_corner_tiles else 'paper' }}"
    stroke: deep
    stroke_width: 0.4
    clip: box
    column:
      - {text: "{{ item.value }}", style: number, height: 0, grow: 1, padding: "{{ '0 2.4%' if slots.has_corner_tiles else '0 0.8%' }}", size: "{{ slots.number_size }}", color: deep}
      - text: "{{ item.label }}"
        style: label
        height: "{{ slots.label_height }}"
        padding: 0 0.8%
        size: "{{ slots.label_size }}"
        fill: deep
        color: white
  - {id: footer, text: "{{ slots.footer }}", area: "{{ slots.footer_area }}", size: "{{ 6 * scale }}", weight: 500, line_height: 1.05, color: lettering}
