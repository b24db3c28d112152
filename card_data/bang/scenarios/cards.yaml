# What the cards and the characters do, where no ruling shows it.

- name: Stagecoach and Wells Fargo draw two and three
  seats: [{role: Sheriff, hand: [Stagecoach, Wells Fargo]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: Stagecoach}
    - {seat: 1, play: Wells Fargo}
  expect: {1: {hand: 5}}

- name: Saloon heals the living, up to their full life
  seats: [{role: Sheriff, life: 3, hand: [Saloon]}, {role: Outlaw, life: 1}, {role: Outlaw, life: 0}, {role: Renegade}]
  moves: [{seat: 1, play: Saloon}]
  expect: {1: {life: 4}, 2: {life: 2}, 3: {life: 0}, 4: {life: 4}}

- name: General Store goes clockwise among the living
  seats: [{role: Sheriff, hand: [General Store]}, {role: Outlaw}, {role: Outlaw, life: 0}, {role: Renegade}]
  deck: [Beer, Duel, Scope]
  moves:
    - {seat: 1, play: General Store, pick: Scope}
    - {seat: 2, pick: Duel}
  expect: {1: {hand: [Scope]}, 2: {hand: [Duel]}, 4: {hand: [Beer]}}

- name: Cat Balou reaches anyone, and its player picks a card in play
  seats:
    - {role: Sheriff, hand: [Cat Balou]}
    - {role: Outlaw}
    - {role: Outlaw, hand: [Beer], in_play: [Mustang, Barrel]}
    - {role: Renegade}
  moves: [{seat: 1, play: Cat Balou, at: 3, take: Barrel}]
  expect: {3: {hand: 1, in_play: [Mustang]}}

- name: Jail cannot go on the Sheriff, on its own player or on a jailed one
  seats: [{role: Outlaw, hand: [Jail, Jail]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: Jail, at: 2, illegal: true}
    - {seat: 1, play: Jail, at: 1, illegal: true}
    - {seat: 1, play: Jail, at: 3}
    - {seat: 1, play: Jail, at: 3, illegal: true}
  expect: {3: {in_play: [Jail]}}

- name: Volcanic lifts the limit only while it is in play
  seats:
    - {role: Sheriff, hand: [BANG!, BANG!, BANG!, Volcanic, Schofield]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: Volcanic}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: Schofield}
    - {seat: 1, play: BANG!, at: 2, illegal: true}
  expect: {1: {in_play: [Schofield]}, 2: {life: 2}}

- name: The eliminated do not count for distance
  seats: [{role: Sheriff, hand: [BANG!]}, {role: Outlaw, life: 0}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: BANG!, at: 2, illegal: true}
    - {seat: 1, play: BANG!, at: 3}
  expect: {3: {life: 3}}

- name: A turn ends with no more cards than life
  seats:
    - {role: Sheriff, life: 2, hand: [Beer, Duel, Scope, Missed!]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, discard: [Duel, Scope]}]
  expect: {1: {hand: [Beer, Missed!]}, 2: {hand: 2}, turn: 2}

- name: With two players left, Beer does not save
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Beer]}
    - {role: Outlaw, life: 0}
    - {role: Renegade, life: 0}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer, illegal: true}
  expect: {winners: [Sheriff]}

- name: The law wins together, the fallen Deputy too
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Renegade, life: 1}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Deputy, life: 0}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [Sheriff, Deputy]}

- name: Bart Cassidy draws for each life that Dynamite costs him
  from: start
  seats:
    - {role: Sheriff, character: Bart Cassidy, in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 2}]
  expect: {1: {life: 2, hand: 5}}

- name: Black Jack draws a third card if his second is red
  from: start
  seats: [{role: Sheriff, character: Black Jack}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: clubs}, {suit: diamonds}, {suit: hearts}]
  expect: {1: {hand: 3}}

- name: Black Jack's first card earns him nothing
  from: start
  seats: [{role: Sheriff, character: Black Jack}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: hearts}, {suit: clubs}]
  expect: {1: {hand: 2}}

- name: Calamity Janet answers a shot with BANG!, and Indians! with Missed!
  seats:
    - {role: Sheriff, hand: [BANG!, Indians!]}
    - {role: Outlaw, character: Calamity Janet, hand: [BANG!, Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: Indians!}
    - {seat: 2, play: Missed!}
  expect: {2: {life: 4, hand: 0}}

- name: El Gringo takes a card from whoever hits him
  seats:
    - {role: Sheriff, hand: [BANG!, Beer], in_play: [Scope]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 0, in_play: 1}, 2: {life: 2, hand: [Beer]}}

- name: Jesse Jones takes his first card from a hand
  from: start
  seats: [{role: Sheriff, character: Jesse Jones}, {role: Outlaw}, {role: Outlaw, hand: [Gatling]}, {role: Renegade}]
  deck: [Beer]
  moves: [{seat: 1, use: Jesse Jones, at: 3}]
  expect: {1: {hand: [Gatling, Beer]}, 3: {hand: 0}}

- name: Kit Carlson keeps two of three, and the third stays on top
  from: start
  seats: [{role: Sheriff, character: Kit Carlson}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [Beer, Duel, Scope, Saloon]
  moves:
    - {seat: 1, use: Kit Carlson, pick: [Duel, Scope]}
    - {seat: 1, play: Scope}
    - {seat: 1, end: true}
  expect: {1: {hand: [Duel]}, 2: {hand: [Beer, Saloon]}}

- name: Lucky Duke picks the card that spares him from Dynamite
  from: start
  seats: [{role: Sheriff, character: Lucky Duke, in_play: [Dynamite]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: spades, rank: 2}, {suit: clubs}]
  expect: {1: {life: 5}, 2: {in_play: [Dynamite]}}

- name: Pedro Ramirez takes his first card from the discards
  from: start
  seats: [{role: Sheriff, character: Pedro Ramirez}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [Beer]
  discard: [Gatling, Duel]
  moves: [{seat: 1, use: Pedro Ramirez}]
  expect: {1: {hand: [Gatling, Beer]}, discard: [Duel]}

- name: Sid Ketchum can heal in another's turn without being hit
  seats:
    - {role: Sheriff}
    - {role: Outlaw, character: Sid Ketchum, life: 2, hand: [Duel, Scope, Jail]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 2, use: Sid Ketchum, pay: [Jail], illegal: true}
    - {seat: 2, use: Sid Ketchum, pay: [Duel, Jail]}
  expect: {2: {life: 3, hand: [Scope]}, turn: 1}

- name: One Missed! does not stop Slab's BANG!
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, hand: [Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
  expect: {2: {life: 3, hand: 0}}

- name: Suzy Lafayette draws nothing extra if her last card refills her hand
  seats:
    - {role: Sheriff, character: Suzy Lafayette, hand: [Stagecoach]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Stagecoach}]
  expect: {1: {hand: 2}}

- name: Vulture Sam takes all of a victim's cards into his hand
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Duel], in_play: [Scope]}
    - {role: Outlaw, character: Vulture Sam}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 3}, 3: {hand: [Duel, Scope], in_play: 0}}
