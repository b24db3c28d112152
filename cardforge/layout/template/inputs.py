"""What an expression reads. Cards that agree on all of it get the same result, which then need not be worked out."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from typing import Any, NamedTuple

from cardforge.layout.template.fields import Fields, described
from cardforge.model.translation import Bilingual
from cardforge.model.values import Text


class Input(NamedTuple):
    """A name, with the one field of it that is read, as in `deck.color`. Without a field, all of it may be read."""

    name: str
    field: str = ""


def key_of(inputs: Iterable[Input], names: Mapping[str, Any], card: Fields | None = None) -> Hashable:
    """A key that is equal only where the inputs behave alike. A name that `names` lacks is looked for in `card`."""
    tokens: list[Hashable] = []
    for name, field in inputs:
        if name in names:
            value = names[name]
        elif card is not None and name in card:
            value = card[name]
        else:
            tokens.append(None)
            continue
        if type(value) is not Fields:
            tokens.append(_token(value))
        elif not field:
            # A whole card or deck is told apart by identity, which is quicker than by content.
            tokens.append(value)
        else:
            try:
                tokens.append(_token(value[field]))
            except KeyError:
                tokens.append(None)
    return tuple(tokens)


def _token(value: Any) -> Any:
    """Something hashable that stands for the value."""
    kind = type(value)
    if kind is str:
        return str(value)
    if isinstance(value, Bilingual):
        return kind, described(value)
    if isinstance(value, Text):
        # Its paths start in its file's folder.
        return kind, str(value), value.place.file
    if kind is Fields:
        return kind, *[(name, _token(value[name])) for name in value]
    if kind is list or kind is tuple:
        return kind, *map(_token, value)
    if kind is dict:
        return kind, *map(_token, value.items())
    return kind, repr(value)
