draw: 2
counters:
  - {name: Life, start: 4, min: 0, max: 5}
notes: >-
  The Sheriff shows that role and starts. Set Life to your character's bullets (Sheriff +1), and draw that many cards.
