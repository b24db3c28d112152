- name: Barkeep
  art: art/accomplices/barkeep.svg
  text: For each life that you regain, draw a card.
  effects: {when: gain life, gain: {cards: 1}}

- name: Blacksmith
  art: art/accomplices/blacksmith.svg
  text: When another player steals or discards a blue card that you have in play, draw two cards.
  effects: {when: card in play lost, for: {color: blue}, gain: {cards: 2}}

- name: Bloodhound
  art: art/accomplices/bloodhound.svg
  text: Your **Panic!** cards reach 1 further. When you play one from your hand, draw a card.
  effects:
    - {add: {sight: 1}, for: Panic!}
    - {when: play, for: Panic!, gain: {cards: 1}}

- name: Card Sharp
  art: art/accomplices/card-sharp.svg
  text: Any 10, Jack, Queen, King or Ace in your hand can stand in for a **Missed!**
  effects: {use: {rank: [10, J, Q, K, A]}, as: Missed!}

- name: Cook
  art: art/accomplices/cook.svg
  text: Take a turn without playing a card to regain 1 life.
  effects: {when: quiet turn, gain: {life: 1}}

- name: Gunsmith
  art: art/accomplices/gunsmith.svg
  text: While you have no weapon in play, your range is **2**. When you play a weapon, draw a card.
  effects:
    - {set: {unarmed range: 2}}
    - {when: play, for: {type: weapon}, gain: {cards: 1}}

- name: Horse Trader
  art: art/accomplices/horse-trader.svg
  text: Once on your turn, you can trade a card from your hand for one from the deck.
  effects: {pay: {cards: 1}, gain: {cards: 1}, limit: 1, during: own turn}

- name: Lookout
  art: art/accomplices/lookout.svg
  text: You always see them coming. **Indians!** cannot hurt you.
  effects: {immune: Indians!}

- name: Pack Mule
  art: art/accomplices/pack-mule.svg
  text: You can end your turn holding one card more than you have life.
  effects: {at_least: {hand limit: life + 1}}

- name: Pianist
  art: art/accomplices/pianist.svg
  text: When another player plays a **Saloon** or a **Gatling**, draw a card.
  effects: {when: another plays, for: [Saloon, Gatling], gain: {cards: 1}}

- name: Preacher
  art: art/accomplices/preacher.svg
  text: A **Duel** aimed at you does nothing. On your turn, you can trade a Duel in your hand for 1 life.
  effects:
    - {immune: Duel}
    - {pay: {cards: 1}, for: Duel, gain: {life: 1}, during: own turn}

- name: Prospector
  art: art/accomplices/prospector.svg
  text: You lose only 1 life to **Dynamite**. When another player plays it, draw two cards.
  effects:
    - {set: {damage taken: 1}, for: Dynamite}
    - {when: another plays, for: Dynamite, gain: {cards: 2}}

- name: Sawbones
  art: art/accomplices/sawbones.svg
  text: When another player’s card leaves you on your last life, draw a card.
  effects: {when: hit, during: last life, gain: {cards: 1}}

- name: Schoolteacher
  art: art/accomplices/schoolteacher.svg
  text: At a **General Store** you pick first, whoever played it.
  effects: {may: pick first, for: General Store}

- name: Stable Hand
  art: art/accomplices/stable-hand.svg
  text: Others cannot steal or discard your **Mustang** in play. When they play one, draw a card.
  effects:
    - {never: card in play lost, for: Mustang}
    - {when: another plays, for: Mustang, gain: {cards: 1}}

- name: Telegraphist
  art: art/accomplices/telegraphist.svg
  text: When you **check** for **Jail** or **Dynamite**, turn two cards and pick the one that counts.
  effects: {set: {cards flipped: 2}, for: [Jail, Dynamite]}

- name: Tracker
  art: art/accomplices/tracker.svg
  text: When a player stops your **BANG!** card, look at two random cards in their hand and draw a card.
  effects: {when: shot stopped, for: BANG!, gain: {look: 2, cards: 1}}

- name: Undertaker
  art: art/accomplices/undertaker.svg
  text: Whenever someone else is eliminated, draw a card.
  effects: {when: elimination, gain: {cards: 1}}
