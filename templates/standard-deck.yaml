# A playing card with pips. Fields: suit (hearts, diamonds, clubs, spades or any symbol) and rank (A, 2 to 10, J, Q, K).
# A card with no suit is a joker. Optional: art, which replaces the pips or the figure.
format: 1
optional: [suit, rank]
values:
  suit_names: {heart: hearts, diamond: diamonds, club: clubs, spade: spades, ♥: hearts, ♦: diamonds, ♣: clubs, ♠: spades}
  pip: "{{ suit_names[suit | lower] | default(suit | lower) }}"
  rank_letters: {ace: A, jack: J, queen: Q, king: K}
  letter: "{{ rank_letters[rank | lower] | default(rank | upper) }}"
  # With the German and French letters.
  figures: {J: jack, B: jack, V: jack, Q: queen, D: queen, K: king, R: king}
  figure: "{{ figures[letter] | default('') if pip else 'joker' }}"
  robes: {hearts: "#b5281f", diamonds: "#d2601a", clubs: "#23694f", spades: "#2a3156"}
  # Where the pips lie, across and down, in % of the field.
  layouts:
    2: [50 0, 50 100]
    3: [50 0, 50 50, 50 100]
    4: [0 0, 100 0, 0 100, 100 100]
    5: [0 0, 100 0, 50 50, 0 100, 100 100]
    6: [0 0, 100 0, 0 50, 100 50, 0 100, 100 100]
    7: [0 0, 100 0, 50 25, 0 50, 100 50, 0 100, 100 100]
    8: [0 0, 100 0, 50 25, 0 50, 100 50, 50 75, 0 100, 100 100]
    9: [0 0, 100 0, 0 33.3, 100 33.3, 50 50, 0 66.7, 100 66.7, 0 100, 100 100]
    10: [0 0, 100 0, 50 16.7, 0 33.3, 100 33.3, 0 66.7, 100 66.7, 50 83.3, 0 100, 100 100]
  spots: "{{ [] if art else layouts[letter] | default([]) }}"
  pip_size: "{{ [deck.width * 0.195, deck.height * 0.145] | min }}"
colors:
  ink: "{{ '#b5281f' if pip in ['hearts', 'diamonds'] else '#1b1d2b' }}"
  robe: "{{ robes[pip] | default('#6a2f86') }}"
styles:
  default: {color: ink, font: [Bitter, Fira Sans], weight: 700, line_height: 1, min_size: 4pt}
  corner: {width: 12.5%, gap: 2.2%}
  letter: {size: 12.5%, letter_spacing: -6%, wrap: false, height: "{{ [deck.width, deck.height] | min * 0.125 }}"}
  word: {size: 6.4%, weight: 800, line_height: 0.98}
background: white
layers:
  - id: pips
    left: "{{ deck.width * 0.325 - pip_size / 2 }}"
    top: "{{ deck.height * 0.195 - pip_size / 2 }}"
    width: 35%
    height: 61%
    group:
      - repeat: spots
        symbol: "{{ pip }}"
        left: "{{ item.split()[0] }}%"
        top: "{{ item.split()[1] }}%"
        width: "{{ pip_size }}"
        height: "{{ pip_size }}"
        rotate: "{{ 180 if item.split()[1] | float > 50 else 0 }}"
  - id: ace
    if: not (spots or figure or art)
    width: 68%
    height: "{{ deck.width * 0.68 }}"
    group:
      - {picture: ornaments/wreath.svg, fit: contain, color: ink}
      - {symbol: "{{ pip }}", width: 46%, height: 46%}
  - id: court
    if: figure or art
    width: 63%
    height: "{{ [deck.width * 0.63 * 1.71, deck.height * 0.84] | min }}"
    radius: 3%
    fill: "#fdf8ec"
    stroke: "#1b2140"
    stroke_width: 0.3
    clip: box
    group:
      - {id: figure, if: not art, picture: "ornaments/courts/{{ figure }}.svg", fit: contain, color: robe}
      - {id: art, picture: "{{ art }}"}
      - {if: not art, symbol: "{{ pip }}", left: 4%, top: 3%, size: 13.5%}
      - {if: not art, symbol: "{{ pip }}", right: 4%, bottom: 3%, size: 13.5%, rotate: 180}
  # The same index at both ends, so that the card reads either way up.
  - id: index
    repeat: [0, 180]
    rotate: "{{ item }}"
    group:
      - style: corner
        left: 3.2
        top: 3.8
        column:
          - {text: "{{ letter if pip else '' }}", style: letter}
          - {symbol: "{{ pip or 'star' }}", size: 8.6%}
          - {if: not pip, text: "{{ name.split()[:1] | join | upper | truncate(9, true, '', 0) | join('\n') }}", style: word}
