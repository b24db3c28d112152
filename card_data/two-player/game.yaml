format: 1
extends: bang
name: BANG! for two
description: A duel without roles, in which each player runs two characters, one exposed and one in cover.
players: 2
conflicts: [accomplices]          # the draft gives each player one character

decks:
  roles: null
  summary:
    remove: [Summary]             # it tells of roles, and not of exposing
    cards: summary.yaml

components:
  boards:
    remove: [Player board]
    cards:
      - {name: Character board, count: 4, note: "Push this board forward while\nits character is exposed."}

roles: null

setup:
  deal: {characters: {each: 2, pick: true}, boards: 2}
  reveal: null
  open_roles: null
  life: {bonus: null}

rulebook: rules.md
rules: rules.yaml
table: table.yaml

expect:
  - {deck: summary, count: 2}
  - {deck: boards, count: 4}
