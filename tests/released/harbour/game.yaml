format: 1
name: Harbour
players: 3-4
card_size: bridge
decks:
  goods:
    cards: goods.csv
    template: goods.yaml
    color: "#1d4e6b"
  crew:
    kind: character
    cards:
      - {name: Pilot, life: 4, text: "Look at the top card of the deck; you *may* bury it.", art: ⚓}
      - {name: Cook, life: 3, text: "Heal 1 {hearts} at dawn.<br>Never at dusk.", flavour: Soup again.}
      - {name: Bosun, life: 4, type: Officer, cost: 2, text: Draw one more card.}
      - {name: Stowaway, life: 3, id: hidden-one, text: Nobody can take your last card.}
  roles:
    kind: role
    cards: [{name: Captain, text: Reach port.}, {name: Mutineer, count: 3, text: Stop the Captain.}]
  dares:
    template: party
    cards: ["Sing the second verse of a sea song, well-known or made-up/borrowed.", "Tie a knot — any knot."]
  sights:
    template: full-art
    card_size: poker landscape
    cards: [{name: Lighthouse, art: art/sea.svg, text: Everyone draws a card.}]
components:
  coins:
    round: true
    cards: [{name: Coin, count: 12}]
roles:
  3: {Captain: 1, Mutineer: 2}
  4: {Captain: 1, Mutineer: 3}
setup:
  reveal: Captain
  hand: 2
expect:
  - {deck: goods, count: 17}
  - {deck: goods, where: {Type: Cargo}, count: 11}
