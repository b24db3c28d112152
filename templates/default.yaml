# Adapts to the columns that a deck has: name, cost, type, art, text and flavour. Any other is shown as a stat.
# A colour column that holds a colour tints the card. Lengths in % follow the card's size.
format: 1
values:
  # Columns to leave off the card.
  hide: []
  cost_column: >-
    {{ deck.columns | among('cost', 'mana cost', 'energy cost', 'mana', 'price', 'kosten', 'coût', 'cout', 'coste',
       'costo', 'custo', 'koszt') | without(*hide) | first | default('') }}
  type_column: >-
    {{ deck.columns | among('type', 'card type', 'typ', 'kartentyp', 'tipo', 'soort', 'category')
       | without(*hide) | first | default('') }}
  flavour_column: >-
    {{ deck.columns | among('flavour', 'flavor', 'flavour text', 'flavor text', 'quote', 'lore', 'zitat', 'citation',
       'ambiance', 'cita') | without(*hide) | first | default('') }}
  price: "{{ card[cost_column] if cost_column else '' }}"
  subtitle: "{{ card[type_column] if type_column else '' }}"
  quote: "{{ card[flavour_column] if flavour_column else '' }}"
  tint: "{{ color | default(colour | default('')) }}"
  # The web's own red, green and blue are too harsh for a frame.
  inks:
    {red: "#a12f2a", orange: "#b4541a", yellow: "#e9bd45", green: "#2f6b45", blue: "#27568c", purple: "#5b3f85",
     pink: "#b23a6f", brown: "#74492a", black: "#2a2a2e", white: "#e9e5da", gold: "#d9a93c", grey: "#555d66", gray: "#555d66"}
  hue: "{{ inks[tint | lower] | default(tint | color_or(deck.color)) }}"
  stats: >-
    {{ deck.columns | without('art', 'text', 'back', cost_column, type_column, flavour_column, *hide) }}
  # Type shrinks more slowly than the card, so that small cards stay readable.
  scale: "{{ ([deck.width, deck.height] | min / 63.5) ** 0.7 }}"
  # So many stats would be all badge and no room, so they run on as text.
  is_crowded: "{{ stats | length > 6 }}"
  is_wide: "{{ deck.width > deck.height * 1.15 }}"
  is_plain: "{{ art == '' and (text ~ quote) | length < deck.width * deck.height / 30 }}"
colors:
  frame: "{{ hue }}"
  lettering: "{{ hue | readable }}"
  paper: "{{ hue | lighten(0.95) }}"
  ink: "#1d1c21"
  accent: "{{ hue | darken(0.25 if hue | readable == '#ffffff' else 0.65) }}"
styles:
  default: {color: ink, size: "{{ [9.5 * scale, 7] | max }}", min_size: "{{ 7 if scale > 0.9 else 6 }}"}
  small: {size: "{{ [7 * scale, 6] | max }}", weight: 600, caps: true, letter_spacing: 6%}
  flourish: {height: "{{ 6.5 * scale }}", fit: contain, padding: 3.6% 0 0 0, color: accent/55%}
background: {linear: ["{{ hue | lighten(0.06) }}", "{{ hue | darken(0.22) }}"]}
layers:
  - {id: pattern, picture: ornaments/lattice.svg, fit: tile, tile_size: 5, color: lettering/8%}
  - id: card
    left: 3.4
    right: 3.4
    top: 3.4
    bottom: 3.4
    gap: 2%
    column:
      - id: header
        if: name != '' or price != ''
        height: "{{ 10 * scale }}"
        gap: 2%
        row:
          - id: title
            text: "{{ name }}"
            grow: 1
            padding: 0 1.5%
            align: "{{ 'left' if price != '' else 'center' }}"
            size: "{{ 15 * scale }}"
            weight: 800
            line_height: 1.02
            color: lettering
          - id: cost
            height: 94%
            min_width: "{{ 9.4 * scale }}"
            padding: 0 2.5%
            radius: 50%
            fill: paper
            row:
              - {text: "{{ price }}", size: "{{ 14 * scale }}", weight: 800, color: accent, wrap: false}
      - id: body
        grow: 1
        radius: 3.5%
        fill: {linear: [paper, paper, "{{ hue | lighten(0.86) }}"]}
        clip: box
        row:
          - {id: side-art, if: is_wide, picture: "{{ art }}", width: 42%, fill: "{{ hue | lighten(0.75) }}"}
          - grow: 1
            column:
              - id: art-frame
                if: art != '' and not is_wide
                grow: 1
                min_height: 28%
                fill: {radial: ["{{ hue | lighten(0.88) }}", "{{ hue | lighten(0.6) }}"]}
                group:
                  - {id: art, picture: "{{ art }}", padding: "{{ 0 if art | is_file else '4%' }}"}
              - {id: type, text: "{{ subtitle }}", style: small, color: white, fill: accent, padding: 1.4% 4%, wrap: false, min_height: 4}
              - {id: flourish, if: is_plain, picture: ornaments/flourish.svg, style: flourish}
              - id: words
                grow: "{{ 0 if art != '' and not is_wide else 1 }}"
                min_height: "{{ '28%' if art != '' else 0 }}"
                padding: 2.5% 4.5%
                gap: 3%
                column:
                  - {id: text, text: "{{ text }}", size: "{{ [(9.5 if art != '' else 12) * scale, 7] | max }}"}
                  - {if: text != '' and quote != '', shape: line, width: 22%, stroke: accent/45%}
                  - {id: flavour, text: "{{ quote }}", italic: true, size: "{{ [8 * scale, 6.5] | max }}", color: accent}
                  # A card with nothing else shows its name large rather than an empty box.
                  - {if: art == '' and text == '' and quote == '', text: "{{ name }}", size: "{{ 24 * scale }}", weight: 800, line_height: 1.05, color: accent}
              - {id: end-flourish, if: is_plain, picture: ornaments/flourish.svg, style: flourish, rotate: 180}
              - id: stats
                wrap: true
                gap: 1.5%
                padding: 1.5% 2.5% 2.5% 2.5%
                row:
                  - if: is_crowded
                    text: >-
                      {% for column in stats if card[column] not in ['', []] %}{{ '\xa0· ' if not loop.first else ''
                      }}**{{ column | replace('_', ' ') }}**{{ '\xa0' }}{{ card[column] }}{% endfor %}
                    width: 100%
                    padding: 1.2% 2%
                    radius: 1.6
                    fill: "{{ hue | lighten(0.8) }}"
                    size: "{{ [7 * scale, 6] | max }}"
                    min_size: 6
                  - repeat: "[] if is_crowded else stats"
                    if: card[item] not in ['', []] and not (card[item] == hue and '#' in hue)
                    padding: 1% 2.6%
                    gap: 1.6%
                    radius: 1.6
                    fill: "{{ hue | lighten(0.8) }}"
                    row:
                      - {text: "{{ item | replace('_', ' ') }}", style: small, color: accent}
                      - text: "{{ card[item] }}"
                        weight: "{{ 700 if card[item] | length < 20 else 400 }}"
                        size: "{{ [(8.5 if card[item] | length < 20 else 7) * scale, 6.5] | max }}"
