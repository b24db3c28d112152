- name: Summary
  count: 7
  legend:
    - {symbol: shot, text: "**Shot:** lose 1 life unless it misses"}
    - {symbol: miss, text: "**Miss:** stop one shot"}
    - {symbol: heal, text: "**Heal** 1 life, up to what you began with"}
    - {symbol: draw, text: "**Draw** from the deck, or from the target"}
    - {symbol: discard, text: "**Discard:** the target loses a card"}
    - {symbol: check, text: "**Check** (draw!): turn over the top card"}
    - {symbol: any, text: "**Any** one player, at any distance"}
    - {symbol: others, text: "**All** the other players"}
    - {symbol: reach, text: "One player in your **weapon’s range**"}
    - {symbol: dist1, text: "One player within this **distance**"}
  steps:
    - "**Check** Dynamite, then Jail."
    - "**Draw** two cards."
    - "**Play** any cards you like, but only one BANG! card."
    - "**Discard** until you hold no more cards than you have life."
  reminders:
    - "**Distance** is 1 to a living neighbour, 2 to the next, and so on. Unarmed, your range is 1."
    - "**In play:** one weapon, and no two cards of the same name."
    - "**Kill an Outlaw** and draw three cards."
    - "**A Sheriff who kills a Deputy** discards every card, held or in play."
