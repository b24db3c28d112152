# Questions that the published rules leave open, as the rulebook settles them.

- name: The game ends at once, in the middle of a Gatling
  seats: [{role: Renegade, hand: [Gatling]}, {role: Sheriff, life: 1}, {role: Outlaw, life: 1}]
  moves: [{seat: 1, play: Gatling}]
  expect: {3: {life: 1}, winners: [Outlaw]}

- name: A card that does nothing may still be played
  seats: [{role: Sheriff, character: Suzy Lafayette, hand: [Beer]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [Duel]
  moves: [{seat: 1, play: Beer}]
  expect: {1: {life: 5, hand: [Duel]}}

- name: A card cannot be stolen from a player who has none
  seats: [{role: Sheriff, hand: [Panic!]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Panic!, at: 2, illegal: true}]

- name: Cat Balou and Panic! can remove one's own card in play
  seats:
    - {role: Sheriff, hand: [Cat Balou, Panic!], in_play: [Dynamite, Scope]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Cat Balou, at: 1, take: Dynamite}
    - {seat: 1, play: Panic!, at: 1}
  expect: {1: {hand: [Scope], in_play: 0}}

- name: Suzy Lafayette draws between her two answers to Slab
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, character: Suzy Lafayette, hand: [Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Missed!, Beer]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 2, play: Missed!}
  expect: {2: {life: 4, hand: [Beer]}}

- name: Suzy Lafayette draws, loses that card to El Gringo, and draws again
  seats:
    - {role: Sheriff, character: Suzy Lafayette, hand: [BANG!]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Beer, Duel]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: [Duel]}, 2: {hand: [Beer]}}

- name: Bart Cassidy draws once a Beer has saved him
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Bart Cassidy, life: 1, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Duel]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
  expect: {2: {life: 1, hand: [Duel]}}

- name: An empty deck is made anew from the discards
  from: start
  seats: [{role: Sheriff, hand: 77}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  discard: 2
  expect: {1: {hand: 79}, deck: 1, discard: 0}

- name: With no deck and no discards, nothing is drawn and a check fails
  from: start
  seats: [{role: Sheriff, hand: 79, in_play: [Dynamite]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  expect: {1: {life: 5, hand: 79}, 2: {in_play: [Dynamite]}}
