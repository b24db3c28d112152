"""Sorts the cards of two versions into added, removed, changed and redrawn."""

from __future__ import annotations

from cardforge.export.diff.matching import CardData, changed_fields, match_cards
from cardforge.export.diff.result import CardChange, Diff
from cardforge.export.diff.settings import rulebook_changes, setting_changes
from cardforge.export.diff.shifts import composition_shifts, odds_shifts
from cardforge.layout.cards import Layout
from cardforge.layout.fingerprint import fingerprint
from cardforge.model.game import Card, Game


def find_changes(old: Game, old_layout: Layout, new: Game, new_layout: Layout) -> Diff:
    old_cards, new_cards = _cards_by_data(old), _cards_by_data(new)
    old_of = match_cards(list(old_cards), list(new_cards))
    added, changed, redrawn = [], [], []
    for data, card in new_cards.items():
        if data not in old_of:
            added.append(card)
            continue
        before = old_cards[old_of[data]]
        fields = changed_fields(old_of[data], data)
        if before.count != card.count:
            fields["count"] = (str(before.count), str(card.count))
        if fields:
            changed.append(CardChange(before, card, fields))
        elif _look(before, old_layout) != _look(card, new_layout):
            redrawn.append(CardChange(before, card, {}))
    survivors = set(old_of.values())
    removed = [card for data, card in old_cards.items() if data not in survivors]
    new_names = {change.old.label: change.new.label for change in changed}
    return Diff(
        old,
        new,
        added,
        removed,
        changed,
        redrawn,
        composition=composition_shifts(old, new),
        odds=odds_shifts(old, new, new_names),
        settings=setting_changes(old, new),
        rulebook=rulebook_changes(old, new),
    )


def _cards_by_data(game: Game) -> dict[CardData, Card]:
    return {CardData.of(card): card for deck in game.all_decks for card in deck.cards}


def _look(card: Card, layout: Layout) -> list[str]:
    return [fingerprint(face) for face in layout.sides[card]]
