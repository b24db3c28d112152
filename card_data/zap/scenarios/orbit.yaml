# The Orbit deck, and each of its cards.

- name: The Commander turns up a card before she draws, and it holds for everyone
  from: start
  seats: [{role: Commander}, {role: Alien}, {role: Alien}, {role: Android}]
  events: [Comet Tail]
  moves: [{seat: 1, end: true}]
  expect: {1: {hand: 3}, 2: {hand: 3}}

- name: Her next card replaces it
  from: start
  seats: [{role: Commander}, {role: Alien}, {role: Alien}, {role: Android}]
  event: Comet Tail
  events: [Eclipse]
  expect: {1: {hand: 2}}

- name: When the deck runs out, everyone loses a heart
  from: start
  seats: [{role: Commander}, {role: Alien}, {role: Alien}, {role: Android}]
  events: []
  expect: {1: {life: 4}, 2: {life: 3}, 3: {life: 3}, 4: {life: 3}}

- name: The Commander loses that heart first, so the last two never die together
  from: start
  seats: [{role: Commander, life: 1}, {role: Alien, life: 0}, {role: Alien, life: 0}, {role: Android, life: 1}]
  events: []
  expect: {4: {life: 1}, winners: [Android]}

- name: Eclipse
  seats: [{role: Commander, hand: [Zap], in_play: [Pulse Pistol]}, {role: Alien}, {role: Alien}, {role: Android}]
  event: Eclipse
  moves: [{seat: 1, play: Zap, at: 3, illegal: true}]

- name: Ice Moon
  seats:
    - {role: Commander, life: 2, hand: [Cosmonaut, Zap]}
    - {role: Alien, life: 1, hand: [Cosmonaut]}
    - {role: Alien}
    - {role: Android}
  event: Ice Moon
  moves:
    - {seat: 1, play: Cosmonaut}
    - {seat: 1, play: Zap, at: 2}
    - {seat: 2, play: Cosmonaut}
  expect: {1: {life: 2}, 2: {life: 1}}

- name: Ion Storm
  seats: [{role: Commander, hand: [Zap]}, {role: Alien, character: Pilot}, {role: Alien}, {role: Android}]
  event: Ion Storm
  moves: [{seat: 1, play: Zap, at: 2}]
  expect: {2: {life: 2}}

- name: Meteor Shower
  from: start
  seats:
    - {role: Commander, in_play: [Shield]}
    - {role: Alien, in_play: [Shield, Bionic Eye]}
    - {role: Alien}
    - {role: Android}
  events: [Meteor Shower]
  moves: [{seat: 2, discard: Bionic Eye}]
  expect: {1: {in_play: 0}, 2: {in_play: [Shield]}}

- name: Nebula
  seats: [{role: Commander, hand: [Zap]}, {role: Alien, in_play: [Shield]}, {role: Alien}, {role: Android}]
  event: Nebula
  deck: [{mark: {not: [star, radioactive]}}, {mark: star}]
  moves: [{seat: 1, play: Zap, at: 2}]
  expect: {2: {life: 4}}

- name: Radio Silence
  seats: [{role: Commander, hand: [Supply Raid, Cargo Pod]}, {role: Alien}, {role: Alien}, {role: Android}]
  event: Radio Silence
  moves:
    - {seat: 1, play: Supply Raid, illegal: true}
    - {seat: 1, play: Cargo Pod}

- name: Red Giant
  seats: [{role: Commander, hand: [Zap, Zap, Zap]}, {role: Alien}, {role: Alien}, {role: Android}]
  event: Red Giant
  moves:
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Zap, at: 2, illegal: true}

- name: Retrograde
  seats: [{role: Commander}, {role: Alien}, {role: Alien}, {role: Android}]
  event: Retrograde
  moves: [{seat: 1, end: true}]
  expect: {turn: 4}

- name: Supply Drop
  from: start
  seats: [{role: Commander, life: 3}, {role: Alien, life: 2}, {role: Alien, life: 2}, {role: Android}]
  events: [Supply Drop]
  expect: {1: {life: 3}, 2: {life: 3}, 3: {life: 3}}

- name: Wormhole
  seats: [{role: Commander, hand: [Kick]}, {role: Alien}, {role: Alien, in_play: [Bionic Leg]}, {role: Android}]
  event: Wormhole
  moves: [{seat: 1, play: Kick, at: 3}]
  expect: {3: {life: 3}}

- name: Zero Gravity
  seats: [{role: Commander, hand: 9}, {role: Alien}, {role: Alien}, {role: Android}]
  event: Zero Gravity
  moves: [{seat: 1, end: true}]
  expect: {1: {hand: 9}}
