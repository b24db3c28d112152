# A hidden-role voting game: secret roles, cards that are played face down, and a board with pieces.
format: 1
name: Wreckers
description: An example of a voting game. The village keeps a lighthouse. Some of the villagers would rather have the cargo.
players: 5-10

decks:
  roles:
    kind: role
    color: "#1d3f5e"
    cards:
      - {name: Keeper, count: 7, team: Village, art: 🧭, text: You win when **four ships** are in harbour.}
      - {name: Wrecker, count: 3, team: Wreckers, art: 🏴‍☠️, text: You win when **three ships** are on the rocks.}
  votes:
    kind: supply                  # one deck, so that both cards have one back
    color: "#2e6b57"
    cards:
      - {name: Aye, count: 10, art: 👍, text: Lock them up for the night.}
      - {name: Nay, count: 10, art: 👎, text: Let them go free.}
  deeds:
    kind: supply
    color: "#9a5a14"
    cards:
      - {name: Tend, count: 10, art: 🔥, text: You keep the lamp burning.}
      - {name: Douse, count: 10, art: 💧, text: You put the lamp out. Only a Wrecker may play this.}
  ships:
    name: Ship cards
    kind: event
    color: "#5a3d78"
    cards:
      - {name: Herring Boat, count: 3, art: ⛵, text: "**One** Douse wrecks her.\nThe Warden may accuse **two** players."}
      - {name: Packet, count: 3, art: 🚢, text: "**One** Douse wrecks her.\nThe Warden may accuse **three** players."}
      - {name: Pilot Cutter, count: 2, art: 🚤, text: "It takes **two** Douses to wreck her.\nThe Warden may accuse **one** player."}

components:
  coast:
    kind: board
    card_size: 250x80mm
    template: coast.yaml
    cards: [The coast]
  hulls:
    name: Ship tokens
    shape: round
    card_size: 26x26mm
    color: "#f3ead2"
    cards: [{name: Ship, count: 6, art: ⛵}]

roles:
  5: {Keeper: 3, Wrecker: 2}
  6: {Keeper: 4, Wrecker: 2}
  7: {Keeper: 5, Wrecker: 2}
  8: {Keeper: 5, Wrecker: 3}
  9: {Keeper: 6, Wrecker: 3}
  10: {Keeper: 7, Wrecker: 3}

setup:
  deal:
    votes: {cards: {Aye: 1, Nay: 1}}
    deeds: {cards: {Tend: 1, Douse: 1}}

table:
  color: "#17465a"
  board: coast
  tokens: {hulls: all}
  areas:
    vote: {deck: votes, face: down}       # the table adds Reveal Vote and Take back Vote
  piles:
    lamp: {deck: deeds, face: down, spread: 3}
    unused: {deck: deeds, face: down}
  actions:
    light:
      name: Reveal Lamp
      steps: [{shuffle: lamp}, {turn: lamp}]
    dawn:
      name: Dawn
      ask: Has the ship been placed?
      # Nobody may learn who played what, so all the deeds are gathered and dealt afresh.
      steps: {deal: deeds}
  notes:
    night: Lay one deed on Lamp and the other on Unused. Press Dawn to get both back.

rulebook: rules.md
