- name: Bart Cassidy
  life: 4
  art: art/characters/bart-cassidy.svg
  text: For each life he loses, he takes a card from the deck.
  effects: {when: lose life, gain: {cards: 1}}

- name: Black Jack
  life: 4
  art: art/characters/black-jack.svg
  text: |-
    He shows the second card that he draws on his turn.
    A ♥ or ♦ earns him a third.
  effects:
    - {must: show a drawn card}
    - {when: show a drawn card, gain: {extra card on red: 1}, limit: 1}

- name: Calamity Janet
  life: 4
  art: art/characters/calamity-janet.svg
  text: Her **BANG!** and **Missed!** cards stand in for each other. The limit of one BANG! a turn still holds.
  effects:
    - {use: BANG!, as: Missed!}
    - {use: Missed!, as: BANG!}

- name: El Gringo
  life: 3
  art: art/characters/el-gringo.svg
  text: For each life that another player’s card costs him, he takes a random card from that player’s hand.
  effects: {when: hit, gain: {stolen card: 1}}

- name: Jesse Jones
  life: 4
  art: art/characters/jesse-jones.svg
  text: The first card that he draws on his turn may be a random one from another player’s hand.
  effects: {may: draw from a hand}

- name: Jourdonnais
  life: 4
  art: art/characters/jourdonnais.svg
  text: |-
    When shot at, he may **check**: on a ♥ the shot misses.
    A Barrel is a second try.
  effects: {add: {barrels: 1}}
  flip: {needs: {suit: hearts}}

- name: Kit Carlson
  life: 4
  art: art/characters/kit-carlson.svg
  text: To draw on his turn, he looks at three deck cards, keeps two and puts one back on top.
  effects: {set: {cards seen: 3, cards drawn: 2}}

- name: Lucky Duke
  life: 4
  art: art/characters/lucky-duke.svg
  text: For every **check** he turns two cards and picks the one that counts. Both are discarded.
  effects: {set: {cards flipped: 2}}

- name: Paul Regret
  life: 3
  art: art/characters/paul-regret.svg
  text: |-
    Other players count him as **1 further away**.
    A Mustang adds to this.
  effects: {add: {distance: 1}}

- name: Pedro Ramirez
  life: 4
  art: art/characters/pedro-ramirez.svg
  text: The first card that he draws on his turn may be the top one of the discard pile.
  effects: {may: draw from the discards}

- name: Rose Doolan
  life: 4
  art: art/characters/rose-doolan.svg
  text: |-
    She counts other players
    as **1 closer**.
    A Scope adds to this.
  effects: {add: {sight: 1}}

- name: Sid Ketchum
  life: 4
  art: art/characters/sid-ketchum.svg
  text: He can trade two cards from his hand for 1 life, as often as he likes and even out of turn.
  effects: {pay: {cards: 2}, gain: {life: 1}}

- name: Slab the Killer
  life: 4
  art: art/characters/slab-the-killer.svg
  text: |-
    It takes **two** misses to stop one of his BANG! cards.
    A Barrel can be one of them.
  effects: {set: {misses needed: 2}, for: BANG!}

- name: Suzy Lafayette
  life: 4
  art: art/characters/suzy-lafayette.svg
  text: Whenever her hand runs empty, she takes a card from the deck at once.
  effects: {when: empty hand, gain: {cards: 1}}

- name: Vulture Sam
  life: 4
  art: art/characters/vulture-sam.svg
  text: When a player is eliminated, all their cards, held or in play, go into his hand.
  effects: {when: elimination, take: any}

- name: Willy the Kid
  life: 4
  art: art/characters/willy-the-kid.svg
  text: The limit of one **BANG!** card per turn does not bind him.
  effects: {set: {bang limit: unlimited}}
