"""What lint says of a game's table. A site's own limits are told when its room is written."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from cardforge.layout.cards import Layout
from cardforge.model import codes
from cardforge.model.finding import Finding, errors, suggest
from cardforge.model.game import Game
from cardforge.model.table import CounterStep, DealStep, MoveStep, RecallStep
from cardforge.model.translation import Untranslated
from cardforge.model.values import Text
from cardforge.tabletop.dealing import DEALT_KINDS
from cardforge.tabletop.piles import piles_of
from cardforge.tabletop.places import HAND, PLAY, TAKEN, Detail, Places
from cardforge.tabletop.secrecy import played_face_down
from cardforge.tabletop.site import Site
from cardforge.tabletop.words import words_for


def table_findings(game: Game, layout: Layout) -> list[Finding]:
    # What could not be read is not missing, so its references are not reported too.
    if errors(game.read_findings) or not game.cards:
        return []
    words = words_for(game)
    places = Places(game, piles_of(game, words), counts_of(game), Site(), words, Detail.FULL)
    return [
        *_names_taken_twice(game),
        *_wrong_references(places),
        *_telltale_backs(places, layout),
        *_faulty_scenery(game),
    ]


def counts_of(game: Game, players: int | None = None) -> tuple[int, ...]:
    """The player counts that one table has to serve. A game that states none has none."""
    if players:
        return (players,)
    return game.players.counts if game.players else ()


def _names_taken_twice(game: Game) -> Iterator[Finding]:
    table = game.table
    taken = {HAND, TAKEN, *(deck.id for deck in game.decks), *table.tokens}
    if table.areas is None:
        taken.add(PLAY)
    for name in (*table.piles, *(table.areas or ())):
        if name in taken or "." in name:
            yield codes.NAME_TAKEN.at(name.place, f"'{name}' already names a place", "give it another id, with no dot")
        taken.add(name)


def _wrong_references(places: Places) -> Iterator[Finding]:
    game, table = places.game, places.game.table
    components = [deck.id for deck in game.components]
    decks = [*(deck.id for deck in game.decks), *table.tokens]
    named = [name for name in places.named if not name.startswith(".")]
    yield from _unknown([*table.tokens, *filter(None, [table.board])], components, "component")
    yield from _unknown((deck for spot in table.spots.values() for deck in spot.decks), decks, "deck")
    for step in table.steps:
        if isinstance(step, RecallStep):
            yield from _unknown([step.deck], decks, "deck")
        elif isinstance(step, DealStep):
            dealt = [deck.id for deck in game.decks if deck.kind in DEALT_KINDS]
            yield from _unknown([step.deck], dealt, "dealt deck")
        elif isinstance(step, CounterStep):
            yield from _unknown([step.counter], list(places.dials), "counter")
        else:
            ends = [step.source, step.target] if isinstance(step, MoveStep) else [step.source]
            yield from _unknown(ends, [*named, *table.spots, *table.tokens], "place")


def _unknown(names: Iterable[Text], known: list[str], kind: str) -> Iterator[Finding]:
    for name in names:
        if name not in known:
            hint = suggest(name, known) if known else f"declare the {kind}, or remove this"
            yield codes.UNKNOWN_ON_TABLE.at(name.place, f"the table has no {kind} '{name}'", hint)


def _telltale_backs(places: Places, layout: Layout) -> Iterator[Finding]:
    """Cards that are played face down to one place, but whose backs give away which is which."""
    for name, piles in played_face_down(places).items():
        cards = [card for pile in piles for card in pile.cards]
        odd = next((card for card in cards if layout.sides[card].back != layout.sides[cards[0]].back), None)
        if odd is None:
            continue
        message = f"'{cards[0].label}' and '{odd.label}' have different backs, which tell them apart on '{name}'"
        hint = "give them one back"
        if odd.deck != cards[0].deck:
            hint = "put them in one deck or give them one back; if only one deck is played there, name it with deck:"
        yield codes.TELLTALE_PLAY.at(name.place, message, hint, odd.deck, odd.id)


def _faulty_scenery(game: Game) -> list[Finding]:
    """The errors in a backdrop or mats of the game's own. Warnings are about print, which these never are."""
    if not (game.table.backdrop or game.table.mats):
        return []
    # Every command lints, and most have no other use for the arranging that this imports.
    from cardforge.tabletop.scenery import BACKDROP, Prop, drawn_props

    props = []
    if game.table.backdrop:
        props.append(BACKDROP)
    if game.table.mats:
        props.append(Prop("seat", 500, 250))
    _, findings = drawn_props(game, props)
    return [*errors(findings), *(finding for finding in findings if isinstance(finding, Untranslated))]
