# Close calls: what happens when two rules meet, or when their order matters.

- name: Apache Kid cannot be robbed or disarmed by diamonds
  seats:
    - {role: Sheriff, hand: [{name: Panic!, suit: diamonds}, {name: Cat Balou, suit: diamonds}]}
    - {role: Outlaw, character: Apache Kid, hand: [Beer], in_play: [Barrel]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Panic!, at: 2}
    - {seat: 1, play: Cat Balou, at: 2}
  expect: {1: {hand: 0}, 2: {hand: 1, in_play: [Barrel]}}

- name: A diamond wasted on Apache Kid is the turn's BANG!
  seats:
    - {role: Sheriff, hand: [{name: BANG!, suit: diamonds}, {name: BANG!, suit: clubs}]}
    - {role: Outlaw, character: Apache Kid}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: {name: BANG!, suit: diamonds}, at: 2}
    - {seat: 1, play: BANG!, at: 2, illegal: true}
  expect: {2: {life: 3}}

- name: A weapon of diamonds still reaches Apache Kid
  seats:
    - {role: Sheriff, hand: [{name: BANG!, suit: clubs}], in_play: [{name: Remington, suit: diamonds}]}
    - {role: Outlaw}
    - {role: Outlaw, character: Apache Kid}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 3}
  expect: {3: {life: 2}}

- name: A Hideout and an Iron Plate of diamonds work against Apache Kid
  seats:
    - {role: Sheriff, character: Apache Kid, hand: [BANG!]}
    - {role: Outlaw, in_play: [Hideout]}
    - {role: Outlaw}
    - {role: Renegade, in_play: [{name: Iron Plate, suit: diamonds}]}
  moves:
    - {seat: 1, play: BANG!, at: 2, illegal: true}
    - {seat: 1, play: BANG!, at: 4}
    - {seat: 4, play: Iron Plate}
  expect: {4: {life: 4, in_play: []}}

- name: Belle Star's own cards work on her turn
  seats:
    - {role: Sheriff, character: Belle Star, hand: [BANG!], in_play: [Schofield, Knife]}
    - {role: Outlaw, in_play: [Hideout, Mustang]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 3}
    - {seat: 1, play: Knife, at: 2}
  expect: {2: {life: 3}, 3: {life: 3}}

- name: A Dodge from the hand stops Belle Star, and a Bible does not
  seats:
    - {role: Sheriff, character: Belle Star, hand: [Gatling]}
    - {role: Outlaw, hand: [Dodge]}
    - {role: Outlaw, in_play: [Bible]}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
    - {seat: 2, play: Dodge}
    - {seat: 3, play: Bible, illegal: true}
  expect: {2: {life: 4, hand: 1}, 3: {life: 3, in_play: [Bible]}}

- name: Molly Stark stops Slab with the card that her first Missed! drew
  seats:
    - {role: Sheriff, character: Slab the Killer, hand: [BANG!]}
    - {role: Outlaw, character: Molly Stark, hand: [Missed!]}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [Missed!, Beer]
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Missed!}
    - {seat: 2, play: Missed!}
  expect: {2: {life: 4, hand: [Beer]}}

- name: Molly Stark draws nothing for a Beer against Dynamite, as it is her turn
  from: start
  seats:
    - {role: Sheriff, character: Molly Stark, life: 3, hand: [Beer], in_play: [Dynamite]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  deck: [{suit: spades, rank: 5}]
  moves:
    - {seat: 1, play: Beer}
  expect: {1: {life: 1, hand: 2}}

- name: Molly Stark cannot be saved by the Beer that a lost Duel would draw
  seats:
    - {role: Sheriff, hand: [Duel, BANG!]}
    - {role: Renegade, character: Molly Stark, life: 1, hand: [BANG!]}
    - {role: Outlaw}
    - {role: Outlaw}
  deck: [Beer]
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
    - {seat: 1, play: BANG!}
    - {seat: 2, play: Beer, illegal: true}
  expect: {2: {life: 0, hand: 0}}

- name: Elena Fuente's Beer blocks, and does not heal
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Elena Fuente, life: 2, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Beer}
  expect: {2: {life: 2, hand: 0}}

- name: Elena Fuente's Bible from the hand draws nothing
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Elena Fuente, hand: [Bible]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, use: Elena Fuente, pay: [Bible]}
  expect: {2: {life: 3, hand: 0}}

- name: Elena Fuente's Whisky blocks at no cost
  seats:
    - {role: Sheriff, hand: [BANG!]}
    - {role: Outlaw, character: Elena Fuente, hand: [Whisky, Duel]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 2, play: Whisky}
  expect: {2: {life: 3, hand: [Duel]}}

- name: El Gringo takes a card for Doc Holyday's shot
  seats:
    - {role: Sheriff, character: Doc Holyday, hand: [Beer, Duel, Jail]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: Doc Holyday, at: 2, pay: [Beer, Duel]}
  expect: {2: {life: 2, hand: [Jail]}}

- name: Greg Digger is not saved by a death after his own
  seats:
    - {role: Sheriff, hand: [Gatling]}
    - {role: Outlaw, character: Greg Digger, life: 1}
    - {role: Outlaw, life: 1}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Gatling}
  expect: {2: {life: 0}, 3: {life: 0}, 1: {hand: 6}}

- name: Pat Brennan takes a green card, and cannot use it at once
  from: start
  seats:
    - {role: Sheriff, character: Pat Brennan}
    - {role: Outlaw, in_play: [Knife]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: Pat Brennan, at: 2}
    - {seat: 1, play: Knife}
    - {seat: 1, play: Knife, at: 2, illegal: true}
  expect: {1: {hand: 0, in_play: [Knife]}, 2: {life: 4}}

- name: A Beer that pays for Whisky does not heal
  seats:
    - {role: Sheriff, character: Tequila Joe, life: 1, hand: [Whisky, Beer]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Whisky, pay: [Beer]}
  expect: {1: {life: 3, hand: 0}}

- name: Vera Custer as Bill Noface counts her own wounds
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer, life: 1}
    - {role: Outlaw, character: Bill Noface}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: Vera Custer, at: 2}
  expect: {1: {hand: 4}}

- name: Vera Custer keeps an ability whose owner she eliminates
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer, hand: [BANG!, BANG!]}
    - {role: Outlaw, character: Willy the Kid, life: 1}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: Vera Custer, at: 2}
    - {seat: 1, play: BANG!, at: 2}
    - {seat: 1, play: BANG!, at: 3}
  expect: {3: {life: 3}}

- name: Vera Custer as Vulture Sam takes all of Vulture Sam's cards
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer, hand: [BANG!]}
    - {role: Renegade, character: Vulture Sam, life: 1, hand: [Duel, Jail]}
    - {role: Outlaw}
    - {role: Outlaw}
  deck: [Beer, Beer]
  moves:
    - {seat: 1, use: Vera Custer, at: 2}
    - {seat: 1, play: BANG!, at: 2}
  expect: {1: {hand: 4}}

- name: With an empty hand, Vera Custer as Suzy Lafayette draws one card before her two
  from: start
  seats:
    - {role: Sheriff, character: Vera Custer}
    - {role: Outlaw, character: Suzy Lafayette, hand: [Beer]}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: Vera Custer, at: 2}
  expect: {1: {hand: 3}}

- name: A Volcanic does not give Doc Holyday a second shot
  seats:
    - {role: Sheriff, character: Doc Holyday, hand: [Beer, Beer, Duel, Duel], in_play: [Volcanic]}
    - {role: Outlaw}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, use: Doc Holyday, at: 2, pay: [Beer, Duel]}
    - {seat: 1, use: Doc Holyday, at: 2, pay: [Beer, Duel], illegal: true}
  expect: {2: {life: 3}}

- name: Derringer's card comes after El Gringo has taken his
  seats:
    - {role: Sheriff, in_play: [Derringer]}
    - {role: Outlaw, character: El Gringo}
    - {role: Outlaw}
    - {role: Renegade}
  moves:
    - {seat: 1, play: Derringer, at: 2}
  expect: {1: {hand: 1}, 2: {life: 2, hand: 0}}

- name: Of three players, a Duel lost by its own player wins nobody the game
  seats:
    - {role: Renegade, life: 1, hand: [Duel]}
    - {role: Deputy, hand: [BANG!]}
    - {role: Outlaw}
  moves:
    - {seat: 1, play: Duel, at: 2}
    - {seat: 2, play: BANG!}
  expect: {1: {life: 0}, winners: []}
