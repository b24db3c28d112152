# A player's board of 180 x 120 mm or more, with places for two poker cards and five bullets. Fields, optional: note.
format: 1
extends: frame.yaml
styles:
  place: {width: 64.5, height: 90, radius: 3, stroke: gold, stroke_width: 0.6, clip: box, padding: 4 5, gap: 3.5}
  heading: {font: Alfa Slab One, size: 15pt, color: cream, outline: ink, outline_width: 0.5, wrap: false, height: 8}
  side: {width: 68, gap: 1.6}
  note: {size: 8pt, color: cream, outline: frame, outline_width: 0.5, height: 8}
layers:
  - {id: pattern, picture: ornaments/planks.svg, tile_size: 90, color: black/38%}
  - id: places
    left: 5
    right: 5
    top: 4.5
    bottom: 4.5
    align: spread
    row:
      - style: side
        column:
          - {text: Character, style: heading}
          - style: place
            fill: black/35%
            column:
              - {picture: art/backs/characters.svg, width: 42}
              - {text: Lay your character here., size: 9pt, color: cream}
          - text: "{{ note | default('') or 'Tuck your role under this edge, face down\nunless the rules reveal it.' }}"
            style: note
      - id: belt
        width: 25
        height: auto
        padding: 2.1 0
        radius: 50%
        fill: "#86491f"
        stroke: ink
        stroke_width: 0.5
        gap: 1.2
        column:
          - repeat: "{{ 5 if game.roles else 4 }}"
            width: 20.4
            height: 20.4
            radius: 50%
            fill: ink/80%
            stroke: gold
            stroke_width: 0.4
            column:
              - {text: "{{ index }}", font: Alfa Slab One, size: 17pt, color: gold, line_height: 1}
              - {text: "{{ 'Sheriff' if index == 5 else 'Life' }}", style: label, letter_spacing: 4%}
      - style: side
        column:
          - {text: Weapon, style: heading}
          - style: place
            fill: {linear: [cream, sand]}
            column:
              - {text: Colt .45, font: Alfa Slab One, size: 19pt}
              - {picture: ornaments/revolver.svg, width: 52}
              - {symbol: dist1, size: 12mm}
              - {text: "Your range is **1** until you lay\na weapon here.", size: 9pt}
          - {text: "Other cards in play go above the board:\nno two of the same name.", style: note}
