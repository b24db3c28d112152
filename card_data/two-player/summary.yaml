- name: Summary for two
  count: 2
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
    - "**Expose** one character, not in Jail."
    - "**Draw** two cards."
    - "**Play** any cards you like, but only one BANG! card."
    - "**Discard** down to your exposed character’s life."
  reminders:
    - "**Distance** is as for four players."
    - "**Abilities:** use the exposed character’s, or the covered one’s while it is a target."
    - "**Blue cards** go on either character, **Beer** only on the exposed one."
    - "**Gatling** and **Indians!** hit both enemies, and neither of yours."
