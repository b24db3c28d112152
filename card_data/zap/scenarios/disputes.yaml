# Questions that come up at the table, answered from the rulebook and the cards.

- name: You can Vaporize your own Supernova, but a Tractor Beam takes only from another player
  seats:
    - {role: Commander, hand: [Tractor Beam, Vaporize], in_play: [Supernova]}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves: [{seat: 1, play: Tractor Beam, at: 1, illegal: true}, {seat: 1, play: Vaporize, at: 1}]
  expect: {1: {hand: [Tractor Beam], in_play: []}}

- name: The Commander can be contained
  seats: [{role: Alien, hand: [Containment]}, {role: Commander}, {role: Alien, hand: [Shield]}, {role: Android}]
  deck: [{mark: {not: star}}]
  moves: [{seat: 1, play: Containment, at: 2}, {seat: 3, play: Shield}]
  expect: {2: {hand: 0, in_play: []}}

- name: The Commander is punished for a Human whom her Solar Flare kills
  seats:
    - {role: Commander, hand: [Solar Flare, Dud], in_play: [Shield, Supernova]}
    - {role: Human, life: 1}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves: [{seat: 1, play: Solar Flare}]
  expect: {1: {hand: 0, in_play: [Supernova]}}

- name: An Alien who loses their own Face Off earns nobody a reward
  seats: [{role: Alien, life: 1, hand: [Face Off]}, {role: Alien}, {role: Commander, hand: [Zap]}, {role: Android}]
  moves: [{seat: 1, play: Face Off, at: 3}, {seat: 3, play: Zap}]
  expect: {1: {life: 0}, 3: {hand: 0}}

- name: Three Cosmonauts survive a Supernova on the last heart
  from: start
  seats:
    - {role: Alien, life: 1, hand: [Cosmonaut, Cosmonaut, Cosmonaut], in_play: [Supernova]}
    - {role: Alien}
    - {role: Commander}
    - {role: Android}
  deck: [{mark: radioactive}]
  moves: [{seat: 1, play: Cosmonaut}, {seat: 1, play: Cosmonaut}, {seat: 1, play: Cosmonaut}]
  expect: {1: {life: 1, hand: 2}}

- name: The Aliens win if the Android kills the Commander while a Human lives
  seats:
    - {role: Android, hand: [Kick]}
    - {role: Commander, life: 1}
    - {role: Alien, life: 0}
    - {role: Alien, life: 0}
    - {role: Human}
  moves: [{seat: 1, play: Kick, at: 2}]
  expect: {winners: [Alien]}

- name: Bionic Leg is no help against Laser Drone or Face Off
  seats:
    - {role: Commander, hand: [Laser Drone, Dud, Face Off]}
    - {role: Alien}
    - {role: Alien, in_play: [Bionic Leg]}
    - {role: Android}
  moves: [{seat: 1, play: Laser Drone, at: 3, pay: [Dud]}, {seat: 1, play: Face Off, at: 3}]
  expect: {3: {life: 2}}
