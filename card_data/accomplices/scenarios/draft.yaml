# The priced draft, and the cards that are gained in it.

- name: Four players draft, paying from the deck and gaining the cards on their pairs
  from: draft
  seats: [{role: Outlaw}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  characters: [Bart Cassidy, Black Jack, Calamity Janet, Jesse Jones, Kit Carlson, El Gringo, Jourdonnais]
  deck: [any, Missed!, Scope, any, any, Beer, any, any, any, any, Barrel]
  moves:
    - {seat: 1, pick: Calamity Janet}
    - {seat: 2, pick: Black Jack}
    - {seat: 3, pick: 4}
    - {seat: 4, pick: 1}
  expect:
    1: {life: 4, hand: 2, in_play: 0}
    2: {life: 5, hand: 4, in_play: [Scope]}
    3: {character: El Gringo, life: 3, hand: 0, in_play: 0}
    4: {character: Bart Cassidy, life: 4, hand: 4, in_play: [Missed!, Beer, Barrel]}
    deck: 63
    discard: 3

- name: A gained Jail, second weapon or second card of one name is discarded
  from: draft
  seats: [{role: Sheriff}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}, {role: Deputy}]
  characters: [Bart Cassidy, Black Jack, Calamity Janet, Jesse Jones, Kit Carlson]
  deck: [any, Schofield, any, any, any, any, Jail, any, any, any, Volcanic, any, any, any, Schofield]
  moves:
    - {seat: 1, pick: 2}
    - {seat: 2, pick: 2}
    - {seat: 3, pick: 2}
    - {seat: 4, pick: 2}
    - {seat: 5, pick: 1}
  expect: {5: {in_play: [Schofield]}}

- name: A stored Missed! stops a shot, and a stored Beer saves a life
  seats:
    - {role: Sheriff, character: Willy the Kid, hand: [BANG!, BANG!]}
    - {role: Outlaw, life: 1, in_play: [Missed!, Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
  expect: {2: {life: 1, in_play: 0}}

- name: A stored BANG! is the turn's BANG!
  seats: [{role: Sheriff, hand: [BANG!], in_play: [BANG!]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: BANG!, from: in play, at: 2}
    - {seat: 1, play: BANG!, at: 2, illegal: true}
  expect: {1: {hand: 1, in_play: 0}}

- name: A stored BANG! answers Indians!, and a stored card can be stolen
  seats:
    - {role: Sheriff, hand: [Indians!, Panic!]}
    - {role: Outlaw, in_play: [BANG!, Duel]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Indians!}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: Panic!, at: 2}
  expect: {1: {hand: [Duel]}, 2: {life: 4, in_play: 0}}
