# Other ways in which a scenario may be written. They are played with Dodge City.

- name: Jourdonnais may name his Barrel first
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Jourdonnais, hand: [Missed!], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: clubs}, {suit: spades}]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Barrel}, {seat: 2, use: Jourdonnais}, {seat: 2, play: Missed!}]
  expect: {2: {life: 4, hand: 0}}

- name: An answer to a Duel may say whom it is at
  seats: [{role: Sheriff, hand: [Duel]}, {role: Outlaw, hand: [BANG!]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Duel, at: 2}, {seat: 2, play: BANG!, at: 1}]
  expect: {1: {life: 4}, 2: {life: 4, hand: 0}}

- name: A player with no answer may say that they pass
  seats: [{role: Sheriff, hand: [BANG!, Stagecoach]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, pass: true}, {seat: 1, play: Stagecoach}]
  expect: {1: {hand: 2}, 2: {life: 3, hand: 0}}

- name: With two left, a useless Beer may be tried by the dying
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Renegade, life: 1, hand: [Beer]}
  moves: [{seat: 1, play: BANG!, at: 4}, {seat: 4, play: Beer}]
  expect: {4: {life: 0}, winners: [Sheriff, Deputy]}

- name: Winners may be named by their team
  seats: [{role: Renegade, hand: [BANG!]}, {role: Sheriff, life: 1}, {role: Outlaw}, {role: Outlaw}]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [Outlaws]}

- name: Black Jack's ability may be named
  from: start
  seats: [{role: Sheriff, character: Black Jack}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: clubs}, {suit: [hearts, diamonds]}, {suit: hearts}, {suit: hearts}]
  moves: [{seat: 1, use: Black Jack}]
  expect: {1: {hand: 3}}

- name: Black Jack's ability may be named though it gains nothing
  from: start
  seats: [{role: Sheriff, character: Black Jack}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: clubs}, {suit: {not: [hearts, diamonds]}}]
  moves: [{seat: 1, use: Black Jack}]
  expect: {1: {hand: 2}}

- name: Willy the Kid's ability may be named
  seats:
    - {role: Sheriff, character: Willy the Kid, hand: [BANG!, BANG!]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 1, use: Willy the Kid, play: BANG!, at: 2}]
  expect: {2: {life: 2}}

- name: Willy the Kid's ability may be named by itself
  seats:
    - {role: Sheriff, character: Willy the Kid, hand: [BANG!, BANG!]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 1, use: Willy the Kid}, {seat: 1, play: BANG!, at: 2}]
  expect: {2: {life: 2}}

- name: A General Store's cards go in order if nobody says otherwise
  seats: [{role: Sheriff, hand: [General Store]}, {role: Outlaw}, {role: Outlaw, life: 0}, {role: Renegade}]
  deck: [Beer, Duel, Scope, Mustang]
  moves: [{seat: 1, play: General Store}, {seat: 1, play: Beer}]
  expect: {1: {hand: 0}, 2: {hand: [Duel]}, 3: {hand: 0}, 4: {hand: [Scope]}}

- name: Seats as strings, block style, and an empty pay
  seats:
    - role: sheriff
      character: willy-the-kid
      hand:
        - name: BANG!
          suit: diamonds
          rank: 2
      in_play: []
    - role: Outlaw
      hand:
      character:
    - role: Outlaw
    - role: Renegade
  deck: []
  moves:
    - {seat: 1, play: {name: BANG!, rank: "2"}, at: 2, pay: [], illegal: false}
  expect:
    "2": {life: 3}
    winners:

- name: Tequila with no target named heals its own player
  seats: [{role: Sheriff, life: 2, hand: [Tequila, Duel]}, {role: Outlaw, life: 2}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Tequila, pay: [Duel]}]
  expect: {1: {life: 3}, 2: {life: 2}}

- name: José Delgado pays only blue cards from his hand
  seats:
    - {role: Sheriff, character: Jose Delgado, hand: [Knife, Jail], in_play: [Scope]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Beer, Beer]
  moves:
    - {seat: 1, use: Jose Delgado, pay: [Knife], illegal: true}
    - {seat: 1, use: José Delgado, pay: [Scope], illegal: true}
    - {seat: 1, use: José Delgado, pay: [{color: blue}]}
  expect: {1: {hand: [Knife, Beer, Beer]}}

- name: Vera Custer uses a borrowed ability by either name
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer, life: 4}
    - {role: Outlaw}
    - {role: Outlaw, character: Chuck Wengam}
    - {role: Renegade}
  moves: [{seat: 1, use: Vera Custer, at: 3}, {seat: 1, use: Chuck Wengam}, {seat: 1, use: Vera Custer}]
  expect: {1: {life: 2, hand: 6}}

- name: A Barrel in play may be named while a second is in the hand
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, hand: [Barrel], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Barrel}
  expect: {2: {life: 4, hand: 1, in_play: [Barrel]}}

- name: A Barrel may say whose shot it is against
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Barrel, at: 1}
  expect: {2: {life: 4}}

- name: Vulture Sam is named at his victim
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Duel]}
    - {role: Outlaw, character: Vulture Sam}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 3, use: Vulture Sam, at: 2}
  expect: {3: {hand: [Duel]}}

- name: After a Barrel has gone off, laying a second one is still refused
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, hand: [Barrel], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}]
  moves: [{seat: 1, play: BANG!, at: 2, end: true}, {seat: 2, play: Barrel, illegal: true}]
  expect: {2: {life: 4, hand: 3}}
