# Rulings that players often ask about. Run them with: cardforge test bang

# Shots and distance

- name: A Barrel that fails still allows a Missed!
  seats:
    - {role: Sheriff, hand: [BANG!, BANG!]}
    - {role: Outlaw, hand: [Missed!], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{name: General Store, suit: clubs}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: BANG!, at: 4, illegal: true}
  expect:
    2: {life: 4, hand: 0, in_play: [Barrel]}
    discard: [BANG!, General Store, Missed!]

- name: Against Slab, a lucky Barrel leaves one Missed! to find
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, hand: [Missed!, Missed!], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Beer, Beer]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 2, play: Missed!, illegal: true}
  expect:
    2: {life: 4, hand: 1}
    discard: [BANG!, Beer, Missed!]

- name: Against Slab, an unlucky Barrel leaves two
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, hand: [Missed!, Missed!], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: clubs}, {suit: hearts}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 2, play: Missed!}
  expect:
    2: {life: 4, hand: 0}

- name: Jourdonnais with a Barrel checks twice
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Jourdonnais, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Stagecoach, Beer]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect:
    2: {life: 4}
    discard: [BANG!, Stagecoach, Beer]

- name: Jourdonnais makes no second check after a heart
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Jourdonnais, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Beer, Stagecoach]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect:
    2: {life: 4}
    discard: [BANG!, Beer]

- name: Gatling is not the turn's BANG!
  seats: [{role: Sheriff, hand: [Gatling, BANG!]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: Gatling}
    - {seat: 1, play: BANG!, at: 2}
  expect: {1: {life: 5}, 2: {life: 2}, 3: {life: 3}, 4: {life: 3}}

- name: A weapon does not extend Panic!, but a Scope does
  seats:
    - {role: Sheriff, hand: [Panic!, Scope], in_play: [Winchester]}
    - {role: Outlaw}
    - {role: Outlaw, hand: [Beer]}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Panic!, at: 3, illegal: true}
    - {seat: 1, play: Scope}
    - {seat: 1, play: Panic!, at: 3}
  expect: {1: {hand: [Beer]}, 3: {hand: 0}}

- name: Rose Doolan's Panic! reaches two seats
  seats:
    - {role: Sheriff, character: Rose Doolan, hand: [Panic!]}
    - {role: Outlaw}
    - {role: Outlaw, hand: [Beer]}
    - {role: Renegade}
  moves: [{seat: 1, play: Panic!, at: 3}]
  expect: {1: {hand: [Beer]}}

- name: Paul Regret on a Mustang is 3 from his neighbour, who is 1 from him
  seats:
    - {role: Sheriff, hand: [BANG!, Remington], in_play: [Schofield]}
    - {role: Outlaw, character: Paul Regret, hand: [BANG!], in_play: [Mustang]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2, illegal: true}
    - {seat: 1, play: Remington}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: BANG!, at: 1}
  expect: {1: {life: 4, in_play: [Remington]}, 2: {life: 2}}

- name: Calamity Janet's Missed! uses up her BANG! for the turn
  seats:
    - {role: Sheriff, character: Calamity Janet, hand: [Missed!, BANG!]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Missed!, at: 2}
    - {seat: 1, play: BANG!, at: 2, illegal: true}
  expect: {1: {hand: [BANG!]}, 2: {life: 3}}

- name: Only a BANG! answers Indians!, and it may be kept
  seats:
    - {role: Sheriff, hand: [Indians!]}
    - {role: Outlaw, hand: [Missed!, BANG!], in_play: [Barrel]}
    - {role: Outlaw, hand: [Missed!, BANG!], in_play: [Barrel]}
    - {role: Renegade}
  deck: [{suit: hearts}, {suit: hearts}]
  moves:
    - {seat: 1, play: Indians!}
    - {seat: 2, play: Barrel, illegal: true}
    - {seat: 2, play: Missed!, illegal: true}
    - {seat: 2, play: BANG!}
  expect: {2: {life: 4, hand: [Missed!]}, 3: {life: 3, hand: 2}}

# Duels

- name: The cards given up in a Duel are not the turn's BANG!
  seats:
    - {role: Sheriff, hand: [Duel, BANG!, BANG!]}
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: BANG!}
    - {seat: 1, play: BANG!, at: 2}
  expect: {1: {life: 5, hand: 0}, 2: {life: 2}}

- name: An Outlaw who dies in their own Duel earns nobody a reward
  seats:
    - {role: Outlaw, life: 1, hand: [Duel]}
    - {role: Outlaw}
    - {role: Sheriff, hand: [BANG!]}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 3}
    - {seat: 3, play: BANG!}
  expect: {1: {life: 0}, 3: {hand: 0}, turn: 2}

- name: Suzy Lafayette draws only after a Duel
  seats:
    - {role: Sheriff, hand: [Duel, BANG!]}
    - {role: Outlaw, character: Suzy Lafayette, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [BANG!]
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: BANG!}
    - {seat: 2, play: BANG!, illegal: true}
  expect: {2: {life: 3, hand: [BANG!]}}

- name: El Gringo takes nothing when he loses his own Duel
  seats:
    - {role: Sheriff, character: El Gringo, hand: [Duel]}
    - {role: Outlaw, hand: [BANG!, Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
  expect: {1: {life: 3, hand: 0}, 2: {hand: [Beer]}}

# Life

- name: With two players left, Beer can be played but heals nothing
  seats: [{role: Sheriff, life: 2, hand: [Beer]}, {role: Outlaw, life: 0}, {role: Outlaw, life: 0}, {role: Renegade}]
  moves: [{seat: 1, play: Beer}]
  expect: {1: {life: 2, hand: 0}}

- name: Beer cannot answer a hit that is not fatal
  seats: [{role: Sheriff, hand: [BANG!]}, {role: Outlaw, life: 3, hand: [Beer]}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer, illegal: true}
  expect: {2: {life: 2, hand: [Beer]}}

- name: Two Beers survive Dynamite on 2 life
  from: start
  seats:
    - {role: Outlaw, life: 2, hand: [Beer, Beer], in_play: [Dynamite]}
    - {role: Sheriff}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 5}]
  moves:
    - {seat: 1, play: Beer}
    - {seat: 1, play: Beer}
  expect: {1: {life: 1, hand: 2, in_play: 0}}

- name: Sid Ketchum can trade two cards to survive in another's turn
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Sid Ketchum, life: 1, hand: [Duel, Scope]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, use: Sid Ketchum, pay: [Duel, Scope]}
  expect: {2: {life: 1, hand: 0}}

- name: Bart Cassidy does not draw for a fatal hit
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Renegade, character: Bart Cassidy, life: 1}
    - {role: Outlaw}
    - {role: Outlaw}
  deck: [Beer]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer, illegal: true}
  expect: {2: {life: 0, hand: 0}, discard: [BANG!]}

# Dynamite and Jail

- name: Dynamite is checked before Jail, and moves on even if the turn is lost
  from: start
  seats: [{role: Outlaw, in_play: [Jail, Dynamite]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: hearts}, {suit: spades, rank: 5}, {suit: clubs}]
  expect: {1: {life: 4, hand: 0, in_play: 0}, 3: {in_play: [Dynamite]}, turn: 2}

- name: No card is turned for the Jail of a player whom Dynamite eliminates
  from: start
  seats: [{role: Renegade, life: 3, in_play: [Jail, Dynamite]}, {role: Sheriff}, {role: Outlaw}, {role: Outlaw}]
  deck: [{suit: spades, rank: 5}, Saloon, Gatling]
  expect: {1: {life: 0}, 2: {hand: [Saloon, Gatling]}}

- name: Nobody is rewarded when Dynamite eliminates an Outlaw
  seats: [{role: Sheriff, hand: [Dynamite]}, {role: Outlaw}, {role: Renegade}, {role: Outlaw, life: 1}]
  # Each player draws two cards. The Sheriff's check comes in the second round.
  deck: [any, any, any, any, any, any, {suit: hearts}, any, any, {suit: hearts}, any, any, {suit: hearts}, any, any,
         {suit: spades, rank: 5}]
  moves:
    - {seat: 1, play: Dynamite}
    - {seat: 4, end: true}
    - {seat: 3, end: true}
  expect: {1: {hand: 4}, 4: {life: 0}, turn: 1}

- name: A jailed player can be shot, can answer, and loses the Jail after one check
  seats:
    - {role: Sheriff, character: Willy the Kid, hand: [BANG!, BANG!]}
    - {role: Outlaw, life: 1, hand: [Missed!, Beer], in_play: [Jail]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: clubs}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
    - {seat: 1, end: true}
  expect: {2: {life: 1, hand: 0, in_play: 0}, turn: 3}

- name: Lucky Duke turns two cards, picks one and discards both
  from: start
  seats: [{role: Outlaw, character: Lucky Duke, in_play: [Jail]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  deck: [Stagecoach, Beer]
  moves: [{seat: 1, pick: Beer}]
  expect: {1: {hand: 2}, discard: [Stagecoach, Beer, Jail], turn: 1}

# Elimination and winning

- name: Gatling and Indians! earn the reward for an Outlaw
  seats:
    - {role: Sheriff, hand: [Gatling, Indians!]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw, life: 2}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
    - {seat: 1, play: Indians!}
  expect: {1: {hand: 6}, winners: []}

- name: A Sheriff who eliminates a Deputy discards everything
  seats:
    - {role: Sheriff, hand: [BANG!, Beer], in_play: [Mustang, Volcanic]}
    - {role: Deputy, life: 1}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 0, in_play: 0}}

- name: As the Sheriff, Vulture Sam discards the Deputy's cards too
  seats:
    - {role: Sheriff, character: Vulture Sam, hand: [BANG!, Beer]}
    - {role: Deputy, life: 1, hand: [Duel], in_play: [Scope]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 0, in_play: 0}, discard: [BANG!, Beer, Duel, Scope]}

- name: The Outlaws win from the grave if the Sheriff falls before the Deputy
  seats:
    - {role: Renegade, hand: [BANG!]}
    - {role: Sheriff, life: 1}
    - {role: Deputy}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [Outlaw]}

- name: The Renegade wins whoever's card fells the Sheriff last
  seats:
    - {role: Sheriff, life: 1, hand: [Duel]}
    - {role: Renegade, hand: [BANG!]}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
  expect: {winners: [Renegade]}
