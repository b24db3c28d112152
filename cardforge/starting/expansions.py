"""A small expansion to start from, whose cards are modelled on the simplest ones of the game that it extends."""

from __future__ import annotations

import math
import os
from fractions import Fraction
from pathlib import Path

from cardforge.load.game.game_files import GameFile
from cardforge.load.game.locating import locate
from cardforge.model.conditions import Bounds
from cardforge.model.folder import BUNDLED_GAMES, GAME_FILES
from cardforge.model.game import Card, Deck, DeckKind, Game
from cardforge.model.values import Record, plain, slug
from cardforge.starting.draft import BlockMapping, Commented, NewFiles, comment_lines, flow, game_yaml
from cardforge.starting.sample_cards import card_file

# A new role needs a seat, and a reference card explains rules: neither can be made up.
_KINDS_WITH_SAMPLES = (DeckKind.PLAYING, DeckKind.CHARACTER, DeckKind.ACCOMPLICE, DeckKind.EVENT)
_MOST_SORTS = 4


def expansion_of(base: Game, base_files: list[GameFile], folder: Path, name: str) -> NewFiles:
    """The files of an expansion that is to be written into `folder`. `base_files` end with the base's own."""
    new, decks = NewFiles(), BlockMapping()
    added: dict[str, int] = {}
    for deck in base.decks:
        samples = _samples(deck, base) if deck.kind in _KINDS_WITH_SAMPLES else []
        if samples:
            file = f"{slug(deck.id)}.yaml"
            if file in (".yaml", "game.yaml", *new.files):
                file = f"deck-{len(decks) + 1}.yaml"
            new.files[file] = card_file(deck, samples, base, first_picture=sum(added.values())).encode()
            decks[deck.id] = BlockMapping(cards=Commented(file, f"Added to the {deck.count} of {base.name}."))
            added[deck.id] = len(samples)
    base_file = base_files[-1].path
    text = game_yaml(
        name, {"extends": _reference(base_file, folder), "decks": decks}, _comments(base, decks, base_file, folder)
    )
    expectations = _widened_expectations(base, base_files, added)
    if expectations:
        remark = "Any new card moves the game's odds a little. Lint warns when they leave these ranges."
        text += "\n".join([*comment_lines(remark), "expect:", *(f"  - {flow(entry)}" for entry in expectations), ""])
    new.add_yaml("game.yaml", "game", text)
    return new


def _comments(base: Game, decks: BlockMapping, base_file: Path, folder: Path) -> list[str]:
    root = "" if _is_bundled(base_file) else f" --root {_root_from(folder, base_file)}"
    comments = [
        f"An expansion of {base.name}. Its decks keep their templates, backs and rules.",
        f"`cardforge preview .{root}` shows each edit as you save it.",
        f"`cardforge build . --no-base{root}` prints only what is new.",
    ]
    other_decks = [deck.id for deck in base.decks if deck.id not in decks]
    if other_decks:
        comments.append(f"Other decks that you can add to: {', '.join(other_decks)}.")
    symbols = sorted({path.stem for home in base.folder.all_homes for path in home.glob("symbols/*.*")})
    if symbols:
        comments.append(
            f"The game's own symbols, written like {{{symbols[0]}}} in a card's text: {', '.join(symbols)}."
        )
    return comments


def _widened_expectations(base: Game, base_files: list[GameFile], added: dict[str, int]) -> list[dict[str, object]]:
    """The base's shares and odds in the decks that grow, each as a range that leaves room for the new cards."""
    typed = [entry for file in base_files for entry in file.content.get("expect") or () if isinstance(entry, Record)]
    parsed = {expectation.deck.place: expectation for expectation in base.expectations}
    widened: dict[str, dict[str, object]] = {}
    for entry in typed:
        expectation = parsed.get(entry["deck"].place) if "deck" in entry else None
        deck = base.deck(expectation.deck) if expectation else None
        if expectation is None or deck is None or deck.id not in added:
            continue
        room = Fraction(added[deck.id], deck.count + added[deck.id])
        about = {key: plain(entry[key]) for key in ("deck", "where", "per") if key in entry}
        for key, bounds in (("share", expectation.share), ("odds", expectation.odds)):
            if bounds:
                widened[flow([about, key])] = about | {key: _with_room(bounds, room)}
    return list(widened.values())


def _with_room(bounds: Bounds, room: Fraction) -> dict[str, str]:
    ends = {}
    if bounds.low is not None:
        ends["min"] = f"{max(0, math.floor(100 * (bounds.low - room)))}%"
    if bounds.high is not None:
        ends["max"] = f"{min(100, math.ceil(100 * (bounds.high + room)))}%"
    return ends


def _is_bundled(game_file: Path) -> bool:
    return game_file.parent.parent == BUNDLED_GAMES


def shared_root(folder: Path, base: str | os.PathLike[str]) -> Path | None:
    """The folder that an expansion in `folder` needs as its --root; None if its base is bundled."""
    base_file = locate(base)
    if _is_bundled(base_file):
        return None
    return Path(os.path.relpath(os.path.commonpath([folder.resolve(), base_file.parent])))


def _root_from(folder: Path, base_file: Path) -> str:
    return Path(os.path.relpath(os.path.commonpath([folder, base_file.parent]), folder)).as_posix()


def _reference(base_file: Path, folder: Path) -> str:
    """What `extends` calls the base."""
    if _is_bundled(base_file):
        return base_file.parent.name
    target = base_file.parent if base_file.name in GAME_FILES else base_file
    return Path(os.path.relpath(target, folder)).as_posix()


def _samples(deck: Deck, game: Game) -> list[Card]:
    """The simplest card of each sort in the deck, such as each colour or type."""
    sort_columns = [*deck.slots.color, *deck.slots.type] if deck.kind is DeckKind.PLAYING else []
    sorts: dict[str, list[Card]] = {}
    for card in deck.cards:
        sort = str(card.get(sort_columns[0])) if sort_columns else ""
        sorts.setdefault(sort, []).append(card)
    return [min(cards, key=lambda card: _complexity(card, game)) for cards in sorts.values()][:_MOST_SORTS]


def _complexity(card: Card, game: Game) -> tuple[bool, int]:
    """A card with effects comes first, as it shows how they are written."""
    has_effects = any(card.get(name) for name in game.rules.data_fields)
    return not has_effects, len(str(plain(card.fields)))
