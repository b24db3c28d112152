color: "#1f5560"

areas:
  exposed: {deck: characters, per: character, forward: true}

actions:
  expose:
    per: character
    steps:
      - {move: all, from: exposed, to: characters.place, for: seat}
      - {move: 1, from: characters.place, to: exposed}

notes:
  first: >-
    It must be the one you expose: press Expose to push it forward and pull the other back.
    Distance runs round the four characters, so the enemy opposite is at 1 and the other at 2.
