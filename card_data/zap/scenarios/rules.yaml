# The rules of the game, one at a time. Run them with: cardforge test zap

- name: The Commander has one more heart than her Skill shows
  seats: [{role: Commander, character: Pilot}, {role: Alien, character: Gunner}, {role: Alien}, {role: Android}]
  expect: {1: {life: 4}, 2: {life: 4}}

- name: A turn draws two cards, allows one Zap, and ends with a card for each heart
  from: start
  seats: [{role: Commander, life: 2, hand: [Zap, Zap]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves:
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Zap, at: 2, illegal: true}
    - {seat: 1, end: true}
  expect: {1: {hand: 2}, 2: {life: 3}, turn: 2}

- name: Reach is 1, round both sides of the table
  seats: [{role: Commander, hand: [Zap]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves:
    - {seat: 1, play: Zap, at: 3, illegal: true}
    - {seat: 1, play: Zap, at: 4}
  expect: {4: {life: 3}}

- name: Only the living count for reach
  seats: [{role: Commander, hand: [Kick]}, {role: Alien, life: 0}, {role: Alien}, {role: Android}]
  moves: [{seat: 1, play: Kick, at: 3}]
  expect: {3: {life: 3}}

- name: A weapon extends Zaps only
  seats:
    - {role: Commander, hand: [Zap, Kick, Tractor Beam], in_play: [Pulse Pistol]}
    - {role: Alien}
    - {role: Alien, hand: [Cargo Pod]}
    - {role: Android}
  moves:
    - {seat: 1, play: Kick, at: 3, illegal: true}
    - {seat: 1, play: Tractor Beam, at: 3, illegal: true}
    - {seat: 1, play: Zap, at: 3}
  expect: {3: {life: 3}}

- name: A new weapon replaces the old, and Laser Katana lifts the limit
  seats:
    - {role: Commander, hand: [Laser Katana, Zap, Zap], in_play: [Rail Cannon]}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Laser Katana}
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Zap, at: 2}
  expect: {1: {in_play: [Laser Katana]}, 2: {life: 2}}

- name: Bionic Eye reaches one further with Zap, Kick and Tractor Beam
  seats:
    - {role: Commander, hand: [Zap, Kick, Tractor Beam], in_play: [Bionic Eye]}
    - {role: Alien}
    - {role: Alien, hand: [Cargo Pod]}
    - {role: Android}
  moves:
    - {seat: 1, play: Zap, at: 3}
    - {seat: 1, play: Kick, at: 3}
    - {seat: 1, play: Tractor Beam, at: 3}
  expect: {3: {life: 2, hand: 0}}

- name: Bionic Eye does not help others reach its owner
  seats: [{role: Commander, hand: [Zap]}, {role: Alien}, {role: Alien, in_play: [Bionic Eye]}, {role: Android}]
  moves: [{seat: 1, play: Zap, at: 3, illegal: true}]

- name: Bionic Leg keeps a neighbour off, unless they have a Bionic Eye
  seats:
    - {role: Commander, hand: [Zap, Kick, Tractor Beam, Bionic Eye], in_play: [Laser Katana]}
    - {role: Alien, in_play: [Bionic Leg]}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Zap, at: 2, illegal: true}
    - {seat: 1, play: Kick, at: 2, illegal: true}
    - {seat: 1, play: Tractor Beam, at: 2, illegal: true}
    - {seat: 1, play: Bionic Eye}
    - {seat: 1, play: Kick, at: 2}
  expect: {2: {life: 3}}

- name: Bionic Leg does not shorten its owner's reach
  seats: [{role: Commander, hand: [Kick], in_play: [Bionic Leg]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves: [{seat: 1, play: Kick, at: 2}]
  expect: {2: {life: 3}}

- name: A player has one Bionic Eye and one Bionic Leg at most
  seats:
    - {role: Commander, hand: [Bionic Eye, Bionic Leg], in_play: [Bionic Eye, Bionic Leg]}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Bionic Eye, illegal: true}
    - {seat: 1, play: Bionic Leg, illegal: true}

- name: An attack is answered out of turn, by a Shield's flip or a Dud
  seats:
    - {role: Commander, hand: [Zap, Kick]}
    - {role: Alien, hand: [Dud], in_play: [Shield]}
    - {role: Alien}
    - {role: Android}
  deck: [{mark: star}, {mark: {not: [star, radioactive]}}]
  moves:
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Kick, at: 2}
    - {seat: 2, play: Dud}
  expect: {2: {life: 4, hand: 0}, discard: 5}

- name: Four cards cost a discard
  seats:
    - {role: Commander, life: 1, hand: [Laser Drone, Moonrise, Sidekick, Black Hole, Dud, Dud, Dud]}
    - {role: Alien, life: 1}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Laser Drone, at: 3, pay: [Dud]}
    - {seat: 1, play: Moonrise, pay: [Dud]}
    - {seat: 1, play: Sidekick, at: 2, pay: [Dud]}
    - {seat: 1, play: Black Hole, illegal: true}
  expect: {1: {life: 3, hand: [Black Hole]}, 2: {life: 2}, 3: {life: 3}}

- name: A Cosmonaut keeps the last heart, and no other, out of turn
  seats:
    - {role: Commander, hand: [Zap, Kick]}
    - {role: Alien, life: 2, hand: [Cosmonaut]}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Zap, at: 2}
    - {seat: 2, play: Cosmonaut, illegal: true}
    - {seat: 1, play: Kick, at: 2}
    - {seat: 2, play: Cosmonaut}
  expect: {2: {life: 1, hand: 0}}

- name: With two players left Cosmonaut does nothing, but other healing works
  seats:
    - {role: Commander, life: 1, hand: [Cosmonaut, Moonrise, Sidekick, Space Bar, Dud, Dud]}
    - {role: Alien}
    - {role: Alien, life: 0}
    - {role: Android, life: 0}
  moves:
    - {seat: 1, play: Moonrise, pay: [Dud]}
    - {seat: 1, play: Sidekick, at: 1, pay: [Dud]}
    - {seat: 1, play: Space Bar}
    - {seat: 1, play: Cosmonaut}
  expect: {1: {life: 5, hand: 0}}

- name: With two players left a Cosmonaut does not heal or save
  seats:
    - {role: Commander, life: 1, hand: [Cosmonaut, Zap]}
    - {role: Alien, life: 1, hand: [Cosmonaut]}
    - {role: Alien, life: 0}
    - {role: Android, life: 0}
  moves:
    - {seat: 1, play: Cosmonaut}
    - {seat: 1, play: Zap, at: 2}
    - {seat: 2, play: Cosmonaut, illegal: true}
  expect: {1: {life: 1}, winners: [Commander]}

- name: Cargo Pod and Mother Lode draw two and three
  seats: [{role: Commander, hand: [Cargo Pod, Mother Lode]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves:
    - {seat: 1, play: Cargo Pod}
    - {seat: 1, play: Mother Lode}
  expect: {1: {hand: 5}}

- name: Zap and Kick earn three cards for an Alien
  seats: [{role: Commander, hand: [Zap, Kick]}, {role: Alien, life: 1}, {role: Alien, life: 1}, {role: Android}]
  moves:
    - {seat: 1, play: Zap, at: 2}
    - {seat: 1, play: Kick, at: 3}
  expect: {1: {hand: 6}}

- name: Laser Drone and Face Off earn them too
  seats:
    - {role: Commander, hand: [Laser Drone, Dud, Face Off]}
    - {role: Alien, life: 1}
    - {role: Alien, life: 1}
    - {role: Android}
  moves:
    - {seat: 1, play: Laser Drone, at: 3, pay: [Dud]}
    - {seat: 1, play: Face Off, at: 2}
  expect: {1: {hand: 6}}

- name: Solar Flare and Asteroid Field earn nothing
  seats:
    - {role: Commander, hand: [Solar Flare, Asteroid Field]}
    - {role: Alien, life: 1}
    - {role: Alien, life: 2}
    - {role: Android, hand: [Zap]}
  moves:
    - {seat: 1, play: Solar Flare}
    - {seat: 1, play: Asteroid Field}
    - {seat: 4, play: Zap}
  expect: {1: {hand: 0}, 2: {life: 0}, 3: {life: 0}, 4: {life: 3}}

- name: A Commander who kills a Human keeps only a Supernova
  seats:
    - {role: Commander, hand: [Zap, Dud], in_play: [Shield, Supernova]}
    - {role: Human, life: 1}
    - {role: Alien}
    - {role: Alien}
    - {role: Android}
  moves: [{seat: 1, play: Zap, at: 2}]
  expect: {1: {hand: 0, in_play: [Supernova]}}

- name: An empty deck is made anew from the discards
  from: start
  seats: [{role: Commander, hand: 93}, {role: Alien}, {role: Alien}, {role: Android}]
  discard: 3
  expect: {1: {hand: 95}, deck: 1, discard: 0}

- name: The Aliens win the moment that the Commander dies
  seats: [{role: Alien, hand: [Solar Flare]}, {role: Commander, life: 1}, {role: Alien}, {role: Android}]
  moves: [{seat: 1, play: Solar Flare}]
  expect: {3: {life: 4}, winners: [Alien]}

- name: The Commander and the Humans win when the others are dead
  seats:
    - {role: Commander, hand: [Zap]}
    - {role: Human}
    - {role: Alien, life: 0}
    - {role: Alien, life: 0}
    - {role: Android, life: 1}
  moves: [{seat: 1, play: Zap, at: 5}]
  expect: {winners: [Commander, Human]}

- name: The Android wins by killing the Commander last
  seats: [{role: Android, hand: [Zap]}, {role: Alien, life: 0}, {role: Alien, life: 0}, {role: Commander, life: 1}]
  moves: [{seat: 1, play: Zap, at: 4}]
  expect: {winners: [Android]}

- name: Tractor Beam takes a Supernova or a hand card, which can be played at once
  seats:
    - {role: Commander, hand: [Tractor Beam, Tractor Beam]}
    - {role: Alien, hand: [Kick], in_play: [Supernova]}
    - {role: Alien}
    - {role: Android}
  moves:
    - {seat: 1, play: Tractor Beam, at: 2, take: Supernova}
    - {seat: 1, play: Tractor Beam, at: 2}
    - {seat: 1, play: Kick, at: 2}
  expect: {1: {hand: [Supernova]}, 2: {life: 3, hand: 0, in_play: 0}}

- name: Vaporize reaches anyone
  seats: [{role: Commander, hand: [Vaporize]}, {role: Alien}, {role: Alien, in_play: [Bionic Leg]}, {role: Android}]
  moves: [{seat: 1, play: Vaporize, at: 3}]
  expect: {3: {in_play: 0}}

- name: Black Hole takes a card from each other player, from the left
  seats:
    - {role: Commander, hand: [Black Hole, Dud, Zap]}
    - {role: Alien, hand: [Kick], in_play: [Shield]}
    - {role: Alien, hand: [Kick], in_play: [Shield]}
    - {role: Android}
  moves: [{seat: 1, play: Black Hole, pay: [Dud], take: [Shield, hand]}]
  expect: {1: {hand: [Zap]}, 2: {hand: 1, in_play: 0}, 3: {hand: 0, in_play: 1}}

- name: Supply Raid gives each living player a card, going left
  seats: [{role: Commander, hand: [Supply Raid]}, {role: Alien}, {role: Alien, life: 0}, {role: Android}]
  deck: [Dud, Kick, Shield]
  moves:
    - {seat: 1, play: Supply Raid, pick: Shield}
    - {seat: 2, pick: Kick}
  expect: {1: {hand: [Shield]}, 2: {hand: [Kick]}, 4: {hand: [Dud]}}

- name: Face Off is at any reach, and whoever is unwilling to discard loses
  seats:
    - {role: Commander, hand: [Face Off, Zap, Zap]}
    - {role: Alien}
    - {role: Alien, hand: [Zap, Zap]}
    - {role: Android}
  moves:
    - {seat: 1, play: Face Off, at: 3}
    - {seat: 3, play: Zap}
    - {seat: 1, play: Zap}
    - {seat: 3, play: Zap}
  expect: {1: {life: 4, hand: [Zap]}, 3: {life: 4}}

- name: Supernova is played on oneself
  seats: [{role: Commander, hand: [Supernova]}, {role: Alien}, {role: Alien}, {role: Android}]
  moves:
    - {seat: 1, play: Supernova, at: 2, illegal: true}
    - {seat: 1, play: Supernova}
  expect: {1: {in_play: [Supernova]}}

- name: Supernova explodes on a radioactive card, and is nobody's kill
  from: start
  seats: [{role: Alien, life: 3, in_play: [Supernova]}, {role: Commander}, {role: Alien}, {role: Android}]
  deck: [{mark: radioactive}]
  expect: {1: {life: 0}, 2: {hand: 2, in_play: 0}}

- name: Supernova is flipped before Containment, and otherwise passes left
  from: start
  seats: [{role: Commander, in_play: [Containment, Supernova]}, {role: Alien}, {role: Alien}, {role: Android}]
  deck: [{mark: {not: [star, radioactive]}}, {mark: star}]
  expect: {1: {life: 5, hand: 2, in_play: 0}, 2: {in_play: [Supernova]}}

- name: Containment goes on another player, and without a star costs a turn
  seats: [{role: Alien, hand: [Containment]}, {role: Commander}, {role: Alien}, {role: Android}]
  deck: [{mark: {not: [star, radioactive]}}]
  moves:
    - {seat: 1, play: Containment, at: 1, illegal: true}
    - {seat: 1, play: Containment, at: 2}
    - {seat: 1, end: true}
  expect: {2: {hand: 0, in_play: 0}, turn: 3}
