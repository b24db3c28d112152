"""The card files of a new expansion: a few cards to edit, below comments that say what their fields can hold."""

from __future__ import annotations

from cardforge.model.game import Card, Deck, Game
from cardforge.model.values import Text, field_key, plain
from cardforge.starting.draft import Commented, block_lines, comment_lines, flow

_PICTURES = ("🌵", "🔔", "🦉", "🧭", "🌙", "🎲", "🪶", "🎩")
_RESERVED_FIELDS = {
    "name": "one that the game already has makes a further copy of that card",
    "count": "the number of copies; 1 if left out",
    "text": "the rules, with **bold**, *italic* and {symbols}",
    "art": "a picture file in this folder, or an emoji",
    "back": "a picture or a template, if it is not the deck's",
}
_MOST_CHOICES, _LONGEST_CHOICE = 16, 20
_MOST_EXAMPLES, _LONGEST_EXAMPLE = 8, 80


def card_file(deck: Deck, samples: list[Card], game: Game, first_picture: int) -> str:
    """A YAML list with a card modelled on each of the samples."""
    lines = comment_lines(f"Cards for the deck '{deck.id}'. Each is modelled on one of the game's: make it your own.")
    lines += ["#", "# The fields that they can have, with the values that the game uses:"]
    for column in ("name", "count", *deck.columns):
        lines += _field_comment(column, deck, game)
    for number, card in enumerate(samples, first_picture):
        first, *others = block_lines(_modelled_on(card, _PICTURES[number % len(_PICTURES)]), "  ")
        lines += ["", f"- {first.lstrip()}", *others]
    return "\n".join(lines) + "\n"


def _modelled_on(card: Card, picture: str) -> dict[str, object]:
    """The fields of a new card that is like one of the game's, with `picture` for its art."""
    fields: dict[str, object] = {key: plain(value) for key, value in card.fields.items() if key != "back"}
    if "art" in fields:
        fields["art"] = picture
    return {"name": Commented(f"New {card.label}", "Rename it."), **fields}


def _field_comment(column: str, deck: Deck, game: Game) -> list[str]:
    """The comment lines that say what one field can hold."""

    def lines(text: str, depth: int) -> list[str]:
        start = "#" + " " * (2 * depth + 1)
        return comment_lines(text, start, hanging=start + "    ")

    if column in _RESERVED_FIELDS:
        return lines(f"{column}: {_RESERVED_FIELDS[column]}", 1)
    if field_key(column) not in game.rules.data_fields:
        return lines(f"{column}: {_choices(column, deck)}", 1)
    comment = lines(f"{column}: not printed, but read by lint and by simulated games. For example:", 1)
    for example in _examples(column, deck):
        comment += lines(example, 2)
    vocabulary = game.rules.abilities
    if vocabulary and vocabulary.stats and field_key(vocabulary.field) == field_key(column):
        comment += lines(f"The stats that it can change: {', '.join(stat.name for stat in vocabulary.stats)}.", 2)
    return comment


def _choices(column: str, deck: Deck) -> str:
    """The shortest values that the deck has in a column, as in "red | blue | …"."""
    values = [card.get(column) for card in deck.cards]
    texts = {str(value) if isinstance(value, Text) else flow(plain(value)) for value in values if value}
    ordered = sorted(texts, key=lambda text: (len(text), text))
    shown = [text for text in ordered if len(text) <= _LONGEST_CHOICE][:_MOST_CHOICES]
    shown = shown or [text[:_LONGEST_EXAMPLE] for text in ordered[:1]]
    return " | ".join([*shown, "…"] if len(shown) < len(ordered) else shown)


def _examples(column: str, deck: Deck) -> list[str]:
    """Short values of the field, each with the card that has it. They are spread over all that the deck has."""
    cards: dict[str, str] = {}
    for card in deck.cards:
        value = card.get(column)
        if value:
            cards.setdefault(flow(plain(value)), card.label)
    examples = [f"{value}  ({name})" for value, name in cards.items() if len(value) <= _LONGEST_EXAMPLE]
    return examples[:: len(examples) // _MOST_EXAMPLES + 1]
