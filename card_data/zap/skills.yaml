- name: Acrobat
  hearts: 3
  art: art/skills/acrobat.svg
  text: Each time you play a **Dud**, take a card from the deck.

- name: Botanist
  hearts: 3
  art: art/skills/botanist.svg
  text: If you play no attack card on your turn, regain a heart before you discard.

- name: Brawler
  hearts: 4
  art: art/skills/brawler.svg
  text: You may play a **Zap** as a **Kick**. It does not count as your Zap for the turn.

- name: Engineer
  hearts: 4
  art: art/skills/engineer.svg
  text: The first time on your turn that you play a cyan card, take a card from the deck.

- name: Gambler
  hearts: 4
  art: art/skills/gambler.svg
  text: |-
    **Flip** before you draw.
    Draw four cards on a {flip-star},
    one on a {radioactive}, and otherwise two.

- name: Gunner
  hearts: 4
  art: art/skills/gunner.svg
  text: You may play one more **Zap** on each of your turns.

- name: Hacker
  hearts: 4
  art: art/skills/hacker.svg
  text: Other players’ **Shields** and **Bionic Legs** do nothing against your cards.

- name: Medic
  hearts: 4
  art: art/skills/medic.svg
  text: On your turn, discard two cards to give 1 heart back to any player, yourself included.

- name: Navigator
  hearts: 4
  art: art/skills/navigator.svg
  text: To draw on your turn, take one extra card, then put one of those drawn back on top.

- name: Physicist
  hearts: 4
  art: art/skills/physicist.svg
  text: Whenever you **flip**, turn two cards and pick the one that counts.

- name: Pilot
  hearts: 3
  art: art/skills/pilot.svg
  text: |-
    Other players count you as **1 further away**.
    *A Bionic Leg adds to this.*

- name: Quartermaster
  hearts: 3
  art: art/skills/quartermaster.svg
  text: Draw **one more** card at the start of your turn.

- name: Scavenger
  hearts: 4
  art: art/skills/scavenger.svg
  text: When another player dies, take their hand and their cards in play into your hand.

- name: Sharpshooter
  hearts: 4
  art: art/skills/sharpshooter.svg
  text: |-
    You count other players as **1 closer**.
    *A Bionic Eye adds to this.*

- name: Smuggler
  hearts: 4
  art: art/skills/smuggler.svg
  text: Your hand limit is 2 higher, and you never pay the extra discard that a card asks for.

- name: Spy
  hearts: 3
  art: art/skills/spy.svg
  text: Before you draw, look at one player’s hand. You may take a card from it as your first.
