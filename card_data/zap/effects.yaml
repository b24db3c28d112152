- name: Zap
  color: pink
  symbols: hit, weapon
  art: art/playing/zap.svg
  text: |-
    Attack a player within your weapon’s reach.
    *One Zap card per turn.*
  effects: {play: {attack: in range}, limit: zap limit}

- name: Kick
  color: pink
  symbols: hit, reach1
  art: art/playing/kick.svg
  text: |-
    Attack a player at distance 1.
    *Weapons do not extend this.*
  effects: {play: {attack: within 1}}

- name: Laser Drone
  color: pink
  symbols: cost, arrow-right, hit, anyone
  art: art/playing/laser-drone.svg
  text: |-
    **Discard another card** to attack any player, however far away.
  effects: {play: {attack: another player}, pay: {cards: 1}}

- name: Face Off
  color: pink
  art: art/playing/face-off.svg
  text: Challenge any player. Take turns to discard a **Zap**, them first. Whoever stops loses 1 heart.
  effects: {play: {challenge: another player, discard: Zap, else: {lose: {life: 1}}}}

- name: Solar Flare
  color: pink
  symbols: hit, everyone
  art: art/playing/solar-flare.svg
  text: |-
    Attack every other player.
    *A kill earns no reward.*
  effects: {play: {attack: others}}

- name: Asteroid Field
  color: pink
  art: art/playing/asteroid-field.svg
  text: |-
    Every other player discards a **Zap** or loses 1 heart.
    *Dud and Shield are no help.*
    *A kill earns no reward.*
  effects: {play: {ask: others, discard: Zap, else: {lose: {life: 1}}}}

- name: Dud
  color: navy
  symbols: block
  art: art/playing/dud.svg
  text: Play out of turn to block one attack on you.
  effects: {play: block}

- name: Cosmonaut
  color: navy
  symbols: heal
  art: art/playing/cosmonaut.svg
  text: |-
    Regain 1 heart. Out of turn, only to keep your last one.
    *Useless with two players left.*
  effects: {play: {heal: 1}, saves: true, unless: two players left}

- name: Moonrise
  color: navy
  symbols: cost, arrow-right, heal, heal
  art: art/playing/moonrise.svg
  text: |-
    **Discard another card** to regain 2 hearts.
  effects: {play: {heal: 2}, pay: {cards: 1}}

- name: Sidekick
  color: navy
  symbols: cost, arrow-right, heal, anyone
  art: art/playing/sidekick.svg
  text: |-
    **Discard another card** to give 1 heart back to any player, yourself included.
  effects: {play: {heal: 1, who: any player}, pay: {cards: 1}}

- name: Space Bar
  color: navy
  symbols: heal, everyone, plus, heal
  art: art/playing/space-bar.svg
  text: Every living player regains 1 heart, you included.
  effects: {play: {heal: 1, who: everyone}}

- name: Cargo Pod
  color: navy
  symbols: take, take
  art: art/playing/cargo-pod.svg
  text: Take **two** cards from the deck.
  effects: {play: {draw: 2}}

- name: Mother Lode
  color: navy
  symbols: take, take, take
  art: art/playing/mother-lode.svg
  text: Take **three** cards from the deck.
  effects: {play: {draw: 3}}

- name: Supply Raid
  color: purple
  art: art/playing/supply-raid.svg
  text: Turn up one card for each living player. You take one first, then the others do, going left.
  effects: {play: {share: everyone}}

- name: Tractor Beam
  color: purple
  symbols: take, reach1
  art: art/playing/tractor-beam.svg
  text: |-
    Steal from a player at distance 1: a random card from their hand, or a cyan card they have in play.
  effects: {play: {steal: within 1, except: you}}

- name: Vaporize
  color: purple
  symbols: scrap, anyone
  art: art/playing/vaporize.svg
  text: Make any player lose a random card from their hand, or one in play that you pick.
  effects: {play: {destroy: any player}}

- name: Black Hole
  color: purple
  symbols: cost, arrow-right, scrap, everyone
  art: art/playing/black-hole.svg
  text: |-
    **Discard another card** to **Vaporize** a card of every other player, starting on your left.
  effects: {play: {destroy: others}, pay: {cards: 1}}

- name: Supernova
  color: cyan
  symbols: flip
  art: art/playing/supernova.svg
  text: |-
    Put on yourself. Its holder **flips** before their turn.
    {radioactive} Lose 3 hearts and discard it.
    Anything else: pass it left.
  effects: {when: turn starts, flip: its own, then: [discard this, {lose: {life: 3}}], else: pass on}

- name: Containment
  color: cyan
  symbols: flip
  art: art/playing/containment.svg
  text: |-
    Put on another player. Before their turn they **flip** and discard this: without a {flip-star} they lose the turn.
  effects:
    - {play: {put: another player}}
    - {when: turn starts, flip: its own, then: discard this, else: [discard this, skip turn]}

- name: Shield
  color: cyan
  symbols: flip, block
  art: art/playing/shield.svg
  text: |-
    When you are attacked, **flip**:
    a {flip-star} blocks the attack.
  effects: {when: attacked, flip: its own, then: block}

- name: Bionic Eye
  color: cyan
  art: art/playing/bionic-eye.svg
  text: You count other players as **1 closer** for Zap, Kick and Tractor Beam.
  effects: {add: {sight: 1}}

- name: Bionic Leg
  color: cyan
  art: art/playing/bionic-leg.svg
  text: Other players count you as **1 further away** for Zap, Kick and Tractor Beam.
  effects: {add: {distance: 1}}

- name: Laser Katana
  color: cyan
  type: weapon
  reach: 1
  symbols: reach1
  art: art/playing/laser-katana.svg
  text: Your Zaps have a reach of **1**, and you may play as many as you like.
  effects: {set: {range: 1, zap limit: unlimited}}

- name: Pulse Pistol
  color: cyan
  type: weapon
  reach: 2
  symbols: reach2
  art: art/playing/pulse-pistol.svg
  text: |-
    Your Zaps have a reach of **2**.
    *Discard any other weapon you have.*
  effects: {set: {range: 2}}

- name: Ion Blaster
  color: cyan
  type: weapon
  reach: 3
  symbols: reach3
  art: art/playing/ion-blaster.svg
  text: |-
    Your Zaps have a reach of **3**.
    *Discard any other weapon you have.*
  effects: {set: {range: 3}}

- name: Plasma Rifle
  color: cyan
  type: weapon
  reach: 4
  symbols: reach4
  art: art/playing/plasma-rifle.svg
  text: |-
    Your Zaps have a reach of **4**.
    *Discard any other weapon you have.*
  effects: {set: {range: 4}}

- name: Rail Cannon
  color: cyan
  type: weapon
  reach: 5
  symbols: reach5
  art: art/playing/rail-cannon.svg
  text: |-
    Your Zaps have a reach of **5**.
    *Discard any other weapon you have.*
  effects: {set: {range: 5}}
