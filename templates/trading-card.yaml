# A trading card, made for poker size. Fields, all optional: name, cost, type, subtype, art, text, flavour, attack, health,
# rarity, artist, and element or color for the frame. The foot numbers the cards, as in 12/60.
format: 1
optional: [cost, type, subtype, flavour, flavor, attack, health, rarity, artist, element, color, colour,
  mana, mana_cost, power, atk, strength, toughness, hp, life, defense, defence]
values:
  elements: {fire: "#a8321f", water: "#1d5596", nature: "#2c6b3a", earth: "#77502a", air: "#3f86a3", light: "#a87c1e", shadow: "#4a2a66"}
  hue: "{{ (color or colour) | color_or(elements[element | lower] | default(deck.color)) }}"
  rarities: {uncommon: "#7fc4e8", rare: "#f2c14e", epic: "#c58bf2", legendary: "#f2803a"}
  quote: "{{ flavour or flavor }}"
  # The usual other headers for the three numbers. A 0 counts, so `or` would not do.
  cost_shown: "{{ [cost, mana_cost, mana] | reject('eq', '') | first | default('') }}"
  attack_shown: "{{ [attack, power, atk, strength] | reject('eq', '') | first | default('') }}"
  health_shown: "{{ [health, toughness, hp, life, defense, defence] | reject('eq', '') | first | default('') }}"
  has_stats: "{{ attack_shown != '' or health_shown != '' }}"
  # Lengths below are as on a poker card. Type keeps its proportion on others.
  scale: "{{ [deck.width / 63.5, deck.height / 88.9] | min }}"
colors:
  night: "#121116"
  ink: "#241c14"
  gold: "#e3bf6b"
  bronze: "#8a6428"
  parchment: "#f8f0dc"
  frame: "{{ hue | tone(0.36) }}"
  deep: "{{ hue | tone(0.14) }}"
  glow: "{{ hue | tone(0.68) }}"
styles:
  default: {color: ink, min_size: 4pt, hyphenate: false}
  display: {font: [Bitter, Fira Sans], weight: 800, line_height: 1, color: white}
  metal: {fill: {linear: ["#fbe9b0", gold, bronze, gold], stops: [0%, 35%, 75%, 100%], angle: 160}, shadow: {x: 0, y: 0.4, blur: 0}}
  number: {size: "{{ 16 * scale }}", outline: night, outline_width: 7%, wrap: false, padding: 1.5%}
  banner: {points: [0 50%, 4% 0, 96% 0, 100% 50%, 96% 100%, 4% 100%], clip: polygon}
  hexagon: {points: [50% 0, 100% 25%, 100% 75%, 50% 100%, 0 75%, 0 25%], clip: polygon}
  shield: {points: [0 0, 100% 0, 100% 66%, 50% 100%, 0 66%], clip: polygon}
  badge: {bottom: 6.6%, width: "{{ 10.4 * scale }}", height: "{{ 12.6 * scale }}", padding: 0.9%}
  small: {size: "{{ 5.2 * scale }}", color: parchment/85%, wrap: false, min_size: 3pt}
background: night
layers:
  - id: frame
    left: 2.4
    right: 2.4
    top: 2.4
    bottom: 7.4%
    radius: 2
    fill: {linear: [frame, deep]}
    stroke: bronze
    stroke_width: 0.3
    clip: box
    group:
      - {id: pattern, picture: ornaments/patterns/scales.svg, fit: tile, tile_size: 3, color: glow/25%}
      - id: window
        top: 0
        height: 64%
        fill: {radial: [glow, frame, deep]}
        group:
          - {if: not art | is_file, picture: ornaments/rays.svg, color: white/10%}
          - {id: art, picture: "{{ art or '{sparkle}' }}", color: white/45%, padding: "{{ 0 if art | is_file else '22% 8% 10% 8%' }}"}
  - id: header
    left: 3.6
    right: 3.6
    top: 5.2%
    height: 9%
    style: [metal, banner]
    padding: 0.7%
    group:
      - id: title
        text: "{{ name }}"
        style: [display, banner]
        fill: {linear: [frame, deep]}
        size: "{{ 12.5 * scale }}"
        padding: "{{ '0.6% 4% 0.6% 17%' if cost_shown != '' else '0.6% 5%' }}"
        align: "{{ 'left' if cost_shown != '' else 'center' }}"
  - id: cost
    if: cost_shown != ''
    left: 3.2
    top: 3.3%
    width: "{{ 10.2 * scale }}"
    height: 12.8%
    style: [metal, hexagon]
    padding: 0.9%
    group:
      - {text: "{{ cost_shown }}", style: [display, number, hexagon], fill: {radial: [glow, frame, deep]}}
  - id: panel
    left: 7%
    right: 7%
    top: 60%
    bottom: 9.4%
    radius: 1.2
    fill: {radial: ["#fffaf0", parchment, "#e6d3a8"]}
    stroke: gold
    stroke_width: 0.4
    padding: "{{ '5.6% 3.5% 12% 3.5%' if has_stats else '5.6% 3.5% 2.5% 3.5%' }}"
    gap: 1.6%
    column:
      - {id: text, text: "{{ text }}", size: "{{ 9 * scale }}", min_size: "{{ 6 * scale }}", line_height: 1.16, bullets: true, hyphenate: true}
      - {id: flavour, text: "{{ quote }}", size: "{{ 7.2 * scale }}", line_height: 1.1, italic: true, color: "#6b5230"}
      - {if: not text and not quote, picture: ornaments/flourish.svg, height: 14%, fit: contain, color: bronze}
  - id: type
    if: type or subtype
    left: 13%
    right: 13%
    top: 57%
    height: 6%
    style: [metal, banner]
    padding: 0.55%
    group:
      - text: "{{ [type, subtype] | select | join(' · ') }}"
        style: banner
        fill: deep
        color: parchment
        size: "{{ 6.8 * scale }}"
        weight: 600
        caps: true
        letter_spacing: 10%
        padding: 0 4%
        wrap: false
  - id: attack
    if: attack_shown != ''
    left: 3.2
    style: [metal, shield, badge]
    group:
      - style: shield
        fill: {linear: ["#d98a1f", "#7a3d0c"]}
        group:
          - {text: "{{ attack_shown }}", style: [display, number], top: 0, left: 0, right: 0, height: 58%, padding: 0.5%}
          - {symbol: sword, bottom: 13%, size: "{{ 9.5 * scale }}", color: parchment}
  - id: health
    if: health_shown != ''
    right: 3.2
    style: [metal, shield, badge]
    group:
      - style: shield
        fill: {linear: ["#d23b3b", "#6e1018"]}
        group:
          - {text: "{{ health_shown }}", style: [display, number], top: 0, left: 0, right: 0, height: 58%, padding: 0.5%}
          - {symbol: heart, bottom: 14%, size: "{{ 8.5 * scale }}", color: parchment}
  - id: footer
    left: 4
    right: 4
    bottom: 3
    height: 3.2%
    gap: 1.4%
    row:
      - {id: number, text: "{{ deck.position }}/{{ deck.distinct }}", style: small, weight: 700}
      - {id: rarity, if: rarity, symbol: gem, size: "{{ 6 * scale }}", color: "{{ rarities[rarity | lower] | default('parchment') }}"}
      - {text: "{{ rarity }}", style: small}
      - {id: credit, text: "{{ [artist, deck.game] | select | join(' · ') }}", style: small, grow: 1, align: right}
