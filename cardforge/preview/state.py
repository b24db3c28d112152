"""What the page is told: /state.json."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

from cardforge.api.workbench import layout_of
from cardforge.export.css_outline import css_outline
from cardforge.layout.fingerprint import fingerprint
from cardforge.load.translation.reader import languages_of
from cardforge.model.finding import Finding
from cardforge.model.game import Card, Deck, Game
from cardforge.model.units import BLEED, SAFE_MARGIN
from cardforge.model.values import Place
from cardforge.preview.reading import Reading, explain


def describe(shown: Reading, latest: Reading) -> dict[str, Any]:
    """The cards of one reading under the findings of another, which differ after a broken save."""
    beside = _beside(latest)

    def card_entry(card: Card) -> dict[str, Any]:
        front, back = shown.sides[card]
        return card.to_dict() | {
            "label": card.shown.label,
            "place": _row(card.place),
            "front": fingerprint(front),
            "back": fingerprint(back) if back.marks else None,
            "findings": beside.get((card.deck, card.id), []),
        }

    def deck_entry(deck: Deck) -> dict[str, Any]:
        return {
            "id": deck.id,
            "name": deck.name,
            "kind": deck.kind.value,
            "width": deck.size.width,
            "height": deck.size.height,
            "round": deck.is_round,
            "shape": deck.shape.value,
            "outline": css_outline(deck),
            "cards": list(map(card_entry, deck.cards)),
        }

    return {
        "name": shown.game.name if shown.game else "",
        **_languages(latest.game or shown.game),
        "rulebook": bool(shown.game and shown.game.rulebook),
        "stale": shown is not latest,
        "failure": explain(latest.failure) if latest.failure else None,
        "bleed": BLEED,
        "safe_margin": SAFE_MARGIN,
        "decks": list(map(deck_entry, shown.decks)),
        "findings": list(map(_finding_entry, latest.findings)),
    }


def _languages(game: Game | None) -> dict[str, Any]:
    """`language` is the one of `languages` that is shown, or is empty for the game as it was written."""
    if game is None:
        return {"written_in": "", "language": "", "languages": []}
    shown = "" if game.translation.is_original else game.translation.language
    offered = {*languages_of(game), shown} - {""}
    return {"written_in": (game.original or game).language, "language": shown, "languages": sorted(offered)}


def _finding_entry(finding: Finding) -> dict[str, Any]:
    # The lines between the heading and the hint, as the terminal shows them.
    heading_lines, hint_lines = finding.message.count("\n") + 1, finding.hint.count("\n") + 1
    excerpt = str(finding).split("\n")[heading_lines:-hint_lines]
    return finding.to_dict() | {"place": str(finding.place), "excerpt": "\n".join(line[2:] for line in excerpt)}


def _row(place: Place) -> str:
    return ":".join(str(part) for part in (place.file, place.sheet, place.line) if part is not None)


def _beside(reading: Reading) -> dict[tuple[str, str], list[int]]:
    """For each deck and card id, the positions of the findings that name the card or point at its row."""
    found: dict[tuple[str, str], list[int]] = defaultdict(list)
    if not reading.findings or not reading.game:
        return found
    rows: dict[str, list[Card]] = defaultdict(list)
    for card in reading.sides:
        if card.place.line is not None:
            rows[_row(card.place)].append(card)
    shared = layout_of(reading.game).concerned
    for position, finding in enumerate(reading.findings):
        if shared.get(finding):
            keys = [(card.deck, card.id) for card in shared[finding]]
        elif finding.deck and finding.card:
            keys = [(finding.deck, finding.card)]
        else:
            on_row = rows.get(_row(finding.place), [])
            keys = [(card.deck, card.id) for card in on_row] if len(on_row) == 1 else []
        for key in keys:
            found[key].append(position)
    return found
