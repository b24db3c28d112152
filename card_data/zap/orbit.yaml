- name: Comet Tail
  art: art/orbit/comet-tail.svg
  text: Everyone draws **one more** card at the start of their turn.
  effects: {add: {cards drawn: 1}}

- name: Eclipse
  art: art/orbit/eclipse.svg
  text: |-
    Weapons do nothing: every Zap has a reach of **1**.
  effects: {cancel: {type: weapon}}

- name: Ice Moon
  art: art/orbit/ice-moon.svg
  text: Nobody regains hearts. A Cosmonaut can still save a last one.
  effects: {never: gain life}

- name: Ion Storm
  art: art/orbit/ion-storm.svg
  text: All **Skills** are switched off. Hearts stay as they are.
  effects: {never: use abilities}

- name: Meteor Shower
  art: art/orbit/meteor-shower.svg
  text: |-
    **At once:** everyone with cyan cards in play discards one of their choice.
  effects: {play: {lose: {cards in play: 1}, who: everyone}}

- name: Nebula
  art: art/orbit/nebula.svg
  text: |-
    Anyone who is attacked may **flip**: a {flip-star} blocks it. A Shield is a second try.
  effects: {when: attacked, flip: {mark: star}, then: block}

- name: Radio Silence
  art: art/orbit/radio-silence.svg
  text: Nobody may play Supply Raid, Tractor Beam, Vaporize or Black Hole.
  effects: {never: play, for: [Supply Raid, Tractor Beam, Vaporize, Black Hole]}

- name: Red Giant
  art: art/orbit/red-giant.svg
  text: Everyone may play **one more** Zap on their turn.
  effects: {add: {zap limit: 1}}

- name: Retrograde
  art: art/orbit/retrograde.svg
  text: Turns pass to the **right**. Cards still go left.
  effects: {must: pass the turn right}

- name: Supply Drop
  art: art/orbit/supply-drop.svg
  text: |-
    **At once:** the players with the fewest hearts each regain 1.
  effects: {play: {heal: 1, who: weakest}}

- name: Wormhole
  art: art/orbit/wormhole.svg
  text: Everyone is at **distance 1** from everyone else, whatever their cards and Skills.
  effects: {set: {greatest distance: 1}}

- name: Zero Gravity
  art: art/orbit/zero-gravity.svg
  text: |-
    There is **no hand limit**: nobody discards at the end of their turn.
  effects: {set: {hand limit: unlimited}}
