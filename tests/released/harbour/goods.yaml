format: 1
extends: default
values:
  hide: [Designer Notes]
layers:
  - {id: title, font: Russo One}
  - {text: "{{ deck.name | upper }}", size: 6pt, bottom: 3.5, right: 6, color: "#1d4e6b"}
