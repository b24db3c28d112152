# One deck for each starter template. Build it with: cardforge build docs/examples/starters
format: 1
name: Night Village
players: 5-7
decks:
  actions:
    cards: actions.csv
  roles:
    kind: role
    cards:
      - {name: Wolf, count: 2, art: 🐺, team: The pack, text: "Each night, agree on a victim."}
      - {name: Seer, art: 🔮, team: The village, text: "Each night, look at one role."}
      - {name: Villager, count: 4, team: The village, text: Find the wolves before they find you.}
  rumours:
    template: party
    color: "#f2c14e"
    cards:
      - text: Who was that by the well at midnight, and why were they carrying ________?
  places:
    kind: event
    template: full-art
    card_size: poker landscape
    cards:
      - {name: Howling Ridge, type: Place, cost: 2, art: art/ridge.svg, text: "**At dusk:** every player passes one card to the left."}
  creatures:
    template: trading-card
    cards: trading.csv
  poker:
    template: standard-deck
    color: "#a3222a"
    generate:
      - for: {suit: [spades, hearts, clubs, diamonds], rank: [A, 2..10, J, Q, K]}
        card: {name: "{{ rank }} of {{ suit }}"}
    cards: [{name: Joker, count: 2}]
roles:
  5: {Wolf: 1, Seer: 1, Villager: 3}
  6: {Wolf: 2, Seer: 1, Villager: 3}
  7: {Wolf: 2, Seer: 1, Villager: 4}
expect:
  - {deck: actions, count: 12}
