"""A small game to start from."""

from __future__ import annotations

from cardforge.starting.draft import TRY_IT, NewFiles, flow

_GAME = """\
# {try_it}
format: 1
name: {name}
ids: stable               # A card keeps its id when its text is edited.
players: 2-4
card_size: poker          # Or bridge, mini, tarot, 63x88mm, 2.5x3.5in.

decks:
  actions:
    cards: actions.csv    # Or an XLSX or ODS workbook, a Google Sheets link, or a folder of finished pictures.
    as_shown: true        # A workbook's bold, italic and pictures are printed too.
    template: card.yaml   # How its cards look.
    slots:                # Which column goes where. A new column finds a place by itself.
      type: [type]
      cost: [cost]
      stats: [points]
      flavour: [flavour]
  # More decks go here. A short one can list its cards in place:
  # heroes:
  #   kind: character
  #   template: card.yaml
  #   cards:
  #     - {{name: Scout, life: 3, text: Look at the top card of the deck.}}

setup:
  hand: 3                 # The room's New game button deals this many cards to each player.

# `cardforge lint` tells you when an edit breaks one of these.
expect:
  - {{deck: actions, count: {{min: 12}}}}
"""
_CARDS = """\
name,count,type,cost,points,art,text,flavour
Campfire,4,Camp,1,0,🔥,Draw **two** cards.,Somebody has to tell the first story.
Compass,4,Gear,2,1,🧭,Look at the top three cards. Put them back in any order.,
Fox,3,Animal,2,1,🦊,Take a card from another player's hand.,It was only borrowing.
Storm,2,Weather,3,0,⛈️,Everyone discards a card. *You go last.*,
Treasure,3,Find,4,3,💎,Worth 1 {star} more for each Compass that you hold.,X marked the spot.
"""
_TEMPLATE = """\
# The bundled adaptive card, with your changes. Any column can be shown with "{{ its_name }}".
extends: adaptive
layers:
  # An id changes one of its layers, such as title or art.
  - {id: title, caps: true}
  # Any other layer goes on top. Remove the # to try this one:
  # - {symbol: star, right: 6, top: 18, size: 5mm, color: gold}
"""


def blank_game(name: str) -> NewFiles:
    new = NewFiles({"actions.csv": _CARDS.encode("utf-8-sig")})
    new.add_yaml("game.yaml", "game", _GAME.format(name=flow(name), try_it=TRY_IT))
    new.add_yaml("card.yaml", "template", _TEMPLATE)
    return new
