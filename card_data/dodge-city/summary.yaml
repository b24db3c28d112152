- name: Dodge City summary
  legend:
    - {symbol: cost, text: "**Cost:** first discard another card"}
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
  heading: Dodge City
  reminders:
    - "**Green cards** lie in front of you. From the next turn on, discard one for its effect. Only a miss works out of turn."
    - "**Shots** from cards other than BANG! are outside the limit of one a turn."
  role_reminders:
    - "**Three players** show their roles and ignore the goals on them. The Deputy starts, and any kill earns three cards."
    - "**Deputy hunts Renegade,**\n**Renegade hunts Outlaw,**\n**Outlaw hunts Deputy.** Kill your own target to win. If the other player does, the last one alive wins."
    - "**Eight players** have two Renegades. Each wins only as the sole survivor."
