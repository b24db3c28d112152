extends: dodge-city
name: Dodge City, first printing
decks:
  characters:
    change:
      - where: Pixie Pete
        set:
          text: His turn begins with **four** cards from the deck, not two.
          effects: {set: {cards drawn: 4}}
