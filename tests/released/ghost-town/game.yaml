extends: bang
name: Ghost Town
decks:
  playing:
    cards:
      - {name: Beer, suit: spades, rank: 4}
      - {name: Lasso, suit: clubs, rank: 5, color: brown, art: 🪢, text: Steal a weapon.}
    remove: [Dynamite]
    change:
      - {where: Gatling, set: {text: Shoot both your neighbours.}}
  characters:
    cards:
      - name: Grey Lady
        life: 3
        art: 👻
        text: She draws three cards at the start of her turn.
        effects: {set: {cards drawn: 3}}
