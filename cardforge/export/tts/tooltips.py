"""What Tabletop Simulator shows under the pointer."""

from __future__ import annotations

from cardforge.model.game import Card, Deck, Game
from cardforge.model.markup import LIST_ITEM, Span, parse


def as_text(words: str) -> str:
    """The words without square brackets, which Tabletop Simulator may read as formatting."""
    return words.replace("[", "(").replace("]", ")")


def rules_text(game: Game, deck: Deck, card: Card) -> str:
    """The card's text and its deck's other columns of rules, without their markup."""
    paragraphs = []
    columns = [column for column in deck.slots.rules if column.casefold() != "text"] if deck.template is None else []
    for column in ("text", *columns):
        typed = card.shown.get(column)
        if isinstance(typed, str) and typed.strip():
            lines = "\n".join(map(_line, parse(typed, game.keywords)))
            paragraphs.append(lines if column == "text" else f"{column}: {lines}")
    return as_text("\n".join(paragraphs))


def _line(spans: list[Span]) -> str:
    """One line as plain text. A symbol is given by its name, set apart from a word or a number before it."""
    line = ""
    for span in spans:
        if span.is_symbol and line[-1:].isalnum():
            line += " "
        line += span.text.strip("{}") if span.is_symbol else span.text
    return line.replace(LIST_ITEM, "•")
