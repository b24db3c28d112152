color: "#27603f"
backdrop: bang/table
mats: bang/mats
draw: [2, 1]
deal: 0                           # opening hands differ from player to player

piles:
  store: {name: General Store, spread: 3}

areas:
  play: {name: In play, per: character, spread: {1-5: 4, 6+: 3}}

counters:
  life: {per: character, start: 4, max: 9}

actions:
  store:
    name: Add to Store            # pressed once for each living player
    steps: {move: 1, from: playing, to: store}
  discard_taken:
    name: Discard it
    steps: {move: all, from: taken, to: playing.discard}
    optional: true

notes:
  first: The Sheriff starts.
  flip: For a “draw!”, press Flip.
