"""The files of a base game and its expansions, combined into one `Game`."""

from __future__ import annotations

from cardforge.load.cards.card_files import Opener
from cardforge.load.cards.card_ids import IdScheme
from cardforge.load.game.ban_card import with_ban_card
from cardforge.load.game.card_effects import with_effects
from cardforge.load.game.deck_draft import GameWide
from cardforge.load.game.decks import DeckStack
from cardforge.load.game.expectations import within_budget
from cardforge.load.game.game_files import GameFile
from cardforge.load.game.game_keys import GAME
from cardforge.load.game.merging import merged, only, without
from cardforge.load.game.rulebook import read_rulebook
from cardforge.model import codes
from cardforge.model.expectations import Expectation
from cardforge.model.finding import Finding, Problem
from cardforge.model.game import Card, Game, Pack, Players, RoleRow
from cardforge.model.rulebook import Passage
from cardforge.model.values import Record

# Each pack's value of these is read on its own, and is not merged with the base's.
_OWN_KEYS = ("expect", "credits", "rulebook", "ids")
# These are read under the name of their field in `Game`, which has the default.
_PLAIN_KEYS = ("rules", "setup", "table", "fallback_fonts", "language", "keywords")


def combined_game(
    game_id: str, files: list[GameFile], opener: Opener, asked: GameWide, findings: list[Finding]
) -> Game:
    """`files` are in the order in which they apply. What the caller `asked` for overrules the game's `card_size`."""
    last = files[-1]
    keys = GAME.stated(_merged_settings(files, findings), findings)
    if not findings and not any(file.content.get("decks") for file in files):
        findings.append(codes.MISSING_KEY.at(last.content.place, "a game needs 'decks' or 'extends'", "add decks: …"))
    decks = DeckStack("decks", opener, findings)
    components = DeckStack("components", opener, findings)
    packs: list[Pack] = []
    expectations: list[Expectation] = []
    credits: list[str] = []
    rulebook: list[Passage] = []
    for file in files:
        own = GAME.read(only(file.content, *_OWN_KEYS), findings)
        expectations += own.get("expect", ())
        credits += map(str, own.get("credits", ()))
        if "rulebook" in own:
            try:
                rulebook += read_rulebook(own["rulebook"], opener.folder)
            except Problem as problem:
                findings.append(problem.finding(own["rulebook"].place))
        ids = IdScheme.STABLE if file.is_bare else IdScheme(own["ids"])
        decks.apply(file, ids)
        components.apply(file, ids)
        packs.append(_pack(file, decks, components))
    game_wide = asked._replace(card_size=asked.card_size or keys.get("card_size"))
    roles = keys.get("roles", ())
    outermost = [file.name for file in files if not any(file in other.bases for other in files)]
    finished_decks, finished_components = decks.decks(game_wide), components.decks(game_wide)
    affordable = within_budget(expectations, [*finished_components, *finished_decks], findings)
    game = Game(
        id=game_id,
        name=" + ".join(reversed(outermost)),
        folder=opener.folder,
        place=last.content.place,
        decks=finished_decks,
        components=finished_components,
        description=str(keys.get("description", "")),
        players=keys.get("players", _players_of(roles)),
        roles=roles,
        expectations=affordable,
        rulebook=tuple(rulebook),
        credits=tuple(dict.fromkeys(credits)),
        packs=tuple(packs),
        is_bare=last.is_bare,
        read_findings=tuple(dict.fromkeys(findings)),
        **{key: keys[key] for key in _PLAIN_KEYS if key in keys},
    )
    return with_effects(with_ban_card(game))


def _merged_settings(files: list[GameFile], findings: list[Finding]) -> Record:
    first, *others = (without(file.content, "decks", "components", *_OWN_KEYS) for file in files)
    settings = first
    for own in others:
        settings = merged(settings, own, findings)
    return settings


def _pack(file: GameFile, *stacks: DeckStack) -> Pack:
    """What one file has made of the decks. It must be taken before the next file applies."""
    bases = frozenset(base.file for base in file.bases)
    own: dict[str, tuple[Card, ...]] = {}
    standing: dict[str, tuple[Card, ...]] = {}
    for stack in stacks:
        own |= stack.cards_from({file.file})
        standing |= stack.cards_from({file.file, *bases})
    return Pack(file.file, file.name, bases, own, standing)


def _players_of(roles: tuple[RoleRow, ...]) -> Players | None:
    return Players(tuple(row.players for row in roles), roles[0].place) if roles else None
