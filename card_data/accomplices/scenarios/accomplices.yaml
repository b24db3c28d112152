# What each accomplice does.

- name: Barkeep
  seats:
    - {role: Sheriff, accomplice: Barkeep, life: 2, hand: [Beer]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Beer}]
  expect: {1: {life: 3, hand: 1}}

- name: Barkeep draws for a Beer that saves his player
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, accomplice: Barkeep, life: 1, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
  expect: {2: {life: 1, hand: 1}}

- name: Barkeep draws for another player's Saloon
  seats: [{role: Sheriff, hand: [Saloon]}, {role: Outlaw, accomplice: Barkeep, life: 2}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Saloon}]
  expect: {2: {life: 3, hand: 1}}

- name: Barkeep gives nothing at full life
  seats: [{role: Sheriff, accomplice: Barkeep, hand: [Beer]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Beer}]
  expect: {1: {life: 5, hand: 0}}

- name: Blacksmith
  seats:
    - {role: Sheriff, hand: [Cat Balou]}
    - {role: Outlaw, accomplice: Blacksmith, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Cat Balou, at: 2}]
  expect: {2: {hand: 2, in_play: 0}}

- name: Bloodhound
  seats:
    - {role: Sheriff, accomplice: Bloodhound, hand: [Panic!, BANG!]}
    - {role: Outlaw}
    - {role: Outlaw, hand: [Beer]}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 3, illegal: true}
    - {seat: 1, play: Panic!, at: 3}
  expect: {1: {hand: 3}, 3: {hand: 0}}

- name: Card Sharp
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, accomplice: Card Sharp, hand: [{name: Mustang, rank: 8}, {name: Jail, rank: 10}]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Mustang, illegal: true}
    - {seat: 2, play: Jail}
  expect: {2: {life: 4}}

- name: Cook
  seats: [{role: Sheriff, accomplice: Cook, life: 3, hand: 2}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, end: true}]
  expect: {1: {life: 4, hand: 2}}

- name: Cook gives nothing once a card is played
  seats: [{role: Sheriff, accomplice: Cook, life: 3, hand: [Barrel]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: Barrel}
    - {seat: 1, end: true}
  expect: {1: {life: 3}}

- name: Cook gives nothing for a turn lost in Jail
  from: start
  seats: [{role: Outlaw, accomplice: Cook, life: 2, in_play: [Jail]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: clubs}]
  expect: {turn: 2, 1: {life: 2}}

- name: Gunsmith
  seats:
    - {role: Sheriff, accomplice: Gunsmith, hand: [BANG!, BANG!, Volcanic]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 3}
    - {seat: 1, play: Volcanic}
    - {seat: 1, play: BANG!, at: 3, illegal: true}
  expect: {1: {hand: 2}, 3: {life: 3}}

- name: Horse Trader
  seats: [{role: Sheriff, accomplice: Horse Trader, hand: 4}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, use: Horse Trader}
    - {seat: 1, use: Horse Trader, illegal: true}
  expect: {1: {hand: 4}}

- name: Lookout
  seats: [{role: Sheriff, hand: [Indians!]}, {role: Outlaw, accomplice: Lookout}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Indians!}]
  expect: {2: {life: 4}, 3: {life: 3}}

- name: Pack Mule
  seats: [{role: Sheriff, accomplice: Pack Mule, life: 2, hand: 5}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, end: true}]
  expect: {1: {hand: 3}}

- name: Pianist
  seats:
    - {role: Sheriff, hand: [Saloon, Gatling, Duel]}
    - {role: Outlaw, accomplice: Pianist}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Saloon}
    - {seat: 1, play: Gatling}
    - {seat: 1, play: Duel, at: 3}
  expect: {2: {hand: 2}}

- name: Preacher
  seats: [{role: Sheriff, hand: [Duel]}, {role: Outlaw, accomplice: Preacher}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Duel, at: 2}]
  expect: {2: {life: 4}}

- name: Preacher trades a Duel, and no other card, for a life
  seats:
    - {role: Sheriff, accomplice: Preacher, life: 2, hand: [BANG!, Duel]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: Preacher}
    - {seat: 1, use: Preacher, illegal: true}
  expect: {1: {life: 3, hand: [BANG!]}}

- name: Prospector
  from: start
  seats:
    - {role: Sheriff, accomplice: Prospector, in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 2}]
  expect: {1: {life: 4}}

- name: Prospector draws when another plays Dynamite
  seats: [{role: Sheriff, hand: [Dynamite]}, {role: Outlaw, accomplice: Prospector}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Dynamite}]
  expect: {2: {hand: 2}}

- name: Sawbones
  seats:
    - {role: Sheriff, hand: [Gatling, BANG!]}
    - {role: Outlaw, accomplice: Sawbones, life: 3}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
    - {seat: 1, play: BANG!, at: 2}
  expect: {2: {life: 1, hand: 1}}

- name: Schoolteacher
  seats:
    - {role: Sheriff, hand: [General Store]}
    - {role: Outlaw}
    - {role: Outlaw, accomplice: Schoolteacher}
    - {role: Renegade}
  deck: [Beer, Duel]
  moves: [{seat: 1, play: General Store}]
  expect: {1: {hand: [Duel]}, 3: {hand: [Beer]}}

- name: Stable Hand
  seats:
    - {role: Sheriff, hand: [Cat Balou]}
    - {role: Outlaw, accomplice: Stable Hand, in_play: [Mustang, Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Cat Balou, at: 2}]
  expect: {2: {in_play: [Mustang]}}

- name: Stable Hand draws when another plays a Mustang
  seats: [{role: Sheriff, hand: [Mustang]}, {role: Outlaw, accomplice: Stable Hand}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Mustang}]
  expect: {2: {hand: 1}}

- name: Telegraphist
  from: start
  seats: [{role: Outlaw, accomplice: Telegraphist, in_play: [Jail]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: clubs}, {suit: hearts}]
  expect: {turn: 1}

- name: Telegraphist turns two cards for Dynamite
  from: start
  seats:
    - {role: Sheriff, accomplice: Telegraphist, in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 2}, {suit: hearts}]
  expect: {1: {life: 5}}

- name: Tracker
  seats:
    - {role: Sheriff, accomplice: Tracker, hand: [BANG!]}
    - {role: Outlaw, hand: [Missed!, Beer, Duel]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, use: Tracker}
  expect: {1: {hand: 1}, 2: {hand: 2}}

- name: Undertaker
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw, accomplice: Undertaker}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {3: {hand: 1}}
