"""Finds real cards for the names and conditions in a scenario."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cardforge.model.codes.effects import IMPOSSIBLE_SCENARIO
from cardforge.model.conditions import described
from cardforge.model.finding import Problem, suggest
from cardforge.model.game import Card, is_called
from cardforge.model.scenarios import SomeCard
from cardforge.model.selector import Pool
from cardforge.model.values import Text, slug
from cardforge.play.compiled import Behaviour, PlayCard


class CardFinder:
    """Matches what a scenario says against one playing deck."""

    def __init__(self, deck: Sequence[PlayCard]) -> None:
        self._pool = Pool(dict.fromkeys(card.card for card in deck))

    def fits(self, wanted: SomeCard, card: PlayCard | None) -> bool:
        return card is not None and card.card in self._pool.select(wanted.where)

    def require(self, wanted: SomeCard) -> None:
        """Raises a Problem if no card of the game is like this. A mistyped card would always pass as illegal."""
        if not self._pool.select(wanted.where):
            hint = self._pool.slip_in(wanted.where) or "widen the condition"
            raise Problem(IMPOSSIBLE_SCENARIO, f"the game has no {in_words(wanted)}", hint, wanted.place)

    def assign(self, wanted: Sequence[SomeCard], cards: Sequence[PlayCard]) -> list[PlayCard | None]:
        """A different one of `cards` for as many of those wanted as can have one, and None for the rest."""
        selections = [self._pool.select(some.where) for some in wanted]
        candidates = [[card for card in cards if card.card in selected] for selected in selections]
        holders: dict[PlayCard, int] = {}

        def find_for(index: int, tried: set[PlayCard]) -> bool:
            """Takes a free card if there is one, and otherwise one whose holder can do with another."""
            for card in sorted(candidates[index], key=lambda card: card in holders):
                if card not in tried:
                    tried.add(card)
                    if card not in holders or find_for(holders[card], tried):
                        holders[card] = index
                        return True
            return False

        for index in range(len(wanted)):
            find_for(index, set())
        by_index = {index: card for card, index in holders.items()}
        return [by_index.get(index) for index in range(len(wanted))]

    def has_all(self, wanted: Sequence[SomeCard], cards: Sequence[PlayCard]) -> bool:
        return None not in self.assign(wanted, cards)


def in_words(wanted: SomeCard) -> str:
    return wanted.word or (f"card with {described(wanted.where)}" if wanted.where else "card")


def is_named(behaviour: Behaviour | None, name: str) -> bool:
    return behaviour is not None and behaviour.card is not None and _is_name_of(behaviour.card, name)


def _is_name_of(card: Card, name: str) -> bool:
    """Whether the name means the card. Its id will do, and so will its name without the accents."""
    return is_called(card, name) or slug(name) == card.id


def behaviour_named(name: Text, behaviours: Iterable[Behaviour], noun: str) -> Behaviour:
    """The one with this name or id. Raises a Problem if there is none."""
    known = list(behaviours)
    behaviour = next((behaviour for behaviour in known if is_named(behaviour, name)), None)
    if behaviour is None:
        hint = suggest(
            name, [behaviour.name for behaviour in known], "name the game that has it, or add that with --with"
        )
        raise Problem(IMPOSSIBLE_SCENARIO, f"the game has no {noun} '{name}'", hint, name.place)
    return behaviour
