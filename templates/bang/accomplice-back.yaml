# The back, in landscape. It has no fields.
format: 1
extends: back.yaml
layers:
  - {id: medallion, width: 33, top: 16.4}
  - {id: title, text: "{{ deck.game | replace(deck.name, '') | trim }}", size: 17pt, top: 7, height: 9}
  - {id: footer, bottom: 7, height: 6}
