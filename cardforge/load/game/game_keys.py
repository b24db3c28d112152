"""The keys at the top of game.yaml."""

from __future__ import annotations

from cardforge.load import parsers
from cardforge.load.cards.card_ids import IdScheme
from cardforge.load.game import player_counts, rules
from cardforge.load.game.deck_keys import COMPONENT, DECK
from cardforge.load.game.expectations import EXPECTATIONS
from cardforge.load.game.keywords import KEYWORDS
from cardforge.load.game.locating import bundled_games
from cardforge.load.game.setup import SETUP
from cardforge.load.game.table import TABLE_KEYS, read_table
from cardforge.load.keys import ByName, Custom, Either, Key, Keys
from cardforge.load.translation.languages import language

GAME = Keys(
    "a game",
    {
        "format": Key(parsers.file_format, "The version of the file format."),
        "name": Key(parsers.text, "The game's name. Output files go by the folder's.", otherwise="the folder's name"),
        "description": Key(parsers.text, "A sentence or two about the game."),
        "language": Key(
            language, "The language that the game is written in. Stating it lets long words be hyphenated."
        ),
        "players": Key(
            player_counts.players,
            "The numbers of players that the game is for.",
            otherwise="the counts in `roles`",
        ),
        "card_size": Key(parsers.card_size, "The size of the cards, unless a deck has its own.", default="poker"),
        "decks": Key(ByName(DECK), "Each deck, under an id."),
        "components": Key(ByName(COMPONENT), "Tokens and boards, each under an id."),
        "keywords": Key(KEYWORDS, "Words such as `[Guard]` that have a style and a reminder in cards' text."),
        "ids": Key(
            parsers.one_of(IdScheme),
            "How cards that share a name get their ids. `stable` ids survive edits, and `by_content` ids sorting.",
            default="by_content",
        ),
        "extends": Key(
            parsers.texts, "The bundled game or folder that this is an expansion of.", examples=bundled_games
        ),
        "conflicts": Key(parsers.texts, "Games, by bundled or folder name, that this one cannot be combined with."),
        "roles": Key(
            Custom(rules.role_rows, ByName(ByName(parsers.text))),
            "For each number of players, the copies of each role that are dealt.",
        ),
        "setup": Key(SETUP, "What players are dealt."),
        "expect": Key(EXPECTATIONS, "The counts, shares and formulas that lint holds the decks to."),
        "rules": Key(rules.RULES, "What else lint checks."),
        "table": Key(
            Custom(read_table, Either(TABLE_KEYS, parsers.text), "keys, or a file"),
            "What the room has beyond the decks.",
        ),
        "rulebook": Key(parsers.takes("a file", type=parsers.SCALARS)(parsers.text), "A Markdown rulebook."),
        "credits": Key(parsers.texts, "Lines to carry on every sheet and in the room."),
        "fallback_fonts": Key(parsers.texts, "Fonts for characters that a template's own fonts lack."),
    },
)
