# Questions that come up at the table, answered from the rulebook and the cards.

- name: A Barrel that succeeds keeps the Missed! in hand
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, hand: [Missed!], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Missed!, illegal: true}]
  expect: {2: {life: 4, hand: [Missed!]}}

- name: Each target of a Gatling answers for itself
  seats:
    - {role: Sheriff, hand: [Gatling]}
    - {role: Outlaw, hand: [Missed!]}
    - {role: Outlaw, in_play: [Barrel]}
    - {role: Renegade, hand: [Missed!], in_play: [Mustang]}
    - {role: Deputy, character: Jourdonnais}
  deck: [{suit: hearts}, {suit: spades}]
  moves: [{seat: 1, play: Gatling}, {seat: 4, play: Missed!}]
  expect: {1: {life: 5}, 2: {life: 3, hand: 1}, 3: {life: 4}, 4: {life: 4, hand: 0}, 5: {life: 3}}

- name: One Missed! stops Slab's Gatling
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [Gatling]}
    - {role: Outlaw, hand: [Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Gatling}, {seat: 2, play: Missed!}]
  expect: {2: {life: 4}, 3: {life: 3}}

- name: Jourdonnais and his Barrel can stop Slab between them
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, character: Jourdonnais, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}, {suit: hearts}]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, use: Jourdonnais}, {seat: 2, play: Barrel}]
  expect: {2: {life: 4}}

- name: A Barrel is tried only once against Slab
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}, {suit: hearts}]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Barrel}, {seat: 2, play: Barrel, illegal: true}]
  expect: {2: {life: 3}}

- name: Calamity Janet stops Slab with a BANG! and a Missed!
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, character: Calamity Janet, hand: [Missed!, BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: BANG!}, {seat: 2, play: Missed!}]
  expect: {2: {life: 4, hand: []}}

- name: Calamity Janet fights a Duel with Missed! cards
  seats:
    - {role: Sheriff, hand: [Duel, BANG!]}
    - {role: Outlaw}
    - {role: Outlaw, character: Calamity Janet, hand: [Missed!, Missed!]}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 3}
    - {seat: 3, use: Calamity Janet, play: Missed!}
    - {seat: 1, play: BANG!}
    - {seat: 3, use: Calamity Janet, pay: [Missed!]}
  expect: {1: {life: 4}, 3: {life: 4, hand: 0}}

- name: With a Volcanic, Calamity Janet fires Missed! cards without limit
  seats:
    - {role: Sheriff, character: Calamity Janet, hand: [Missed!, BANG!, Missed!], in_play: [Volcanic]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Missed!, at: 2}, {seat: 1, play: BANG!, at: 2}, {seat: 1, play: Missed!, at: 2}]
  expect: {2: {life: 1}}

- name: Suzy Lafayette cannot use her new card in her own Duel
  seats:
    - {role: Sheriff, character: Suzy Lafayette, hand: [Duel, BANG!]}
    - {role: Outlaw, hand: [BANG!, BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [BANG!]
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: BANG!}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: BANG!, illegal: true}
  expect: {1: {life: 4, hand: [BANG!]}}

- name: Beer cannot be drunk in the middle of one's own Duel
  seats: [{role: Sheriff, life: 3, hand: [Duel, Beer]}, {role: Outlaw, hand: [BANG!]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Duel, at: 2}, {seat: 2, play: BANG!}, {seat: 1, play: Beer, illegal: true}]
  expect: {1: {life: 2, hand: [Beer]}}

- name: Neither Missed! nor a Barrel helps in a Duel
  seats:
    - {role: Sheriff, hand: [Duel]}
    - {role: Outlaw, hand: [Missed!], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}]
  moves: [{seat: 1, play: Duel, at: 2}, {seat: 2, play: Missed!, illegal: true}, {seat: 2, play: Barrel, illegal: true}]
  expect: {2: {life: 3}}

- name: A Beer saves the loser of a Duel, which is then over
  seats: [{role: Sheriff, hand: [Duel, BANG!]}, {role: Outlaw, life: 1, hand: [Beer]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Duel, at: 2}, {seat: 2, play: Beer}]
  expect: {1: {hand: [BANG!]}, 2: {life: 1, hand: 0}}

- name: Only as much Beer as it takes can be drunk out of turn
  seats: [{role: Sheriff, hand: [BANG!]}, {role: Outlaw, life: 1, hand: [Beer, Beer]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Beer}, {seat: 2, play: Beer, illegal: true}]
  expect: {2: {life: 1, hand: 1}}

- name: Nobody can drink a Beer for another
  seats:
    - {role: Outlaw, hand: [BANG!]}
    - {role: Sheriff, life: 1}
    - {role: Deputy, hand: [Beer]}
    - {role: Renegade}
    - {role: Outlaw}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 3, play: Beer, at: 2, illegal: true}]
  expect: {2: {life: 0}, winners: [Outlaw]}

- name: Of three players, the dying one still counts, so Beer saves
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Beer]}
    - {role: Outlaw, life: 0}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Beer}]
  expect: {2: {life: 1}, winners: []}

- name: Once a Gatling has left two players, the second cannot be saved by Beer
  seats:
    - {role: Sheriff, hand: [Gatling]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw, life: 0}
    - {role: Renegade, life: 1, hand: [Beer]}
  moves: [{seat: 1, play: Gatling}, {seat: 4, play: Beer, illegal: true}]
  expect: {winners: [Sheriff]}

- name: Saloon and Sid Ketchum still heal with two players left
  seats:
    - {role: Sheriff, character: Sid Ketchum, life: 1, hand: [Saloon, Missed!, Panic!]}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Renegade, life: 2}
  moves: [{seat: 1, play: Saloon}, {seat: 1, use: Sid Ketchum, pay: [Panic!, Missed!]}]
  expect: {1: {life: 3, hand: 0}, 2: {life: 0}, 4: {life: 3}}

- name: Sid Ketchum survives Dynamite with a Beer and two other cards
  from: start
  seats:
    - {role: Sheriff, character: Sid Ketchum, life: 2, hand: [Beer, Duel, Panic!], in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 9}]
  moves: [{seat: 1, use: Sid Ketchum, pay: [Duel, {name: Panic!}]}, {seat: 1, play: Beer}]
  expect: {1: {life: 1, hand: 2, in_play: []}}

- name: Sid Ketchum cannot pay with a card in play
  seats:
    - {role: Sheriff, character: Sid Ketchum, life: 2, hand: [Duel], in_play: [Scope]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, use: Sid Ketchum, pay: [Duel, Scope], illegal: true}, {seat: 1, use: Sid Ketchum, illegal: true}]
  expect: {1: {life: 2}}

- name: Sid Ketchum can heal in the middle of a Gatling
  seats:
    - {role: Sheriff, hand: [Gatling]}
    - {role: Outlaw, character: Sid Ketchum, hand: [Duel, Panic!]}
    - {role: Outlaw, hand: [Missed!]}
    - {role: Renegade}
  moves: [{seat: 1, play: Gatling}, {seat: 2, use: Sid Ketchum}, {seat: 3, play: Missed!}]
  expect: {2: {life: 4, hand: 0}, 3: {life: 4}}

- name: Sid Ketchum can heal before he answers a shot
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Sid Ketchum, life: 2, hand: [Duel, Panic!, Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, use: Sid Ketchum, pay: [Duel, Panic!]}, {seat: 2, play: Missed!}]
  expect: {2: {life: 3, hand: 0}}

- name: Dynamite spares a ten of spades
  from: start
  seats: [{role: Sheriff, in_play: [Dynamite]}, {role: Outlaw, life: 0}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: spades, rank: 10}]
  expect: {1: {life: 5, hand: 2, in_play: 0}, 3: {in_play: [Dynamite]}}

- name: Dynamite spares the Ace of spades
  from: start
  seats: [{role: Sheriff, in_play: [Dynamite]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: spades, rank: A}]
  moves: [{seat: 1, play: Dynamite}]
  expect: {1: {life: 5}, 2: {in_play: [Dynamite]}}

- name: Neither a Barrel nor a Missed! stops Dynamite
  from: start
  seats:
    - {role: Sheriff, hand: [Missed!], in_play: [Dynamite, Barrel]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: {min: 2, max: 9}}, {suit: hearts}]
  moves: [{seat: 1, play: Missed!, illegal: true}]
  expect: {1: {life: 2, hand: 3, in_play: [Barrel]}}

- name: Dynamite is played on oneself, and waits a round
  seats: [{role: Sheriff, hand: [Dynamite]}, {role: Outlaw, hand: [Scope]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Dynamite, at: 2, illegal: true}, {seat: 1, play: Dynamite}, {seat: 2, play: Scope}]
  expect: {1: {in_play: [Dynamite]}, 2: {in_play: [Scope]}}

- name: El Gringo takes nothing for Dynamite
  from: start
  seats:
    - {role: Sheriff, character: El Gringo, in_play: [Dynamite]}
    - {role: Outlaw, hand: [Beer]}
    - {role: Outlaw, hand: [Beer]}
    - {role: Renegade, hand: [Beer]}
  deck: [{suit: spades, rank: 2}]
  expect: {1: {life: 1, hand: 2}, 2: {hand: 1}, 4: {hand: 1}}

- name: Vulture Sam does not get the Dynamite that exploded
  from: start
  seats:
    - {role: Outlaw, life: 3, hand: [Duel], in_play: [Dynamite, Jail]}
    - {role: Sheriff}
    - {role: Outlaw, character: Vulture Sam}
    - {role: Renegade}
  deck: [{suit: spades, rank: 3}]
  expect: {1: {life: 0, hand: 0, in_play: []}, 2: {hand: 2}, 3: {hand: [Jail, Duel]}}

- name: The Renegade wins if Dynamite takes the Sheriff last
  from: start
  seats:
    - {role: Sheriff, life: 3, hand: [Beer], in_play: [Dynamite]}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Renegade}
  deck: [{suit: spades, rank: 3}]
  expect: {winners: [Renegade]}

- name: The Renegade loses by felling the Sheriff too soon
  seats:
    - {role: Renegade, hand: [BANG!]}
    - {role: Sheriff, life: 1}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Deputy}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [Outlaw]}

- name: An Outlaw is rewarded for another Outlaw, and can play the reward
  seats:
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Duel], in_play: [Scope]}
    - {role: Sheriff}
    - {role: Renegade}
  deck: [Panic!, Mustang, Gatling]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 1, play: Gatling}]
  expect: {1: {hand: [Mustang, Panic!]}, 2: {life: 0, hand: 0, in_play: 0}, 3: {life: 4}}

- name: A Deputy who eliminates a Deputy, or the Renegade, gets and loses nothing
  seats:
    - {role: Deputy, hand: [Indians!, Beer]}
    - {role: Deputy, life: 1}
    - {role: Renegade, life: 1}
    - {role: Sheriff}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Outlaw}
  moves: [{seat: 1, play: Indians!}]
  expect: {1: {hand: [Beer]}, winners: []}

- name: The Sheriff is not punished for a Deputy who dies in their own Duel
  seats:
    - {role: Deputy, life: 1, hand: [Duel]}
    - {role: Outlaw}
    - {role: Sheriff, hand: [BANG!, Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Duel, at: 3}, {seat: 3, play: BANG!}]
  expect: {1: {life: 0}, 2: {hand: 2}, 3: {hand: [Beer]}}

- name: As the Sheriff, Suzy Lafayette draws after the penalty
  seats:
    - {role: Sheriff, character: Suzy Lafayette, hand: [BANG!, Beer], in_play: [Barrel]}
    - {role: Deputy, life: 1}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Duel]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: [Duel], in_play: []}}

- name: Suzy Lafayette draws when her last card is stolen
  seats:
    - {role: Sheriff, hand: [Panic!]}
    - {role: Outlaw, character: Suzy Lafayette, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Duel]
  moves: [{seat: 1, play: Panic!, at: 2}, {seat: 2, use: Suzy Lafayette}]
  expect: {1: {hand: [Beer]}, 2: {hand: [Duel]}}

- name: Suzy Lafayette draws before Jesse Jones takes his second card
  from: start
  seats:
    - {role: Sheriff, character: Jesse Jones}
    - {role: Outlaw}
    - {role: Outlaw, character: Suzy Lafayette, hand: [Beer]}
    - {role: Renegade}
  deck: [Duel, Scope]
  moves: [{seat: 1, use: Jesse Jones, at: 3}]
  expect: {1: {hand: [Beer, Scope]}, 3: {hand: [Duel]}}

- name: Jesse Jones cannot take from an empty hand, or from the table
  from: start
  seats:
    - {role: Sheriff, character: Jesse Jones}
    - {role: Outlaw, in_play: [Barrel]}
    - {role: Outlaw, hand: [Beer]}
    - {role: Renegade}
  moves: [{seat: 1, use: Jesse Jones, at: 2, illegal: true}]
  expect: {1: {hand: 2}, 3: {hand: 1}}

- name: Pedro Ramirez finds the Jail on top of the card that freed him
  from: start
  seats: [{role: Outlaw, character: Pedro Ramirez, in_play: [Jail]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  deck: [Saloon, Duel]
  moves: [{seat: 1, use: Pedro Ramirez}]
  expect: {1: {hand: [Jail, Duel]}}

- name: Kit Carlson's third card goes to the next player
  from: start
  seats: [{role: Sheriff, character: Kit Carlson}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [Beer, Duel, Scope]
  moves: [{seat: 1, use: Kit Carlson}, {seat: 2, play: Scope}]
  expect: {1: {hand: [Beer, Duel]}, 2: {in_play: [Scope], hand: 1}}

- name: Black Jack shows nothing for a Stagecoach
  seats: [{role: Sheriff, character: Black Jack, hand: [Stagecoach]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: hearts}, {suit: hearts}]
  moves: [{seat: 1, play: Stagecoach}]
  expect: {1: {hand: 2}}

- name: Lucky Duke's second card gets him out of Jail
  from: start
  seats: [{role: Outlaw, character: Lucky Duke, in_play: [Jail]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: clubs}, {suit: hearts}, Beer, Duel]
  moves: [{seat: 1, use: Lucky Duke}]
  expect: {1: {hand: [Beer, Duel], in_play: []}, 2: {hand: 0}}

- name: A player who stays in Jail neither draws nor discards
  from: start
  seats:
    - {role: Outlaw, life: 1, hand: [BANG!, Beer, Duel], in_play: [Jail]}
    - {role: Sheriff}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: diamonds}]
  moves: [{seat: 1, play: BANG!, at: 2, illegal: true}]
  expect: {1: {hand: 3, in_play: []}, 2: {hand: 2}}

- name: Jail reaches any distance, and Panic! can move it
  seats:
    - {role: Sheriff, hand: [Panic!]}
    - {role: Deputy, in_play: [Jail]}
    - {role: Outlaw, in_play: [Mustang]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Panic!, at: 2}, {seat: 1, play: Jail, at: 3}]
  expect: {2: {in_play: []}, 3: {in_play: [Jail, Mustang]}}

- name: A Mustang keeps Panic! off, until Cat Balou removes it
  seats:
    - {role: Sheriff, hand: [Panic!, Cat Balou], in_play: [Winchester]}
    - {role: Outlaw, in_play: [Mustang, Scope]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Panic!, at: 2, illegal: true}
    - {seat: 1, play: Cat Balou, at: 2}
    - {seat: 1, play: Panic!, at: 2}
  expect: {1: {hand: [Scope]}, 2: {in_play: []}}

- name: Missed! does not stop Panic!
  seats: [{role: Sheriff, hand: [Panic!]}, {role: Outlaw, hand: [Missed!]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Panic!, at: 2}, {seat: 2, play: Missed!, illegal: true}]
  expect: {1: {hand: [Missed!]}}

- name: A Volcanic laid after the first BANG! allows more, and a new weapon ends that
  seats:
    - {role: Sheriff, hand: [BANG!, BANG!, BANG!, Volcanic, Schofield]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: Volcanic}
    - {seat: 1, play: BANG!, at: 3, illegal: true}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: {type: weapon}}
    - {seat: 1, play: BANG!, at: 2, illegal: true}
  expect: {1: {in_play: [Schofield], hand: 1}, 2: {life: 2}}

- name: Rose Doolan with a Scope cancels Paul Regret on a Mustang
  seats:
    - {role: Sheriff, character: Rose Doolan, hand: [Panic!], in_play: [Scope]}
    - {role: Outlaw, character: Paul Regret, in_play: [Mustang]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Panic!, at: 2}]
  expect: {1: {hand: [Mustang]}}

- name: Nobody can shoot or duel themselves, or the eliminated
  seats: [{role: Sheriff, hand: [BANG!, Duel]}, {role: Outlaw, life: 0}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: BANG!, at: 1, illegal: true}
    - {seat: 1, play: Duel, at: 1, illegal: true}
    - {seat: 1, play: BANG!, at: 2, illegal: true}
    - {seat: 1, play: BANG!, at: 3}
  expect: {3: {life: 3}}

- name: Bart Cassidy cannot stop a shot with the card that it earns him
  seats: [{role: Sheriff, hand: [BANG!]}, {role: Outlaw, character: Bart Cassidy}, {role: Outlaw}, {role: Renegade}]
  deck: [Missed!]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Missed!, illegal: true}]
  expect: {2: {life: 3, hand: [Missed!]}}

- name: El Gringo takes a card for Indians!, and for a Duel that he did not start
  seats:
    - {role: Sheriff, hand: [Indians!, Duel, Duel, Duel]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Indians!}, {seat: 1, play: Duel, at: 2}]
  expect: {1: {hand: 0}, 2: {life: 1, hand: [Duel, Duel]}}

- name: El Gringo takes nothing for the hit that eliminates him
  seats:
    - {role: Sheriff, hand: [BANG!, Beer]}
    - {role: Renegade, character: El Gringo, life: 1}
    - {role: Outlaw}
    - {role: Outlaw}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: [Beer]}, 2: {life: 0}}

- name: Vulture Sam gets an Outlaw's cards as well as the reward
  seats:
    - {role: Sheriff, character: Vulture Sam, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Duel], in_play: [Scope]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 1, use: Vulture Sam}]
  expect: {1: {hand: 5, in_play: []}}

- name: A BANG! cannot be played out of turn
  seats: [{role: Sheriff, hand: [BANG!]}, {role: Outlaw, hand: [BANG!]}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 2, play: BANG!, at: 1, illegal: true}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: BANG!, illegal: true}
  expect: {1: {life: 5}, 2: {life: 3, hand: 1}}
