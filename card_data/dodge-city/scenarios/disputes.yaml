# Questions that come up at the table, answered from the rulebook and the cards.

- name: Springfield can be paid with a BANG!, and leaves the one for the turn
  seats:
    - {role: Sheriff, hand: [Springfield, BANG!, BANG!]}
    - {role: Outlaw}
    - {role: Outlaw, in_play: [Mustang]}
    - {role: Renegade}
  moves: [{seat: 1, play: Springfield, at: 3, pay: [BANG!]}, {seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 0}, 2: {life: 3}, 3: {life: 3}}

- name: A cost cannot be skipped, or paid from the table
  seats:
    - {role: Sheriff, life: 1, hand: [Whisky, Duel], in_play: [Scope]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Whisky, pay: [], illegal: true}
    - {seat: 1, play: Whisky, pay: [Scope], illegal: true}
    - {seat: 1, play: Whisky, pay: Duel}
  expect: {1: {life: 3}}

- name: A weapon extends Pepperbox, but not Punch or Knife
  seats:
    - {role: Sheriff, hand: [Punch], in_play: [Schofield, Pepperbox, Knife]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Punch, at: 3, illegal: true}
    - {seat: 1, play: Knife, at: 3, illegal: true}
    - {seat: 1, play: Pepperbox, at: 3}
  expect: {1: {in_play: [Schofield, Knife]}, 3: {life: 3}}

- name: Derringer draws even if its shot is stopped
  seats: [{role: Sheriff, in_play: [Derringer]}, {role: Outlaw, in_play: [Sombrero]}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Derringer, at: 2}, {seat: 2, play: Sombrero}]
  expect: {1: {hand: 1, in_play: []}, 2: {life: 4, in_play: []}}

- name: A green card that is stolen has to be laid down again
  seats: [{role: Sheriff, hand: [Panic!]}, {role: Outlaw, in_play: [Buffalo Rifle]}, {role: Outlaw}, {role: Renegade}]
  moves:
    - {seat: 1, play: Panic!, at: 2}
    - {seat: 1, play: Buffalo Rifle, at: 3, illegal: true}
    - {seat: 1, play: Buffalo Rifle}
    - {seat: 1, play: Buffalo Rifle, at: 3, illegal: true}
  expect: {1: {in_play: [Buffalo Rifle]}}

- name: Only a BANG! card answers a Duel or Indians!
  seats:
    - {role: Sheriff, hand: [Duel, Indians!]}
    - {role: Outlaw, hand: [Punch, Dodge], in_play: [Pepperbox, Iron Plate]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: Punch, illegal: true}
    - {seat: 2, play: Pepperbox, illegal: true}
    - {seat: 1, play: Indians!}
    - {seat: 2, play: Iron Plate, illegal: true}
  expect: {2: {life: 2}}

- name: The card that a Dodge draws can be the second answer to Slab
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, hand: [Dodge]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Missed!]
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Dodge}, {seat: 2, play: Missed!}]
  expect: {2: {life: 4, hand: 0}}

- name: Calamity Janet cannot fire a Dodge, nor block with a Punch
  seats:
    - {role: Sheriff, character: Calamity Janet, hand: [Dodge, Punch]}
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Dodge, at: 2, illegal: true}
    - {seat: 2, play: BANG!, at: 1}
    - {seat: 1, play: Punch, illegal: true}
  expect: {1: {life: 4}}

- name: Apache Kid ignores a Missed! of diamonds that Calamity Janet fires
  seats:
    - {role: Sheriff, character: Calamity Janet, hand: [{name: Missed!, suit: diamonds}, BANG!]}
    - {role: Outlaw, character: Apache Kid}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Missed!, at: 2}, {seat: 1, play: BANG!, at: 2, illegal: true}]
  expect: {2: {life: 3}}

- name: Apache Kid ignores Conestoga, but his own diamonds work
  seats:
    - {role: Sheriff, hand: [{name: BANG!, suit: clubs}], in_play: [Conestoga]}
    - {role: Outlaw, character: Apache Kid, hand: [{name: Dodge, suit: diamonds}]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Conestoga, at: 2}, {seat: 1, play: BANG!, at: 2}, {seat: 2, play: Dodge}]
  expect: {1: {hand: 0, in_play: 0}, 2: {life: 3, hand: 1}}

- name: Apache Kid is hit by a Springfield that a diamond paid for
  seats:
    - {role: Sheriff, hand: [Springfield, {suit: diamonds}]}
    - {role: Outlaw, character: Apache Kid}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Springfield, at: 2, pay: [{suit: diamonds}]}]
  expect: {2: {life: 2}}

- name: Doc Holyday hits Apache Kid if one of his cards is no diamond
  seats:
    - {role: Sheriff, character: Doc Holyday, hand: [{suit: diamonds}, {suit: clubs}]}
    - {role: Outlaw, character: Apache Kid}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, use: Doc Holyday, at: 2, pay: [{suit: diamonds}, {suit: clubs}]}]
  expect: {2: {life: 2}}

- name: Doc Holyday's shot earns the reward
  seats:
    - {role: Sheriff, character: Doc Holyday, hand: [Beer, Duel]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, use: Doc Holyday, at: 2}]
  expect: {1: {hand: 3}}

- name: Belle Star does not switch off a character's own Barrel or Mustang
  seats:
    - {role: Sheriff, character: Belle Star, hand: [BANG!]}
    - {role: Outlaw, character: Jourdonnais, in_play: [Barrel, Hideout]}
    - {role: Outlaw}
    - {role: Renegade, character: Paul Regret}
  deck: [{suit: hearts}]
  moves: [{seat: 1, play: BANG!, at: 4, illegal: true}, {seat: 1, play: BANG!, at: 2}]
  expect: {2: {life: 4}}

- name: Belle Star can steal a card that she has switched off, and the others work again after her turn
  seats:
    - {role: Sheriff, character: Belle Star, hand: [Panic!]}
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw, in_play: [Sombrero]}
    - {role: Renegade, in_play: [Mustang]}
  moves: [{seat: 1, play: Panic!, at: 4}, {seat: 2, play: BANG!, at: 3}, {seat: 3, play: Sombrero}]
  expect: {1: {hand: [Mustang]}, 3: {life: 4}}

- name: Elena Fuente stops Slab with a green card from her hand and a Beer
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, character: Elena Fuente, life: 2, hand: [Bible, Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Bible}, {seat: 2, use: Elena Fuente, play: Beer}]
  expect: {2: {life: 2, hand: 0}}

- name: Elena Fuente cannot block with a card in play
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Elena Fuente, in_play: [Scope, Knife]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Scope, illegal: true}, {seat: 2, play: Knife, illegal: true}]
  expect: {2: {life: 2}}

- name: Molly Stark draws for a saving Beer, for a Dodge and for an answer to Indians!
  seats:
    - {role: Sheriff, hand: [Punch, BANG!, Indians!]}
    - {role: Outlaw, character: Molly Stark, life: 1, hand: [Beer, Dodge, BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Scope, Mustang, Jail, Duel]
  moves:
    - {seat: 1, play: Punch, at: 2}
    - {seat: 2, play: Beer}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Dodge}
    - {seat: 1, play: Indians!}
    - {seat: 2, play: BANG!}
  expect: {2: {life: 1, hand: [Scope, Mustang, Jail, Duel]}}

- name: Molly Stark draws nothing in her own Duel
  seats:
    - {role: Sheriff, character: Molly Stark, hand: [Duel, BANG!]}
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: Duel, at: 2}, {seat: 2, play: BANG!}, {seat: 1, play: BANG!}]
  expect: {1: {hand: 0}, 2: {life: 3}}

- name: Molly Stark draws nothing for a Brawl
  seats:
    - {role: Sheriff, hand: [Brawl, Beer]}
    - {role: Outlaw, character: Molly Stark, hand: [Duel]}
    - {role: Outlaw, in_play: [Scope]}
    - {role: Renegade}
  moves: [{seat: 1, play: Brawl, pay: [Beer]}]
  expect: {2: {hand: 0}, 3: {in_play: 0}}

- name: One Beer saves Tequila Joe from Dynamite on 2 life
  from: start
  seats:
    - {role: Outlaw, character: Tequila Joe, life: 2, hand: [Beer], in_play: [Dynamite]}
    - {role: Sheriff}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 4}]
  moves: [{seat: 1, play: Beer}]
  expect: {1: {life: 1, hand: 2}}

- name: A saving Beer leaves Tequila Joe on 2 life
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Tequila Joe, life: 1, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}, {seat: 2, play: Beer}]
  expect: {2: {life: 2}}

- name: Greg Digger heals in time for the same Gatling
  seats:
    - {role: Sheriff, hand: [Gatling]}
    - {role: Outlaw, life: 1}
    - {role: Outlaw, character: Greg Digger, life: 1}
    - {role: Renegade}
  moves: [{seat: 1, play: Gatling}]
  expect: {3: {life: 2}}

- name: As the Sheriff, Herb Hunter loses his two cards with the rest
  seats:
    - {role: Sheriff, character: Herb Hunter, hand: [BANG!]}
    - {role: Deputy, life: 1}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 0}}

- name: Chuck Wengam cannot pay his last life even with a Beer in hand, nor out of turn
  seats:
    - {role: Sheriff, character: Chuck Wengam, life: 1, hand: [Beer]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Duel, Duel]
  moves:
    - {seat: 1, use: Chuck Wengam, illegal: true}
    - {seat: 1, play: Beer}
    - {seat: 1, use: Chuck Wengam}
  expect: {1: {life: 1, hand: 2}}

- name: Bill Noface counts the wounds of this turn's Dynamite
  from: start
  seats:
    - {role: Sheriff, character: Bill Noface, in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 4}]
  expect: {1: {life: 2, hand: 4}}

- name: Pat Brennan takes a card from any distance, and nothing else
  from: start
  seats:
    - {role: Sheriff, character: Pat Brennan}
    - {role: Outlaw, hand: [Beer]}
    - {role: Outlaw, in_play: [Mustang]}
    - {role: Renegade}
  moves: [{seat: 1, use: Pat Brennan, at: 2, illegal: true}, {seat: 1, use: Pat Brennan, at: 3}]
  expect: {1: {hand: [Mustang]}}

- name: Vera Custer keeps Jourdonnais's ability through the others' turns
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer}
    - {role: Outlaw, character: Willy the Kid, hand: [BANG!]}
    - {role: Outlaw, character: Jourdonnais}
    - {role: Renegade}
  deck: [Duel, Duel, Jail, Jail, {suit: hearts}]
  moves: [{seat: 1, use: Vera Custer, at: 3}, {seat: 2, play: BANG!, at: 1}, {seat: 1, use: Vera Custer}]
  expect: {1: {life: 4, hand: 2}}

- name: Vera Custer cannot borrow from the eliminated
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer}
    - {role: Outlaw, character: Pixie Pete, life: 0}
    - {role: Outlaw, character: Willy the Kid}
    - {role: Renegade}
  moves: [{seat: 1, use: Vera Custer, at: 2, illegal: true}]
  expect: {1: {hand: 2}}

- name: Vera Custer borrows Belle Star's ability at once
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer, hand: [BANG!]}
    - {role: Outlaw, character: Belle Star, in_play: [Mustang]}
    - {role: Outlaw}
    - {role: Renegade}
  moves: [{seat: 1, use: Vera Custer, at: 2}, {seat: 1, play: BANG!, at: 2}]
  expect: {2: {life: 3}}

- name: Vera Custer borrows Jesse Jones's draw
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer}
    - {role: Outlaw, hand: [Beer]}
    - {role: Outlaw, character: Jesse Jones}
    - {role: Renegade}
  deck: [Duel]
  moves: [{seat: 1, use: Vera Custer, at: 3}, {seat: 1, use: Jesse Jones, at: 2}]
  expect: {1: {hand: [Beer, Duel]}}

- name: Of three players, anyone can be jailed, and Beer stops with two
  seats: [{role: Outlaw, hand: [Jail, BANG!, Beer], life: 2}, {role: Deputy}, {role: Renegade, life: 1}]
  moves: [{seat: 1, play: Jail, at: 2}, {seat: 1, play: BANG!, at: 3}, {seat: 1, play: Beer}]
  expect: {1: {life: 2, hand: 3}, winners: []}

- name: Of three players, nobody wins when Dynamite takes a target
  from: start
  seats: [{role: Renegade, life: 1, in_play: [Dynamite]}, {role: Deputy}, {role: Outlaw}]
  deck: [{suit: spades, rank: 4}]
  expect: {1: {life: 0}, 2: {hand: 2}, winners: []}

- name: Of three players, the Deputy who has lost his target wins by outliving the Outlaw
  seats: [{role: Deputy, hand: [BANG!]}, {role: Renegade, life: 0}, {role: Outlaw, life: 1}]
  moves: [{seat: 1, play: BANG!, at: 3}]
  expect: {winners: [Deputy]}

- name: The law must outlast both Renegades
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Renegade, life: 1}
    - {role: Renegade}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Deputy}
    - {role: Deputy, life: 0}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: []}

- name: A second Dynamite cannot be laid beside the first
  seats: [{role: Sheriff, hand: [Dynamite], in_play: [Dynamite]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Dynamite, illegal: true}]

- name: Suzy Lafayette draws after laying her last card, and after paying with it
  seats:
    - {role: Sheriff, character: Suzy Lafayette, life: 1, hand: [Whisky, Duel]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Canteen, Beer]
  moves: [{seat: 1, play: Whisky, pay: [Duel]}, {seat: 1, play: Canteen}]
  expect: {1: {life: 3, hand: [Beer], in_play: [Canteen]}}

- name: Vera Custer cannot copy herself, nor a player who is out
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer}
    - {role: Outlaw, character: Willy the Kid, life: 0}
    - {role: Outlaw, character: Pixie Pete}
    - {role: Renegade}
  moves: [{seat: 1, use: Vera Custer, at: 1, illegal: true}, {seat: 1, use: Vera Custer, at: 2, illegal: true}]
  expect: {1: {hand: 3}}
