# What the cards and the characters do, where no ruling shows it.

- name: Dodge and Bible stop a shot and draw a card
  seats:
    - {role: Sheriff, hand: [BANG!, Punch]}
    - {role: Outlaw, hand: [Dodge], in_play: [Bible]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Dodge}
    - {seat: 1, play: Punch, at: 2}
    - {seat: 2, play: Bible}
  expect: {2: {life: 4, hand: 2, in_play: 0}}

- name: A green miss does not work from the hand
  seats: [{role: Sheriff, hand: [BANG!]}, {role: Outlaw, hand: [Ten Gallon Hat]}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Ten Gallon Hat, illegal: true}
  expect: {2: {life: 3}}

- name: Brawl costs a card, and takes one from each other player
  seats:
    - {role: Sheriff, hand: [Brawl, Beer]}
    - {role: Outlaw, hand: [Duel], in_play: [Barrel]}
    - {role: Outlaw, hand: [Jail], in_play: [Scope]}
    - {role: Renegade}
  moves: [{seat: 1, play: Brawl, pay: [Beer], take: [Barrel, hand]}]
  expect: {1: {hand: 0}, 2: {hand: 1, in_play: 0}, 3: {hand: 0, in_play: 1}}

- name: Rag Time, Conestoga and Can Can reach anyone
  seats:
    - {role: Sheriff, hand: [Rag Time, Beer], in_play: [Conestoga, Can Can]}
    - {role: Outlaw}
    - {role: Outlaw, in_play: [Mustang, Barrel, Scope]}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Rag Time, at: 3, take: Barrel}
    - {seat: 1, play: Conestoga, at: 3, take: Scope}
    - {seat: 1, play: Can Can, at: 3}
  expect: {1: {hand: [Barrel, Scope]}, 3: {in_play: 0}}

- name: Whisky heals 2, even with two players left
  seats:
    - {role: Sheriff, life: 1, hand: [Whisky, Duel]}
    - {role: Outlaw}
    - {role: Outlaw, life: 0}
    - {role: Renegade, life: 0}
  moves: [{seat: 1, play: Whisky}]
  expect: {1: {life: 3, hand: 0}}

- name: Pony Express draws three
  seats: [{role: Sheriff, in_play: [Pony Express]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Pony Express}]
  expect: {1: {hand: 3, in_play: 0}}

- name: Hideout adds to Mustang, and Binocular to Scope
  seats:
    - {role: Sheriff, hand: [Punch, Binocular], in_play: [Scope, Winchester]}
    - {role: Outlaw, in_play: [Mustang, Hideout]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Punch, at: 2, illegal: true}
    - {seat: 1, play: Binocular}
    - {seat: 1, play: Punch, at: 2}
  expect: {2: {life: 3}}

- name: Of three players, one who eliminates their own target wins
  seats: [{role: Deputy, hand: [BANG!]}, {role: Renegade, life: 1}, {role: Outlaw}]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [Deputy]}

- name: Of two Renegades, only the survivor wins
  seats: [{role: Renegade, hand: [BANG!]}, {role: Sheriff, life: 1}, {role: Renegade, life: 0}]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [1]}

- name: Diamonds do nothing to Apache Kid
  seats:
    - {role: Sheriff, hand: [{name: BANG!, suit: diamonds}, Indians!], in_play: [Conestoga]}
    - {role: Outlaw, character: Apache Kid, in_play: [Scope]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: Indians!}
    - {seat: 1, play: Conestoga, at: 2}
  expect: {2: {life: 3, in_play: [Scope]}, 3: {life: 3}}

- name: Apache Kid has to fight a Duel of diamonds
  seats:
    - {role: Sheriff, hand: [{name: Duel, suit: diamonds}]}
    - {role: Outlaw, character: Apache Kid}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Duel, at: 2}]
  expect: {2: {life: 2}}

- name: Doc Holyday cannot hit Apache Kid by paying two diamonds
  seats:
    - {role: Sheriff, character: Doc Holyday, hand: [Indians!, Indians!]}
    - {role: Outlaw, character: Apache Kid}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, use: Doc Holyday, at: 2}]
  expect: {1: {hand: 0}, 2: {life: 3}}

- name: Bill Noface draws one card, and one for each wound
  from: start
  seats: [{role: Sheriff, character: Bill Noface, life: 2}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  expect: {1: {hand: 4}}

- name: Chuck Wengam trades life for cards, but not his last
  seats: [{role: Sheriff, character: Chuck Wengam, life: 3}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, use: Chuck Wengam}
    - {seat: 1, use: Chuck Wengam}
    - {seat: 1, use: Chuck Wengam, illegal: true}
  expect: {1: {life: 1, hand: 4}}

- name: Elena Fuente stops a shot with any card, but not Indians!
  seats:
    - {role: Sheriff, hand: [BANG!, Indians!]}
    - {role: Outlaw, character: Elena Fuente, hand: [Scope, Jail]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Scope}
    - {seat: 1, play: Indians!}
    - {seat: 2, play: Jail, illegal: true}
  expect: {2: {life: 2, hand: [Jail]}}

- name: Greg Digger heals 2 when another is eliminated
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw, character: Greg Digger, life: 1}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {3: {life: 3}}

- name: José Delgado trades blue cards, twice a turn
  seats:
    - {role: Sheriff, character: José Delgado, hand: [Beer, Scope, Jail, Barrel]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: José Delgado, pay: [Beer], illegal: true}
    - {seat: 1, use: José Delgado, pay: [Jail]}
    - {seat: 1, use: José Delgado, pay: [Scope]}
    - {seat: 1, use: José Delgado, pay: [Barrel], illegal: true}
  expect: {1: {hand: 6}}

- name: Molly Stark draws for a hand card, but not for a green one or a stolen one
  seats:
    - {role: Sheriff, hand: [BANG!, Punch, Panic!]}
    - {role: Outlaw, character: Molly Stark, hand: [Missed!], in_play: [Sombrero]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Beer]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Punch, at: 2}
    - {seat: 2, play: Sombrero}
    - {seat: 1, play: Panic!, at: 2}
  expect: {1: {hand: [Beer]}, 2: {life: 4, hand: 0}}

- name: Pat Brennan takes a card in play instead of drawing
  from: start
  seats:
    - {role: Sheriff, character: Pat Brennan}
    - {role: Outlaw}
    - {role: Outlaw, in_play: [Mustang, Knife]}
    - {role: Renegade}
  moves: [{seat: 1, use: Pat Brennan, at: 3, take: Knife}]
  expect: {1: {hand: [Knife]}, 3: {in_play: [Mustang]}}

- name: Pixie Pete draws three
  from: start
  seats: [{role: Sheriff, character: Pixie Pete}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  expect: {1: {hand: 3}}

- name: Sean Mallory keeps ten cards
  seats: [{role: Sheriff, character: Sean Mallory, hand: 12}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, end: true}]
  expect: {1: {hand: 10}}

- name: Vera Custer draws as the character that she has just borrowed
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer}
    - {role: Outlaw, character: Bart Cassidy}
    - {role: Outlaw, character: Pixie Pete}
    - {role: Renegade}
  moves: [{seat: 1, use: Vera Custer, at: 3}]
  expect: {1: {hand: 3}}
