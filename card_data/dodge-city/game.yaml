format: 1
extends: bang
name: BANG! Dodge City
description: Green cards, 15 more characters, and tables of three or eight. An unofficial edition with its own art and wording.
players: 3-8

decks:
  playing:
    cards: playing.csv            # names that BANG! has too take their text and art from it
    shared: effects.yaml
  characters:
    cards: characters.yaml
  roles:
    cards: [Renegade]             # with no emblem, so that the two cannot be told apart
  summary:
    cards: summary.yaml

components:
  bullets:
    cards: [{name: Bullet, count: 4, art: "{bullet}"}]
  boards:
    cards: [{name: Player board}]

roles:
  3: {Deputy: 1, Outlaw: 1, Renegade: 1}
  8: {Sheriff: 1, Deputy: 2, Outlaw: 3, Renegade: 2}

setup:
  open_roles: 3

rulebook: rules.md
rules: rules.yaml
table: table.yaml

expect:
  # What it adds
  - {deck: playing, count: 40}
  - {deck: playing, where: {color: brown}, count: 19}
  - {deck: playing, where: {color: blue}, count: 7}
  - {deck: playing, where: {color: green}, count: 14}
  - {deck: playing, where: {suit: hearts}, count: 10}
  - {deck: playing, where: {suit: diamonds}, count: 10}
  - {deck: playing, where: {suit: clubs}, count: 10}
  - {deck: playing, where: {suit: spades}, count: 10}
  - {deck: characters, count: 15}
  - {deck: roles, count: 1}
  - {deck: summary, count: 1}
  - {deck: bullets, count: 4}
  - {deck: boards, count: 1}
