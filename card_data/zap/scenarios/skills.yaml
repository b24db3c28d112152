# What each Skill does.

- name: Acrobat
  seats:
    - {role: Commander, hand: [Zap]}
    - {role: Alien, character: Acrobat, hand: [Dud]}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Zap, at: 2}
    - {seat: 2, play: Dud}
  expect: {2: {hand: 1}}

- name: Botanist, after a turn with no attack
  seats:
    - {role: Commander, character: Botanist, life: 1, hand: [Cargo Pod]}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Cargo Pod}
    - {seat: 1, end: true}
  expect: {1: {life: 2, hand: 2}}

- name: Botanist, after an attack
  seats: [{role: Commander, character: Botanist, life: 1, hand: [Kick]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves:
    - {seat: 1, play: Kick, at: 2}
    - {seat: 1, end: true}
  expect: {1: {life: 1}}

- name: Brawler
  seats: [{role: Commander, character: Brawler, hand: [Zap, Zap]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves:
    - {seat: 1, play: Zap, as: Kick, at: 2}
    - {seat: 1, play: Zap, as: Zap, at: 2}
  expect: {2: {life: 2}}

- name: Engineer
  seats:
    - {role: Commander, character: Engineer, hand: [Shield, Bionic Eye]}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Shield}
    - {seat: 1, play: Bionic Eye}
  expect: {1: {hand: 1}}

- name: Gambler, on a star
  from: start
  seats: [{role: Commander, character: Gambler}, {role: Alien}, {role: Alien}, {role: Android}]
  deck: [{mark: star}]
  expect: {1: {hand: 4}}

- name: Gambler, on a radioactive card
  from: start
  seats: [{role: Commander, character: Gambler}, {role: Alien}, {role: Alien}, {role: Android}]
  deck: [{mark: radioactive}]
  expect: {1: {hand: 1}}

- name: Gunner
  seats: [{role: Commander, character: Gunner, hand: [Zap, Zap, Zap]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves:
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Zap, at: 2, illegal: true}
  expect: {2: {life: 2}}

- name: Hacker
  seats:
    - {role: Commander, character: Hacker, hand: [Zap]}
    - {role: Alien, in_play: [Shield, Bionic Leg]}
    - {role: Alien}
    - {role: Android}
  deck: [{mark: star}]
  moves: [{seat: 1, play: Zap, at: 2}]
  expect: {2: {life: 3}}

- name: Medic
  seats: [{role: Commander, character: Medic, hand: 2}, {role: Alien}, {role: Alien, life: 1}, {role: Android}]
  moves: [{seat: 1, use: Medic, at: 3}]
  expect: {1: {hand: 0}, 3: {life: 2}}

- name: Navigator
  from: start
  seats: [{role: Commander, character: Navigator}, {role: Alien}, {role: Alien}, {role: Android}]
  deck: [Dud, Kick, Shield]
  moves: [{seat: 1, pick: [Kick, Shield]}]
  expect: {1: {hand: [Kick, Shield]}}

- name: Physicist
  seats:
    - {role: Commander, hand: [Zap]}
    - {role: Alien, character: Physicist, life: 3, in_play: [Shield]}
    - {role: Alien}
    - {role: Android}
  deck: [{mark: {not: [star, radioactive]}}, {mark: star}]
  moves: [{seat: 1, play: Zap, at: 2}]
  expect: {2: {life: 3}}

- name: Pilot
  seats: [{role: Commander, hand: [Zap]}, {role: Alien, character: Pilot}, {role: Alien}, {role: Android}]
  moves: [{seat: 1, play: Zap, at: 2, illegal: true}]

- name: Quartermaster
  from: start
  seats: [{role: Commander, character: Quartermaster}, {role: Alien}, {role: Alien}, {role: Android}]
  expect: {1: {hand: 3}}

- name: Scavenger
  seats:
    - {role: Commander, hand: [Zap]}
    - {role: Alien, life: 1, hand: [Kick], in_play: [Bionic Eye]}
    - {role: Alien, character: Scavenger}
    - {role: Android}
  moves: [{seat: 1, play: Zap, at: 2}]
  expect: {3: {hand: [Kick, Bionic Eye]}}

- name: Sharpshooter
  seats: [{role: Commander, character: Sharpshooter, hand: [Kick]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves: [{seat: 1, play: Kick, at: 3}]
  expect: {3: {life: 3}}

- name: Smuggler
  seats:
    - {role: Commander, character: Smuggler, life: 1, hand: [Laser Drone, Dud, Dud, Dud]}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Laser Drone, at: 3}
    - {seat: 1, end: true}
  expect: {1: {hand: 3}}

- name: Spy
  from: start
  seats: [{role: Commander, character: Spy}, {role: Alien}, {role: Alien, hand: [Dud, Kick]}, {role: Android}]
  deck: [Shield]
  moves: [{seat: 1, use: Spy, at: 3, take: Kick}]
  expect: {1: {hand: [Kick, Shield]}, 3: {hand: [Dud]}}
