# A small deck-builder: a deck for each player, a row to buy from, two staples and a die.
format: 1
name: Night Market
description: An example of a deck-builder. Start with a purse of pennies, and build the stall that the whole town talks about.
players: 2-4

decks:
  market:
    cards: market.csv
    color: "#8a2f4f"
    back: back.yaml
  staples:
    kind: supply                  # lies face up, a pile for each card
    color: "#2f6078"
    back: back.yaml
    cards:
      - {name: Silver, count: 12, cost: 3, type: Money, art: 💰, text: "**+2 coins.**"}
      - {name: Lantern, count: 12, cost: 3, type: Light, art: 🏮, text: "**+2 fame.**"}
  starters:
    kind: supply
    color: "#6b5a3a"
    back: back.yaml               # all three decks are shuffled together, so they share a back
    cards:
      - {name: Penny, count: 28, type: Money, art: 🪙, text: "**+1 coin.**"}
      - {name: Candle, count: 12, type: Light, art: 🕯️, text: "**+1 fame.**"}

setup:
  personal_deck: {from: starters, cards: {Penny: 7, Candle: 3}}
  hand: 5

table:
  color: "#3b2a5c"
  dice: {d6: 1}
  piles:
    stalls: {name: For sale, deck: market, spread: 5}
  counters:
    fame: {max: 99}
  new_game:
    stock: {move: 5, from: market, to: stalls}
  actions:
    restock:
      steps: {move: 5, from: market, to: stalls, fill: true}
  notes:
    turn: Play your hand, buy onto your Discard, then press Discard all, Restock and Draw 5.
    goal: When someone has 50 fame, finish the round.

rulebook: rules.md
