# The medallion is the game's art/backs/<deck id>.svg. Nothing runs near the edge, so a drifting duplex hardly shows.
format: 1
extends: frame.yaml
styles:
  corner: {width: 12, color: gold}
layers:
  - {id: pattern, tile_size: 12, color: gold/20%}
  - {shape: box, left: 5, right: 5, top: 5, bottom: 5, radius: 1.5, fill: black/22%, stroke: gold, stroke_width: 0.6}
  - {picture: ../ornaments/corner.svg, style: corner, left: 6.4, top: 6.4}
  - {picture: ../ornaments/corner.svg, style: corner, right: 6.4, top: 6.4, rotate: 90}
  - {picture: ../ornaments/corner.svg, style: corner, right: 6.4, bottom: 6.4, rotate: 180}
  - {picture: ../ornaments/corner.svg, style: corner, left: 6.4, bottom: 6.4, rotate: 270}
  - {id: medallion, picture: "art/backs/{{ deck.id }}.svg", width: 40}
  - {id: title, text: "{{ deck.game }}", style: title, left: 13, right: 13, top: 13.5, height: 10}
  - {id: footer, text: "{{ deck.name }}", style: label, size: 8.5pt, left: 14, right: 14, bottom: 15, height: 7, outline: ink}
