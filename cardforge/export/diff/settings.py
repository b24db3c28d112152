"""What has changed beside the cards: the set-up, the roles, the keywords, the table and the rulebook."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import MISSING, Field, fields, is_dataclass, replace
from numbers import Number
from typing import Any

from cardforge.export.diff.result import SettingChange
from cardforge.model.game import Game
from cardforge.model.rulebook import PassageKind
from cardforge.model.setup import ByCount, Setup
from cardforge.model.values import Place

# Each value as text, by a name such as setup.hand.
Settings = dict[str, str]
# The model's names for fields that are typed differently in a game.yaml.
_AS_TYPED = {"source": "from", "target": "to", "is_face_down": "face_down"}


def setting_changes(old: Game, new: Game) -> list[SettingChange]:
    # A deck that came or went is listed with its cards.
    deck_ids = {deck.id for deck in old.all_decks} & {deck.id for deck in new.all_decks}
    return _changes(_settings(old, deck_ids), _settings(new, deck_ids))


def rulebook_changes(old: Game, new: Game) -> list[SettingChange]:
    """One for each section whose words differ, named after its heading."""
    return _changes(_sections(old), _sections(new))


def _changes(old: Settings, new: Settings) -> list[SettingChange]:
    every = (SettingChange(name, old.get(name, ""), new.get(name, "")) for name in new | old)
    return [change for change in every if change.old != change.new]


def _settings(game: Game, deck_ids: set[str]) -> Settings:
    settings = {"players": str(game.players or "")}
    for row in game.roles:
        settings[f"roles.{row.players}"] = ", ".join(f"{copies} {role}" for role, copies in sorted(row.copies.items()))
    settings |= _setup_settings(game.setup)
    for keyword in game.keywords.declared:
        settings |= _flattened(f"keywords.{keyword.name}", keyword)
    for team in game.rules.teams:
        settings |= _flattened(f"rules.teams.{team.name}", team)
    for ban in game.rules.banned_pairs:
        settings[f"rules.banned_pairs.{' + '.join(sorted(ban.names))}"] = str(ban.reason) or "banned"
    play = game.rules.play
    if play:
        settings |= _flattened("rules.play", replace(play, rewards=()))
        for reward in play.rewards:
            settings |= _flattened(f"rules.play.rewards.{reward.name}", reward)
    settings |= _flattened("table", game.table)
    for group, decks in (("decks", game.decks), ("components", game.components)):
        for deck in decks:
            if deck.id in deck_ids:
                keys = {"kind": deck.kind, "card_size": str(deck.size), "shape": deck.shape}
                settings |= _flattened(f"{group}.{deck.id}", keys)
    return settings


def _setup_settings(setup: Setup) -> Settings:
    """A value that varies with the number of players is given for each number at which it changes."""
    if not setup.by_count:
        return _flattened("setup", setup)
    by_count = {
        players: _flattened("setup", replace(own, varying=(), by_count={}))
        for players, own in sorted(setup.by_count.items())
    }
    names = dict.fromkeys(name for settings in by_count.values() for name in settings)
    return {name: _varying({players: each.get(name, "") for players, each in by_count.items()}) for name in names}


def _varying(values: Mapping[int, str]) -> str:
    steps: list[tuple[int, str]] = []
    for players, value in sorted(values.items()):
        if not steps or steps[-1][1] != value:
            steps.append((players, value))
    (_, first), *later = steps
    return ", ".join([first or "none", *(f"{value or 'none'} from {players} players" for players, value in later)])


def _flattened(name: str, value: object) -> Settings:
    """Every value inside this one, by its dotted name."""
    parts = _parts(value)
    if parts is None:
        return {name: _text(value)}
    # An entry with nothing but defaults, such as a new keyword, still has to show.
    settings = {name: "(defaults)"} if not parts and "." in name and is_dataclass(value) else {}
    for key, part in parts.items():
        settings |= _flattened(f"{name}.{key}", part)
    return settings


def _parts(value: object) -> dict[object, object] | None:
    """What a mapping or a record holds. None for any other value."""
    if isinstance(value, Mapping):
        return dict(value)
    if is_dataclass(value) and not isinstance(value, ByCount):
        return dict(_stated_fields(value))
    return None


def _stated_fields(record: Any) -> Iterator[tuple[str, object]]:
    """The fields that are not at their defaults. A place in a file is no setting, and a name is in the key already."""
    for field in fields(record):
        value = getattr(record, field.name)
        if field.name != "name" and not isinstance(value, Place) and value != _default(field):
            yield _AS_TYPED.get(field.name, field.name), value


def _default(field: Field[object]) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str | Number):
        return str(value)
    if isinstance(value, ByCount):
        return _varying({players: _text(each) for players, each in value.values.items()})
    if isinstance(value, tuple | list):
        return _list_text(value)
    if isinstance(value, set | frozenset):
        return ", ".join(sorted(map(_text, value)))
    parts = _parts(value)
    if parts is None:
        return ""
    return "{" + ", ".join(f"{key}: {_text(part)}" for key, part in parts.items()) + "}"


def _list_text(values: Sequence[Any]) -> str:
    """The list as text. A run of numbers becomes a range, as player counts such as 4+ are stored one by one."""
    are_numbers = len(values) > 2 and all(isinstance(value, int) for value in values)
    if are_numbers and list(values) == list(range(values[0], values[-1] + 1)):
        return f"{values[0]}-{values[-1]}"
    texts = [_text(value) for value in values]
    are_sentences = all(text.endswith(".") for text in texts)
    return (" " if are_sentences else ", ").join(texts)


def _sections(game: Game) -> Settings:
    """The words under each heading of the rulebook. Headings that are alike share one section."""
    sections: dict[str, list[str]] = {}
    heading = "(start)"
    for passage in game.rulebook:
        if passage.kind is PassageKind.HEADING:
            heading = str(passage.text)
            sections.setdefault(heading, [])
        else:
            picture = [passage.picture.path] if passage.picture else []
            sections.setdefault(heading, []).extend([*picture, *passage.texts])
    return {heading: "\n".join(texts) or "(a heading)" for heading, texts in sections.items()}
