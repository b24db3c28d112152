# Fields, all optional: name, suit, rank, color (brown, blue, green or any other), art, symbols, text, emblem, and range for a weapon.
# rule_line replaces the words at the foot, which say what the frame's colour means.
format: 1
extends: frame.yaml
values:
  hue: "{{ color | default('') or colour | default('') or 'brown' }}"
  kind: "{{ hue | lower }}"
  frames: {brown: "#86491f", blue: "#27568c", green: "#3d6b24", orange: "#b4541a", purple: "#5b3f85"}
  rules: {brown: Play and discard, blue: Stays in play, green: "Lay down, use later"}
  suits: {hearts: hearts, diamonds: diamonds, clubs: clubs, spades: spades, heart: hearts, diamond: diamonds, club: clubs, spade: spades,
          ♥: hearts, ♦: diamonds, ♣: clubs, ♠: spades}
  pips: "{{ suits[suit | default('') | lower] | default(suit | default('')) }}"
  number: "{{ rank | default('') }}"
  icons: "{{ symbols | default('') }}"
  has_index: "{{ pips != '' or number != '' }}"
colors:
  frame: "{{ frames[kind] | default(hue | color_or(frames.brown) | darken(0.35)) }}"
  pip: "{{ '#b5231c' if pips in ['hearts', 'diamonds'] else 'ink' }}"
styles:
  # Words and marks say what the frame's colour says.
  brown: {size: 2.4mm, color: gold}
  blue: {width: 8, height: 1.4, fill: cream, radius: 0.7}
  green: {width: 3.2, height: 3.2, fit: contain, color: cream}
layers:
  - {id: title, text: "{{ name }}", style: title, left: "{{ 16 if has_index else 5 }}", right: 5, top: 3.6, height: 11}
  - id: panel
    style: [panel, edged]
    column:
      - id: scene
        style: sunburst
        # A long text takes room from the picture before it is set smaller.
        height: "{{ 37.5 if text | length < 150 else 29 if text | length < 230 else 20 }}"
        group:
          - {if: not is_scene, picture: ../ornaments/rays.svg, color: white/22%}
          - {id: art, picture: "{{ art or '★' }}", padding: "{{ 0 if is_scene else 3 if art else 7 }}", color: frame}
          - {id: emblem, picture: "{{ emblem | default('') }}", style: emblem, right: 1.2, top: 1.2}
      - {shape: box, height: 0.5, fill: ink}
      - grow: 1
        padding: 1.2 2.4
        gap: 1.1
        column:
          - id: symbols
            height: 9.5
            gap: 1.2
            row:
              - {symbol: "{{ item }}", repeat: icons, size: "{{ '5mm' if item in ['plus', 'arrow-right'] else '9.5mm' }}"}
          - {id: text, text: "{{ text }}", size: "{{ 8.5 if icons else 9.5 }}"}
          - {if: not text and not icons, picture: ../ornaments/flourish.svg, height: 6, fit: contain, color: frame}
  # Top left, where it shows in a fanned hand
  - id: index
    style: edged
    left: 3.6
    top: 3.6
    width: 10.4
    height: 16
    radius: 2
    fill: cream
    color: pip
    column:
      - {text: "{{ number }}", font: Alfa Slab One, size: 18pt, wrap: false, height: 7.2, padding: 0 0.8, line_height: 1}
      - {symbol: "{{ pips }}", size: 6.4mm}
  - {id: wait, if: kind == 'green', picture: ornaments/hourglass.svg, left: 4.8, top: 20.8, width: 8, height: 8, padding: 1.4,
     fit: contain, radius: 50%, fill: frame, stroke: cream, stroke_width: 0.5, color: cream}
  - id: footer
    bottom: 3.5
    height: 3.8
    gap: 2
    row:
      - {if: kind == 'brown', symbol: star, style: brown}
      - {if: kind == 'blue', shape: box, style: blue}
      - {if: kind == 'green', picture: ornaments/hourglass.svg, style: green}
      - text: "{{ 'Weapon · ' if card.range | default('') else '' }}{{ rule_line | default('') or rules[kind] | default('' if '#' in kind else kind ~ ' card') }}"
        style: label
      - {if: kind == 'brown', symbol: star, style: brown}
      - {if: kind == 'blue', shape: box, style: blue}
      - {if: kind == 'green', picture: ornaments/hourglass.svg, style: green}
