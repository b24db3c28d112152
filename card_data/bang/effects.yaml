- name: BANG!
  color: brown
  symbols: shot, reach
  art: art/playing/bang.svg
  text: |-
    Shoot a player within your range.
    Unless it misses, they lose 1 life.
    *One BANG! card per turn.*
  effects: {play: {attack: in range}, limit: bang limit}

- name: Missed!
  color: brown
  symbols: miss
  art: art/playing/missed.svg
  text: Play out of turn to stop one shot aimed at you.
  effects: {play: block}

- name: Beer
  color: brown
  symbols: heal
  art: art/playing/beer.svg
  text: |-
    Regain 1 life. Out of turn, only to survive a fatal hit.
    *Useless with two players left.*
  effects: {play: {heal: 1}, saves: true, unless: two players left}

- name: Saloon
  color: brown
  symbols: heal, others, plus, heal
  art: art/playing/saloon.svg
  text: Every living player regains 1 life, you included.
  effects: {play: {heal: 1, who: everyone}}

- name: Stagecoach
  color: brown
  symbols: draw, draw
  art: art/playing/stagecoach.svg
  text: Take **two** cards from the deck.
  effects: {play: {draw: 2}}

- name: Wells Fargo
  color: brown
  symbols: draw, draw, draw
  art: art/playing/wells-fargo.svg
  text: Take **three** cards from the deck.
  effects: {play: {draw: 3}}

- name: Panic!
  color: brown
  symbols: draw, dist1
  art: art/playing/panic.svg
  text: |-
    Steal from a player at distance 1.
    Take a random card from their hand, or one they have in play.
  effects: {play: {steal: within 1}}

- name: Cat Balou
  color: brown
  symbols: discard, any
  art: art/playing/cat-balou.svg
  text: Make any player lose a random card from their hand, or one in play that you pick.
  effects: {play: {destroy: any player}}

- name: Gatling
  color: brown
  symbols: shot, others
  art: art/playing/gatling.svg
  text: |-
    Shoot every other player.
    *This is not a BANG! card.*
  effects: {play: {attack: others}}

- name: Indians!
  color: brown
  art: art/playing/indians.svg
  text: |-
    Every other player gives up a **BANG!** card or loses 1 life.
    *Missed! and Barrel are no help.*
  effects: {play: {ask: others, discard: BANG!, else: {lose: {life: 1}}}}

- name: Duel
  color: brown
  art: art/playing/duel.svg
  text: Challenge any player. Take turns to discard a **BANG!** card, them first. Whoever stops loses 1 life.
  effects: {play: {challenge: another player, discard: BANG!, else: {lose: {life: 1}}}}

- name: General Store
  color: brown
  art: art/playing/general-store.svg
  text: Turn up one card for each living player. Going clockwise from you, each takes one.
  effects: {play: {share: everyone}}

- name: Barrel
  color: blue
  symbols: check, miss
  art: art/playing/barrel.svg
  text: |-
    When you are shot at, **check**: on a ♥ the shot misses.
  flip: {needs: {suit: hearts}}
  effects: {when: attacked, flip: its own, then: block}

- name: Jail
  color: blue
  symbols: check
  art: art/playing/jail.svg
  text: |-
    Put on another player, never the Sheriff. Before their turn they **check** and discard this: without a ♥ they lose the turn.
  flip: {needs: {suit: hearts}}
  effects:
    - {play: {put: another player, except: Sheriff}}
    - {when: turn starts, flip: its own, then: discard this, else: [discard this, skip turn]}

- name: Dynamite
  color: blue
  symbols: check
  art: art/playing/dynamite.svg
  text: |-
    Put on yourself. Its holder **checks** before their turn.
    ♠2–9: lose 3 life and discard it.
    Anything else: pass it left.
  flip: {needs: {suit: spades, rank: {min: 2, max: 9}}}
  effects: {when: turn starts, flip: its own, then: [discard this, {lose: {life: 3}}], else: pass on}

- name: Mustang
  color: blue
  art: art/playing/mustang.svg
  text: |-
    Other players count you as
    **1 further away**.
  effects: {add: {distance: 1}}

- name: Scope
  color: blue
  art: art/playing/scope.svg
  text: |-
    You count other players as
    **1 closer**, but never below 1.
  effects: {add: {sight: 1}}

- name: Volcanic
  color: blue
  type: weapon
  range: 1
  symbols: dist1
  art: art/playing/volcanic.svg
  text: Your range is **1**, and you may play as many BANG! cards as you like.
  effects: {set: {range: 1, bang limit: unlimited}}

- name: Schofield
  color: blue
  type: weapon
  range: 2
  symbols: dist2
  art: art/playing/schofield.svg
  text: |-
    Your range is **2**.
    *Discard any other weapon you have.*
  effects: {set: {range: 2}}

- name: Remington
  color: blue
  type: weapon
  range: 3
  symbols: dist3
  art: art/playing/remington.svg
  text: |-
    Your range is **3**.
    *Discard any other weapon you have.*
  effects: {set: {range: 3}}

- name: Rev. Carabine
  color: blue
  type: weapon
  range: 4
  symbols: dist4
  art: art/playing/rev-carabine.svg
  text: |-
    Your range is **4**.
    *Discard any other weapon you have.*
  effects: {set: {range: 4}}

- name: Winchester
  color: blue
  type: weapon
  range: 5
  symbols: dist5
  art: art/playing/winchester.svg
  text: |-
    Your range is **5**.
    *Discard any other weapon you have.*
  effects: {set: {range: 5}}
