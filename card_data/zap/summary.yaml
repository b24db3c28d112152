- name: Summary
  count: 8
  legend:
    - {symbol: hit, text: "**Attack:** lose 1 heart unless blocked"}
    - {symbol: block, text: "**Block** one attack"}
    - {symbol: heal, text: "**Regain** 1 heart, up to your maximum"}
    - {symbol: take, text: "**Take** from the deck, or from the target"}
    - {symbol: scrap, text: "**Scrap:** the target loses a card"}
    - {symbol: cost, text: "**Cost:** first discard another card"}
    - {symbol: flip, text: "**Flip** the top card: {flip-star}, {radioactive} or neither"}
    - {symbol: anyone, text: "**Any** one player, at any distance"}
    - {symbol: everyone, text: "**All** the other players"}
    - {symbol: weapon, text: "One player in your **weapon’s reach**"}
    - {symbol: reach1, text: "One player within this **distance**"}
  steps:
    - "**Flip** for Supernova, then for Containment."
    - "**Draw** two cards."
    - "**Play** any cards you like, but only one Zap."
    - "**Discard** until you hold no more cards than you have hearts."
  reminders:
    - "**Distance** is 1 to a living neighbour, 2 to the next, and so on. Unarmed, you reach 1."
    - "**In play:** one weapon, and no two cards of the same name."
    - "**Kill an Alien** and draw three cards."
    - "**A Commander who kills a Human** discards every card but a Supernova."
