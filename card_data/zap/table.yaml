color: "#4b3596"
backdrop: zap/table
mats: zap/mats
draw: [2, 1]
deal: 0                           # opening hands differ from player to player

piles:
  raid: {name: Supply Raid, spread: 3}

areas:
  play: {name: In play, per: character, spread: {1-5: 4, 6+: 3}}

counters:
  life: {name: Hearts, per: character, start: 4, max: 9}

tokens:
  commander: 1

actions:
  raid:
    name: Add to Raid             # pressed once for each living player
    steps: {move: 1, from: playing, to: raid}
  discard_taken:
    name: Discard it
    steps: {move: all, from: taken, to: playing.discard}
    optional: true

notes:
  first: The Commander takes the purple token and starts.
  orbit: Orbit cards are optional, from the Commander's second turn.
