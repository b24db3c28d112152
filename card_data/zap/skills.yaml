- name: Acrobat
  hearts: 4
  art: art/skills/acrobat.svg
  text: Each time you play a **Dud**, take a card from the deck.
  effects: {when: play, for: Dud, draw: 1}

- name: Botanist
  hearts: 4
  art: art/skills/botanist.svg
  text: If you play no attack card on your turn, regain a heart before you discard.
  effects: {when: quiet turn, for: {color: pink}, during: wounded, heal: 1}

- name: Brawler
  hearts: 4
  art: art/skills/brawler.svg
  text: You may play a **Zap** as a **Kick**. It does not count as your Zap for the turn.
  effects: {use: Zap, as: Kick}

- name: Engineer
  hearts: 4
  art: art/skills/engineer.svg
  text: The first time on your turn that you play a cyan card, take a card from the deck.
  effects: {when: play, for: {color: cyan}, during: own turn, limit: 1, draw: 1}

- name: Gambler
  hearts: 4
  art: art/skills/gambler.svg
  text: |-
    **Flip** before you draw.
    Draw four cards on a {flip-star},
    one on a {radioactive}, and otherwise two.
  effects:
    - when: before drawing
      flip: its own
      then: {extra_draw: 2}
      else: {if: {mark: radioactive}, then: {extra_draw: -1}}

- name: Gunner
  hearts: 4
  art: art/skills/gunner.svg
  text: You may play one more **Zap** on each of your turns.
  effects: {add: {zap limit: 1}}

- name: Hacker
  hearts: 4
  art: art/skills/hacker.svg
  text: Other players’ **Shields** and **Bionic Legs** do nothing against your cards.
  effects: {cancel: [Shield, Bionic Leg], during: own turn}

- name: Medic
  hearts: 4
  art: art/skills/medic.svg
  text: On your turn, discard two cards to give 1 heart back to any player, yourself included.
  effects: {pay: {cards: 2}, heal: 1, who: any player, during: own turn}

- name: Navigator
  hearts: 4
  art: art/skills/navigator.svg
  text: To draw on your turn, take one extra card, then put one of those drawn back on top.
  effects: {add: {cards seen: 1}}

- name: Physicist
  hearts: 4
  art: art/skills/physicist.svg
  text: Whenever you **flip**, turn two cards and pick the one that counts.
  effects: {set: {cards flipped: 2}}

- name: Pilot
  hearts: 3
  art: art/skills/pilot.svg
  text: |-
    Other players count you as **1 further away**.
    *A Bionic Leg adds to this.*
  effects: {add: {distance: 1}}

- name: Quartermaster
  hearts: 3
  art: art/skills/quartermaster.svg
  text: Draw **one more** card at the start of your turn.
  effects: {add: {cards drawn: 1}}

- name: Scavenger
  hearts: 4
  art: art/skills/scavenger.svg
  text: When another player dies, take their hand and their cards in play into your hand.
  effects: {when: elimination, take: any}

- name: Sharpshooter
  hearts: 4
  art: art/skills/sharpshooter.svg
  text: |-
    You count other players as **1 closer**.
    *A Bionic Eye adds to this.*
  effects: {add: {sight: 1}}

- name: Smuggler
  hearts: 4
  art: art/skills/smuggler.svg
  text: Your hand limit is 2 higher, and you never pay the extra discard that a card asks for.
  effects:
    - {add: {hand limit: 2}}
    - {set: {extra cost: 0}}

- name: Spy
  hearts: 3
  art: art/skills/spy.svg
  text: Before you draw, look at one player’s hand. You may take a card from it as your first.
  effects: {may: pick from a hand}
