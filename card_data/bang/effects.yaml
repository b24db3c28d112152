- name: BANG!
  color: brown
  symbols: shot, reach
  art: art/playing/bang.svg
  text: |-
    Shoot a player within your range.
    Unless it misses, they lose 1 life.
    *One BANG! card per turn.*

- name: Missed!
  color: brown
  symbols: miss
  art: art/playing/missed.svg
  text: Play out of turn to stop one shot aimed at you.

- name: Beer
  color: brown
  symbols: heal
  art: art/playing/beer.svg
  text: |-
    Regain 1 life. Out of turn, only to survive a fatal hit.
    *Useless with two players left.*

- name: Saloon
  color: brown
  symbols: heal, others, plus, heal
  art: art/playing/saloon.svg
  text: Every living player regains 1 life, you included.

- name: Stagecoach
  color: brown
  symbols: draw, draw
  art: art/playing/stagecoach.svg
  text: Take **two** cards from the deck.

- name: Wells Fargo
  color: brown
  symbols: draw, draw, draw
  art: art/playing/wells-fargo.svg
  text: Take **three** cards from the deck.

- name: Panic!
  color: brown
  symbols: draw, dist1
  art: art/playing/panic.svg
  text: |-
    Steal from a player at distance 1.
    Take a random card from their hand, or one they have in play.

- name: Cat Balou
  color: brown
  symbols: discard, any
  art: art/playing/cat-balou.svg
  text: Make any player lose a random card from their hand, or one in play that you pick.

- name: Gatling
  color: brown
  symbols: shot, others
  art: art/playing/gatling.svg
  text: |-
    Shoot every other player.
    *This is not a BANG! card.*

- name: Indians!
  color: brown
  art: art/playing/indians.svg
  text: |-
    Every other player gives up a **BANG!** card or loses 1 life.
    *Missed! and Barrel are no help.*

- name: Duel
  color: brown
  art: art/playing/duel.svg
  text: Challenge any player. Take turns to discard a **BANG!** card, them first. Whoever stops loses 1 life.

- name: General Store
  color: brown
  art: art/playing/general-store.svg
  text: Turn up one card for each living player. Going clockwise from you, each takes one.

- name: Barrel
  color: blue
  symbols: check, miss
  art: art/playing/barrel.svg
  text: |-
    When you are shot at, **check**: on a ♥ the shot misses.
  flip: {needs: {suit: hearts}}

- name: Jail
  color: blue
  symbols: check
  art: art/playing/jail.svg
  text: |-
    Put on another player, never the Sheriff. Before their turn they **check** and discard this: without a ♥ they lose the turn.
  flip: {needs: {suit: hearts}}

- name: Dynamite
  color: blue
  symbols: check
  art: art/playing/dynamite.svg
  text: |-
    Put on yourself. Its holder **checks** before their turn.
    ♠2–9: lose 3 life and discard it.
    Anything else: pass it left.
  flip: {needs: {suit: spades, rank: {min: 2, max: 9}}}

- name: Mustang
  color: blue
  art: art/playing/mustang.svg
  text: |-
    Other players count you as
    **1 further away**.

- name: Scope
  color: blue
  art: art/playing/scope.svg
  text: |-
    You count other players as
    **1 closer**, but never below 1.

- name: Volcanic
  color: blue
  type: weapon
  range: 1
  symbols: dist1
  art: art/playing/volcanic.svg
  text: Your range is **1**, and you may play as many BANG! cards as you like.

- name: Schofield
  color: blue
  type: weapon
  range: 2
  symbols: dist2
  art: art/playing/schofield.svg
  text: |-
    Your range is **2**.
    *Discard any other weapon you have.*

- name: Remington
  color: blue
  type: weapon
  range: 3
  symbols: dist3
  art: art/playing/remington.svg
  text: |-
    Your range is **3**.
    *Discard any other weapon you have.*

- name: Rev. Carabine
  color: blue
  type: weapon
  range: 4
  symbols: dist4
  art: art/playing/rev-carabine.svg
  text: |-
    Your range is **4**.
    *Discard any other weapon you have.*

- name: Winchester
  color: blue
  type: weapon
  range: 5
  symbols: dist5
  art: art/playing/winchester.svg
  text: |-
    Your range is **5**.
    *Discard any other weapon you have.*
