# Seats 1 and 2 are one player's, and 3 and 4 the other's. Each pair shares a hand.

- name: Covered Calamity Janet answers Indians!, and then exposed Suzy Lafayette draws
  seats: [{hand: [Indians!]}, {}, {character: Suzy Lafayette, hand: [Missed!]}, {character: Calamity Janet}]
  deck: [Beer]
  moves:
    - {seat: 1, play: Indians!}
    - {seat: 3, play: Missed!, illegal: true}
    - {seat: 4, play: Missed!}
  expect: {1: {life: 4}, 2: {life: 4}, 3: {life: 3, hand: [Beer]}, 4: {life: 4}}

- name: Distance is counted round four characters
  seats: [{hand: [BANG!]}, {}, {}, {}]
  moves:
    - {seat: 1, play: BANG!, at: 3, illegal: true}
    - {seat: 1, play: BANG!, at: 4}
  expect: {4: {life: 3}}

- name: Gatling hits both enemies and neither of one's own
  seats: [{hand: [Gatling]}, {}, {}, {}]
  moves: [{seat: 1, play: Gatling}]
  expect: {1: {life: 4}, 2: {life: 4}, 3: {life: 3}, 4: {life: 3}}

- name: Only the exposed character's ability is used on a turn
  from: start
  seats: [{character: Willy the Kid, hand: [BANG!, BANG!]}, {character: Kit Carlson}, {}, {}]
  moves:
    - {seat: 2, expose: true}
    - {seat: 2, play: BANG!, at: 3}
    - {seat: 2, play: BANG!, at: 3, illegal: true}
  expect: {3: {life: 3}}

- name: A covered character does not notice an elimination
  seats: [{hand: [BANG!]}, {character: Vulture Sam}, {hand: [Duel]}, {life: 1, in_play: [Scope]}]
  moves: [{seat: 1, play: BANG!, at: 4}]
  expect: {1: {hand: 0}, 3: {hand: [Duel]}, discard: [BANG!, Scope], winners: []}

- name: A blue card goes on either character
  seats: [{hand: [Mustang, Barrel]}, {}, {}, {}]
  moves:
    - {seat: 1, play: Mustang, at: 2}
    - {seat: 1, play: Barrel}
  expect: {1: {in_play: [Barrel]}, 2: {in_play: [Mustang]}}

- name: Beer serves only the exposed character
  seats: [{life: 2, hand: [Beer, BANG!]}, {life: 2}, {hand: [Beer]}, {life: 1}]
  moves:
    - {seat: 1, play: Beer, at: 2, illegal: true}
    - {seat: 1, play: Beer}
    - {seat: 1, play: BANG!, at: 4}
    - {seat: 4, play: Beer, illegal: true}
  expect: {1: {life: 3}, 2: {life: 2}, 4: {life: 0}}

- name: The players pick in turn at a General Store, once for each character
  seats: [{hand: [General Store]}, {}, {}, {life: 0}]
  deck: [Beer, Duel, Scope]
  moves: [{seat: 1, play: General Store}]
  expect: {1: {hand: [Beer, Scope]}, 3: {hand: [Duel]}}

- name: A character held in Jail cannot be exposed
  from: start
  seats: [{in_play: [Jail]}, {}, {}, {}]
  deck: [{suit: clubs}]
  moves: [{seat: 1, expose: true, illegal: true}]
  expect: {1: {hand: 2, in_play: 0}, turn: 2}

- name: A lone survivor held in Jail loses the turn
  from: start
  seats: [{in_play: [Jail]}, {life: 0}, {}, {}]
  deck: [{suit: clubs}]
  expect: {1: {hand: 0}, turn: 3}

- name: Dynamite passes to the partner, and is checked once a turn
  from: start
  seats: [{in_play: [Dynamite]}, {}, {}, {}]
  deck: [{suit: clubs}, {suit: spades, rank: 5}]
  expect: {2: {life: 4, in_play: [Dynamite]}}

- name: The hand limit is the exposed character's life
  seats: [{life: 2, hand: 4}, {}, {}, {}]
  moves: [{seat: 1, end: true}]
  expect: {1: {hand: 2}}

- name: A player wins by eliminating both enemies
  seats: [{hand: [Gatling]}, {}, {life: 1}, {life: 1}]
  moves: [{seat: 1, play: Gatling}]
  expect: {winners: [1]}
