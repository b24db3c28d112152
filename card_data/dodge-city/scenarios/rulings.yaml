# Rulings that players often ask about. Run them with: cardforge test dodge-city

- name: One Missed! stops any shot of Slab's that is not a BANG! card
  seats:
    - role: Sheriff
      character: Slab the Killer
      hand: [Punch, Springfield, Beer]
      in_play: [Knife, Buffalo Rifle, Howitzer, Pepperbox, Derringer]
    - {role: Outlaw, hand: [Missed!, Missed!, Missed!, Missed!, Missed!, Missed!, Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Punch, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Knife, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Springfield, at: 2, pay: [Beer]}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Buffalo Rifle, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Howitzer}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Pepperbox, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Derringer, at: 2}
    - {seat: 2, play: Missed!}
  expect: {1: {hand: 1, in_play: 0}, 2: {life: 4, hand: 0}}

- name: Only Beer undoes a fatal hit
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, life: 1, hand: [Saloon, Whisky, Tequila], in_play: [Canteen]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Saloon, illegal: true}
    - {seat: 2, play: Whisky, illegal: true}
    - {seat: 2, play: Tequila, illegal: true}
    - {seat: 2, play: Canteen, illegal: true}
  expect: {2: {life: 0}}

- name: Beer heals Tequila Joe 2
  seats: [{role: Outlaw, character: Tequila Joe, life: 2, hand: [Beer]}, {role: Sheriff}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Beer}]
  expect: {1: {life: 4}}

- name: Saloon, Tequila and Canteen heal Tequila Joe 1 each
  seats:
    - {role: Sheriff, character: Tequila Joe, life: 1, hand: [Saloon, Tequila, BANG!], in_play: [Canteen]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Saloon}
    - {seat: 1, play: Tequila, at: 1, pay: [BANG!]}
    - {seat: 1, play: Canteen}
  expect: {1: {life: 4}}

- name: Dynamite skips a player who has the other Dynamite
  from: start
  seats: [{role: Sheriff, in_play: [Dynamite]}, {role: Outlaw, in_play: [Dynamite]}, {role: Outlaw}, {role: Renegade}]
  deck: [{suit: hearts}]
  expect: {1: {in_play: 0}, 2: {in_play: [Dynamite]}, 3: {in_play: [Dynamite]}}

- name: The Outlaws win if the Sheriff falls while both Renegades live
  seats:
    - {role: Renegade, hand: [BANG!]}
    - {role: Sheriff, life: 1}
    - {role: Renegade}
    - {role: Deputy, life: 0}
    - {role: Deputy, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
    - {role: Outlaw, life: 0}
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [Outlaw]}

- name: Of three players, one who eliminates the wrong target draws three cards and has not won
  seats: [{role: Outlaw, hand: [BANG!]}, {role: Renegade, life: 1}, {role: Deputy}]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 3}, winners: []}

- name: After the wrong target has fallen, the last one alive wins
  seats: [{role: Deputy, hand: [BANG!]}, {role: Outlaw, life: 1}, {role: Renegade, life: 0}]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {winners: [Deputy]}

- name: Herb Hunter draws five cards for an Outlaw
  seats: [{role: Sheriff, character: Herb Hunter, hand: [BANG!]}, {role: Outlaw, life: 1}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: BANG!, at: 2}]
  expect: {1: {hand: 5}}

- name: Vera Custer and Vulture Sam take a victim's cards by turns, the next in seating first
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer, hand: [BANG!]}
    - {role: Renegade, life: 1, hand: [Duel], in_play: [Scope, Schofield]}
    - {role: Outlaw, character: Vulture Sam}
    - {role: Outlaw, character: Bart Cassidy}
  deck: [Beer, Beer]
  moves:
    - {seat: 1, use: Vera Custer, at: 3}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 3, take: Scope}
    - {seat: 1, take: hand}
  expect: {1: {hand: [Beer, Beer, Duel]}, 3: {hand: [Scope, Schofield]}}

- name: A green card waits for the next turn, and a shot for its owner's
  seats:
    - {role: Sheriff, hand: [Sombrero, Derringer]}
    - {role: Outlaw, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Sombrero}
    - {seat: 1, play: Derringer}
    - {seat: 1, play: Derringer, at: 2, illegal: true}
    - {seat: 2, play: BANG!, at: 1}
    - {seat: 1, play: Derringer, at: 2, illegal: true}
    - {seat: 1, play: Sombrero}
    - {seat: 1, play: Derringer, at: 2}
  expect: {1: {life: 5, hand: 3, in_play: 0}, 2: {life: 3}}

- name: A second Iron Plate cannot be laid beside the first
  seats: [{role: Sheriff, hand: [Iron Plate], in_play: [Iron Plate]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Iron Plate, illegal: true}]
  expect: {1: {hand: 1, in_play: 1}}

- name: A Barrel is checked against every kind of shot
  seats:
    - {role: Sheriff, hand: [Punch, Springfield, Duel], in_play: [Knife, Buffalo Rifle, Howitzer, Pepperbox, Derringer]}
    - {role: Outlaw, in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}, {suit: hearts}, {suit: hearts}, {suit: hearts}, {suit: hearts}, {suit: hearts}, {suit: hearts}]
  moves:
    - {seat: 1, play: Punch, at: 2}
    - {seat: 1, play: Knife, at: 2}
    - {seat: 1, play: Springfield, at: 2}
    - {seat: 1, play: Buffalo Rifle, at: 2}
    - {seat: 1, play: Howitzer}
    - {seat: 1, play: Pepperbox, at: 2}
    - {seat: 1, play: Derringer, at: 2}
  expect: {2: {life: 4}}

- name: Springfield cannot be played as the only card in a hand
  seats: [{role: Sheriff, hand: [Springfield], in_play: [Scope]}, {role: Outlaw}, {role: Outlaw}, {role: Renegade}]
  moves: [{seat: 1, play: Springfield, at: 2, illegal: true}]

- name: In a Duel, a diamond counts against Apache Kid
  seats:
    - {role: Sheriff, character: Apache Kid, hand: [Duel]}
    - {role: Outlaw, hand: [{name: BANG!, suit: diamonds}]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
  expect: {1: {life: 3}, 2: {life: 4}}

- name: A Missed! of diamonds stops Apache Kid's shot
  seats:
    - {role: Sheriff, character: Apache Kid, hand: [BANG!]}
    - {role: Outlaw, hand: [{name: Missed!, suit: diamonds}]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
  expect: {2: {life: 4}}

- name: On Belle Star's turn, only hand cards help the others
  seats:
    - {role: Sheriff, character: Belle Star, hand: [BANG!, Punch]}
    - {role: Outlaw, hand: [Missed!], in_play: [Mustang, Barrel, Iron Plate]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: hearts}, {suit: hearts}]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Iron Plate, illegal: true}
    - {seat: 2, play: Missed!}
    - {seat: 1, play: Punch, at: 2}
  expect: {2: {life: 3, hand: 0, in_play: 3}}

- name: Molly Stark draws for a Duel's cards when it is over
  seats:
    - {role: Sheriff, hand: [Duel, BANG!, BANG!]}
    - {role: Outlaw, character: Molly Stark, hand: [BANG!, BANG!]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [BANG!, BANG!]
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: BANG!}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: BANG!}
    - {seat: 2, play: BANG!, illegal: true}
  expect: {2: {life: 3, hand: [BANG!, BANG!]}}

- name: Vera Custer checks for Jail with the ability that she borrowed last turn
  from: start
  seats:
    - {role: Outlaw, character: Vera Custer, copies: Lucky Duke, in_play: [Jail]}
    - {role: Sheriff, character: Lucky Duke}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: clubs}, {suit: hearts}]
  expect: {1: {hand: 2}, turn: 1}

- name: Vera Custer cannot borrow before her check, and has no ability if it fails
  from: start
  seats:
    - {role: Outlaw, character: Vera Custer, copies: Paul Regret, in_play: [Jail]}
    - {role: Sheriff, character: Lucky Duke, hand: [BANG!]}
    - {role: Outlaw, character: Paul Regret}
    - {role: Renegade}
  deck: [{suit: clubs}, {suit: hearts}]
  moves:
    - {seat: 1, use: Vera Custer, at: 2, illegal: true}
    - {seat: 2, play: BANG!, at: 1}
  expect: {1: {life: 2, hand: 0}}

- name: Doc Holyday has one extra shot a turn, within his range
  seats:
    - {role: Sheriff, character: Doc Holyday, hand: [BANG!, Beer, Beer, Duel, Duel]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, use: Doc Holyday, at: 3, illegal: true}
    - {seat: 1, use: Doc Holyday, at: 2, pay: [Duel, Duel]}
    - {seat: 1, use: Doc Holyday, at: 2, illegal: true}
  expect: {1: {hand: [Beer, Beer]}, 2: {life: 2}}
