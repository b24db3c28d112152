# Brown cards that were gained in the draft, and lie in play.

- name: A stored Saloon waits for its owner's turn
  seats: [{role: Sheriff, hand: [BANG!]}, {role: Outlaw, life: 1, in_play: [Saloon]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Saloon, illegal: true}]
  expect: {2: {life: 0}}

- name: Calamity Janet can fire a stored Missed!
  seats:
    - {role: Sheriff, character: Calamity Janet, in_play: [Missed!]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Missed!, at: 2}]
  expect: {2: {life: 3}}

- name: Slab's stored BANG! takes two misses
  seats:
    - {role: Sheriff, character: Slab the Killer, in_play: [BANG!]}
    - {role: Outlaw, hand: [Missed!], in_play: [Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Missed!}, {seat: 2, play: Missed!}]
  expect: {2: {life: 4, hand: 0, in_play: 0}}

- name: A brown card cannot be stored from the hand
  seats: [{role: Sheriff, hand: [Missed!]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Missed!, illegal: true}]
