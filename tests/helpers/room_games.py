"""Small games for the tests of tables and rooms. Each card is one colour, so they are quick to draw."""

import io

from PIL import Image

from cardforge.tabletop.arranging import lay_table
from cardforge.tabletop.findings import counts_of
from cardforge.tabletop.piles import piles_of
from cardforge.tabletop.site import Site
from cardforge.tabletop.words import Words

PLAIN = {"p.yaml": "background: '{{ name }}'", "b.yaml": "background: black", "r.md": "# Rules\n\n" + "Play. " * 400}
LOOK = "template: p.yaml, back: b.yaml"
MAIN = f"main: {{{LOOK}, cards: [{{name: red, count: 39}}, {{name: blue, back: p.yaml}}]}}"
WHO = f"who: {{kind: character, {LOOK}, cards: [{{name: lime, count: 16, life: 3}}]}}"
ROLES = f"roles: {{kind: role, {LOOK}, cards: [gold, {{name: gray, count: 7}}]}}"
PALS = f"pals: {{kind: accomplice, card_size: poker landscape, {LOOK}, cards: [{{name: pink, count: 11}}]}}"
HIDDEN = "roles: {3: {gold: 1, gray: 2}, 4: {gold: 1, gray: 3}}\nsetup: {reveal: gold, open_roles: 3}"
VOTES = f"votes: {{kind: supply, {LOOK}, cards: [{{name: green, count: 4}}, {{name: maroon, count: 4}}]}}"
STARTERS = f"starters: {{kind: supply, {LOOK}, cards: [{{name: tan, count: 28}}, {{name: navy, count: 12}}]}}"


def game(players, *decks, more=""):
    """A game.yaml with the deck `main` and any others."""
    return f"players: {players}\ndecks: {{{', '.join([MAIN, *decks])}}}\n{more}"


def laid(loaded, players=None, legacy=False):
    """The game's table, with nothing drawn."""
    site = Site(picks_by_packet=not legacy, sizes_buttons=not legacy)
    return lay_table(loaded, piles_of(loaded, Words()), site, counts_of(loaded, players), list(loaded.credits))


def picture(room, address):
    return Image.open(io.BytesIO(room.files[address.removeprefix("package://")]))


def sizes(piles):
    return list(map(len, piles))
