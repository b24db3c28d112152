"""The phrases that sentences about effects and their steps share."""

from __future__ import annotations

from collections.abc import Sequence

from cardforge.model.abilities import CARDS, LIFE
from cardforge.model.conditions import Where, described, folded
from cardforge.model.effect_steps import ALL
from cardforge.model.finding import counted
from cardforge.model.play_words import CARDS_IN_PLAY
from cardforge.model.values import field_key


def joined(phrases: Sequence[str], last: str = "and") -> str:
    if len(phrases) < 2:
        return "".join(phrases)
    return f"{', '.join(phrases[:-1])} {last} {phrases[-1]}"


def _names(where: Where) -> str:
    """The names that the condition lists, if that is all that it does."""
    if [field_key(field) for field in where] != ["name"]:
        return ""
    wanted = next(iter(where.values()))
    return "" if wanted.is_negated else joined(wanted.values, "or")


def one_card(where: Where) -> str:
    """As in `a Hit card`, `a card with suit hearts` and `any card`."""
    if not where:
        return "any card"
    names = _names(where)
    if not names:
        return f"a card with {described(where)}"
    return f"{with_article(names)} card"


def with_article(name: str) -> str:
    return f"an {name}" if name[:1] in tuple("AEIOUaeiou") else f"a {name}"


def some_cards(where: Where) -> str:
    """As in `Hit cards`, `cards with suit hearts` and `cards`."""
    if not where:
        return "cards"
    return f"{_names(where)} cards" if _names(where) else f"cards with {described(where)}"


def amount_of(resource: str, amount: int) -> str:
    """As in `2 cards`, `1 life` and `all cards in play`."""
    name = folded(resource)
    if amount == ALL:
        return "all hand cards" if name == CARDS else f"all {name}"
    if name == CARDS:
        return counted(amount, "card")
    if name == CARDS_IN_PLAY:
        return counted(amount, "card in play", CARDS_IN_PLAY)
    return f"{amount} {LIFE if name == LIFE else resource}"
