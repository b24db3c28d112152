- name: Apache Kid
  life: 3
  emblem: "{wheel}"
  art: art/characters/apache-kid.svg
  text: Other players’ ♦ cards do nothing to him, except in a **Duel**.
  effects: {immune: {suit: diamonds, name: {not: Duel}}}

- name: Belle Star
  life: 4
  emblem: "{wheel}"
  art: art/characters/belle-star.svg
  text: While it is her turn, the cards that other players have in play are switched off.
  effects: {cancel: {color: [blue, green]}, during: own turn}

- name: Bill Noface
  life: 4
  emblem: "{wheel}"
  art: art/characters/bill-noface.svg
  text: On his turn he draws one card, and another for each life that he is missing.
  effects: {set: {cards drawn: wounds + 1}}

- name: Chuck Wengam
  life: 4
  emblem: "{wheel}"
  art: art/characters/chuck-wengam.svg
  text: On his turn he can trade 1 life for two deck cards, again and again, but never his last life.
  effects: {pay: {life: 1}, gain: {cards: 2}, during: own turn}

- name: Doc Holyday
  life: 4
  emblem: "{wheel}"
  art: art/characters/doc-holyday.svg
  text: Once on his turn he can trade two cards from his hand for a shot in his range, on top of his **BANG!**
  effects: {pay: {cards: 2}, gain: {shot: 1}, limit: 1, during: own turn}

- name: Elena Fuente
  life: 3
  emblem: "{wheel}"
  art: art/characters/elena-fuente.svg
  text: Every card in her hand can stand in for a **Missed!**
  effects: {use: any, as: Missed!}

- name: Greg Digger
  life: 4
  emblem: "{wheel}"
  art: art/characters/greg-digger.svg
  text: Whenever someone else is eliminated, he heals **2 life**.
  effects: {when: elimination, gain: {life: 2}}

- name: Herb Hunter
  life: 4
  emblem: "{wheel}"
  art: art/characters/herb-hunter.svg
  text: Whenever someone else is eliminated, he takes **two** cards from the deck.
  effects: {when: elimination, gain: {cards: 2}}

- name: José Delgado
  life: 4
  emblem: "{wheel}"
  art: art/characters/jose-delgado.svg
  text: Up to twice on his turn, he can trade a blue card from his hand for two from the deck.
  effects: {pay: {cards: 1}, for: {color: blue}, gain: {cards: 2}, limit: 2, during: own turn}

- name: Molly Stark
  life: 4
  emblem: "{wheel}"
  art: art/characters/molly-stark.svg
  text: Each hand card that she plays or chooses to discard out of turn earns her a deck card. In a **Duel**, at its end.
  effects:
    - {when: play, gain: {cards: 1}, during: other turns}
    - {when: lose cards, gain: {cards: 1}, during: other turns}

- name: Pat Brennan
  life: 4
  emblem: "{wheel}"
  art: art/characters/pat-brennan.svg
  text: Instead of drawing on his turn, he can take one card that any player has in play.
  effects: {may: draw from the table}

- name: Pixie Pete
  life: 3
  emblem: "{wheel}"
  art: art/characters/pixie-pete.svg
  text: His turn begins with **three** cards from the deck, not two.
  effects: {set: {cards drawn: 3}}

- name: Sean Mallory
  life: 3
  emblem: "{wheel}"
  art: art/characters/sean-mallory.svg
  text: Whatever his life, he can end his turn holding as many as **ten** cards.
  effects: {set: {hand limit: 10}}

- name: Tequila Joe
  life: 4
  emblem: "{wheel}"
  art: art/characters/tequila-joe.svg
  text: |-
    A **Beer** heals him 2 life.
    Other cards heal him as usual.
  effects: {set: {healing: 2}, for: Beer}

- name: Vera Custer
  life: 3
  emblem: "{wheel}"
  art: art/characters/vera-custer.svg
  text: As her turn starts, she borrows the ability of another living character until her next turn.
  effects: {when: before drawing, copy: another player}
