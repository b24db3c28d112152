"""A small game to start from."""

from __future__ import annotations

from cardforge.starting.draft import Draft, flow

_GAME = """\
# Try it: `cardforge preview .` shows each edit as you save it, and `cardforge build .` makes the PDF and the room.
format: 1
name: {name}
players: 2-4
card_size: poker          # or bridge, mini, tarot, 63x88mm, 2.5x3.5in

decks:
  actions:
    cards: actions.csv    # or an XLSX or ODS workbook, or a Google Sheets link
    template: card.yaml   # how its cards look
  # More decks go here. A short one can list its cards in place:
  # heroes:
  #   kind: character
  #   cards:
  #     - {{name: Scout, life: 3, text: Look at the top card of the deck.}}

setup:
  hand: 3                 # the room's New game button deals this many cards to each player

# `cardforge lint` tells you when an edit breaks one of these.
expect:
  - {{deck: actions, count: {{min: 12}}}}
"""
_CARDS = """\
name,count,type,cost,art,text
Campfire,4,Camp,1,🔥,Draw **two** cards.
Compass,4,Gear,2,🧭,Look at the top three cards. Put them back in any order.
Fox,3,Animal,2,🦊,Take a card from another player's hand.
Storm,2,Weather,3,⛈️,Everyone discards a card. *You go last.*
Treasure,3,Find,4,💎,Worth 3 {star} at the end of the game.
"""
_TEMPLATE = """\
# The bundled default card, with changes. Any column can be shown with "{{ its_name }}".
extends: default
layers:
  # An id changes a layer of the default card: title, cost, art, type, text, flavour or stats.
  - {id: title, caps: true}
  # Any other layer goes on top. Remove the # to try this one:
  # - {symbol: star, left: 5, bottom: 5, size: 5mm, color: gold}
"""


def blank_game(name: str) -> Draft:
    draft = Draft({"actions.csv": _CARDS.encode("utf-8-sig")})
    draft.add_yaml("game.yaml", "game", _GAME.format(name=flow(name)))
    draft.add_yaml("card.yaml", "template", _TEMPLATE)
    return draft
