# The medallion is the game's art/backs/<deck id>.svg. Nothing runs near the edge, so a drifting duplex hardly shows.
format: 1
extends: frame.yaml
values:
  words: "{{ (deck.game ~ ':').split(':') }}"
styles:
  bracket: {width: 10, color: glow}
background: {radial: ["{{ deck.color | lighten(0.12) }}", "{{ deck.color | darken(0.5) }}"]}
layers:
  - {id: pattern, tile_size: 32, color: white/40%}
  - {picture: ornaments/orbits.svg, width: 88, top: 3.5, color: glow/35%}
  - {picture: ornaments/bracket.svg, style: bracket, left: 5, top: 5}
  - {picture: ornaments/bracket.svg, style: bracket, right: 5, top: 5, rotate: 90}
  - {picture: ornaments/bracket.svg, style: bracket, right: 5, bottom: 5, rotate: 180}
  - {picture: ornaments/bracket.svg, style: bracket, left: 5, bottom: 5, rotate: 270}
  - {id: medallion, picture: "art/backs/{{ deck.id }}.svg", width: 40, top: 27.5}
  - {id: title, text: "{{ words[0] }}", style: title, size: 32pt, caps: true, color: yellow, outline_width: 0.7, left: 13, right: 13, top: 7.5, height: 13}
  - {id: subtitle, text: "{{ words[1] | trim }}", style: title, size: 10pt, caps: true, letter_spacing: 10%, outline_width: 0.4, top: 19.6, height: 5}
  - id: plate
    width: 37
    bottom: 8.4
    padding: 1.3 1
    gap: 0.3
    radius: 2
    fill: void
    stroke: glow/60%
    column:
      - {id: footer, text: "{{ deck.name }}", style: label, size: 9pt}
      - {id: notice, text: Unofficial reconstruction, size: 7pt, color: mist, wrap: false}
