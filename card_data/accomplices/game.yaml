format: 1
extends: bang
name: BANG! Accomplices
description: Every character gains a helper with a small ability, and the pairs are drafted from a priced column.

decks:
  accomplices:
    name: Accomplices
    kind: accomplice
    card_size: poker landscape
    cards: accomplices.yaml
    color: "#1f3350"
    template: bang/accomplice
    back: bang/accomplice-back
  draft:
    name: Draft reference
    kind: reference
    cards: draft.yaml
    color: "#1f3350"
    template: bang/turn
    back: bang/banned

setup:
  deal: {characters: null}
  draft: {decks: [characters, accomplices], places: 4, paid_from: playing}

rulebook: rules.md
rules: rules.yaml
table: table.yaml

expect:
  - {deck: accomplices, count: 18}
  - {deck: draft, count: 2}

credits:
  - >-
    Draft rules after a 2011 fan expansion from bangcardgame.blogspot.com.
    The accomplice abilities are original to cardforge.
