# Words alone, set large: text, or the name if there is no text. The deck's colour is the card's.
format: 1
colors:
  lettering: "{{ deck.color | readable }}"
background: "{{ deck.color }}"
layers:
  - id: card
    left: 5.5
    right: 5.5
    top: 6
    bottom: 5
    gap: 3%
    align: left
    color: lettering
    column:
      - {id: title, if: text != '', text: "{{ name }}", size: 4.6%, weight: 600, caps: true, letter_spacing: 10%}
      - {id: text, text: "{{ text or name }}", grow: 1, valign: top, size: 10%, min_size: 8pt, weight: 700, line_height: 1.16}
      - id: footer
        height: 5
        gap: 1.5
        row:
          - {picture: "{{ art or '★' }}", width: 4.5, fit: contain, color: lettering}
          - {text: "{{ deck.game }}", grow: 1, align: left, size: 7pt, min_size: 4pt, weight: 600, wrap: false}
