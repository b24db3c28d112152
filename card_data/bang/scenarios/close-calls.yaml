# Close calls: what happens when two rules meet, or when their order matters.

- name: Suzy Lafayette, saved by her last Beer, draws
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Suzy Lafayette, life: 1, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Duel]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
  expect: {2: {life: 1, hand: [Duel]}}

- name: Suzy Lafayette's last Panic! refills her hand by itself
  seats:
    - {role: Sheriff, character: Suzy Lafayette, hand: [Panic!]}
    - {role: Outlaw, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Panic!, at: 2}
  expect: {1: {hand: [Beer]}, 2: {hand: 0}}

- name: El Gringo takes his card before his attacker can play it
  seats:
    - {role: Sheriff, hand: [BANG!, Gatling]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: Gatling, illegal: true}
  expect: {1: {hand: 0}, 2: {life: 2, hand: [Gatling]}}

- name: El Gringo, saved by a Beer, still takes a card
  seats:
    - {role: Sheriff, hand: [BANG!, Duel]}
    - {role: Outlaw, character: El Gringo, life: 1, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
  expect: {1: {hand: 0}, 2: {life: 1, hand: [Duel]}}

- name: El Gringo cannot be saved by the Beer in his attacker's hand
  seats:
    - {role: Sheriff, hand: [BANG!, Beer]}
    - {role: Renegade, character: El Gringo, life: 1}
    - {role: Outlaw}
    - {role: Outlaw}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer, illegal: true}
  expect: {1: {hand: [Beer]}, 2: {life: 0}}

- name: El Gringo takes nothing from an empty hand, not even a card in play
  seats:
    - {role: Sheriff, hand: [BANG!], in_play: [Scope]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
  expect: {1: {in_play: [Scope]}, 2: {life: 2, hand: 0}}

- name: El Gringo cannot take the reward that a Gatling earns later
  seats:
    - {role: Sheriff, hand: [Gatling]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw, life: 1}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
  expect: {1: {hand: 3}, 2: {hand: 0}}

- name: A Sheriff's Gatling that fells an Outlaw and then a Deputy leaves him nothing
  seats:
    - {role: Sheriff, hand: [Gatling], in_play: [Mustang]}
    - {role: Outlaw, life: 1}
    - {role: Deputy, life: 1}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
  expect: {1: {hand: 0, in_play: []}}

- name: A Sheriff's Gatling that fells a Deputy and then an Outlaw leaves him the reward
  seats:
    - {role: Sheriff, hand: [Gatling, Beer], in_play: [Mustang]}
    - {role: Deputy, life: 1}
    - {role: Outlaw, life: 1}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
  expect: {1: {hand: 3, in_play: []}}

- name: Vulture Sam can stop a Gatling with the Missed! of its first victim
  seats:
    - {role: Sheriff, hand: [Gatling]}
    - {role: Outlaw, life: 1, hand: [Missed!]}
    - {role: Outlaw, character: Vulture Sam}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
    - {seat: 3, play: Missed!}
  expect: {2: {life: 0}, 3: {life: 4, hand: 0}}

- name: Vulture Sam inherits a Dynamite and a Jail into his hand
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1, in_play: [Dynamite, Jail]}
    - {role: Outlaw, character: Vulture Sam}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
  expect: {3: {hand: [Dynamite, Jail], in_play: []}}

- name: An elimination brings the next seat into range at once
  seats:
    - {role: Sheriff, hand: [BANG!, BANG!], in_play: [Volcanic]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw}
    - {role: Renegade}
    - {role: Deputy}
  moves:
    - {seat: 1, play: BANG!, at: 3, illegal: true}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: BANG!, at: 3}
  expect: {3: {life: 3}}

- name: A stolen Volcanic has to be laid before it lifts the limit
  seats:
    - {role: Sheriff, hand: [BANG!, BANG!, Panic!]}
    - {role: Outlaw, in_play: [Volcanic]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: Panic!, at: 2}
    - {seat: 1, play: BANG!, at: 2, illegal: true}
    - {seat: 1, play: Volcanic}
    - {seat: 1, play: BANG!, at: 2}
  expect: {2: {life: 2}, 1: {in_play: [Volcanic]}}

- name: A Schofield cannot replace a Schofield, unless another weapon comes between
  seats:
    - {role: Sheriff, hand: [Schofield, Remington], in_play: [Schofield]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Schofield, illegal: true}
    - {seat: 1, play: Remington}
    - {seat: 1, play: Schofield}
  expect: {1: {hand: 0, in_play: [Schofield]}}

- name: A second Missed! cannot be thrown after the first has worked
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, hand: [Missed!, Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 2, play: Missed!, illegal: true}
  expect: {2: {life: 4, hand: 1}}

- name: Slab needs only one BANG! from each in his Duel and his Indians!
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [Duel, Indians!]}
    - {role: Outlaw, hand: [BANG!, BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: Indians!}
    - {seat: 2, play: BANG!}
  expect: {1: {life: 4}, 2: {life: 4, hand: 0}}

- name: Lucky Duke's two hearts are one miss against Slab
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, character: Lucky Duke, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}, {suit: hearts}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
  expect: {2: {life: 3}}

- name: Dynamite explodes on Lucky Duke if both his cards set it off
  from: start
  seats:
    - {role: Sheriff, character: Lucky Duke, in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 5}, {suit: spades, rank: 9}]
  expect: {1: {life: 2, hand: 2, in_play: []}}

- name: Bart Cassidy, saved from Dynamite by a Beer, draws three
  from: start
  seats:
    - {role: Sheriff, character: Bart Cassidy, life: 3, hand: [Beer], in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 5}]
  moves:
    - {seat: 1, play: Beer}
  expect: {1: {life: 1, hand: 5}}

- name: Pedro Ramirez can take the Dynamite that hurt him
  from: start
  seats:
    - {role: Sheriff, character: Pedro Ramirez, in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 5}, Beer]
  moves:
    - {seat: 1, use: Pedro Ramirez}
  expect: {1: {life: 2, hand: [Dynamite, Beer]}}

- name: Jesse Jones robs El Gringo without reprisal, at any distance
  from: start
  seats:
    - {role: Sheriff, character: Jesse Jones}
    - {role: Outlaw}
    - {role: Outlaw, character: El Gringo, hand: [Duel], in_play: [Mustang]}
    - {role: Renegade}
  deck: [Beer]
  moves:
    - {seat: 1, use: Jesse Jones, at: 3}
  expect: {1: {hand: [Duel, Beer]}, 3: {hand: 0}}

- name: Black Jack's check is not his second card
  from: start
  seats:
    - {role: Outlaw, character: Black Jack, in_play: [Jail]}
    - {role: Sheriff}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}, {suit: hearts}, {suit: clubs}]
  expect: {1: {hand: 2, in_play: []}}

- name: Sid Ketchum survives a Duel of his own
  seats:
    - {role: Sheriff, character: Sid Ketchum, life: 1, hand: [Duel, Jail, Jail]}
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, use: Sid Ketchum, pay: [Jail, Jail]}
  expect: {1: {life: 1, hand: 0}}

- name: A Deputy who fells the Sheriff hands the Outlaws the win
  seats:
    - {role: Deputy, hand: [Indians!]}
    - {role: Sheriff, life: 1}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Renegade, life: 0}
  moves:
    - {seat: 1, play: Indians!}
  expect: {winners: [Outlaw]}

- name: The law wins when Dynamite takes the last Outlaw
  from: start
  seats:
    - {role: Outlaw, life: 3, in_play: [Dynamite]}
    - {role: Sheriff}
    - {role: Outlaw, life: 0}
    - {role: Renegade, life: 0}
    - {role: Deputy}
  deck: [{suit: spades, rank: 5}]
  expect: {winners: [Sheriff, Deputy]}

- name: A Renegade's Gatling that fells the Sheriff last wins
  seats:
    - {role: Renegade, hand: [Gatling]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw, life: 1}
    - {role: Sheriff, life: 1}
  moves:
    - {seat: 1, play: Gatling}
  expect: {winners: [Renegade]}

- name: Calamity Janet gives up a Missed! in her own Duel after her BANG!
  seats:
    - {role: Sheriff, character: Calamity Janet, hand: [BANG!, Duel, Missed!]}
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 4}
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: Missed!}
  expect: {1: {life: 5, hand: 0}, 2: {life: 3}}

- name: Once a Beer has saved a player, it is too late for a Missed!
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Missed!, Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
    - {seat: 2, play: Missed!, illegal: true}
  expect: {2: {life: 1, hand: [Missed!]}}

- name: A Barrel cannot be checked twice for one shot
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: clubs}, {suit: hearts}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Barrel}
    - {seat: 2, play: Barrel, illegal: true}
  expect: {2: {life: 3}}
