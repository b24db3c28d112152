"""A game, its decks and its cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from cardforge.model.conditions import folded
from cardforge.model.expectations import Expectation
from cardforge.model.finding import Finding
from cardforge.model.folder import Folder
from cardforge.model.keywords import Keywords
from cardforge.model.memo import Memo
from cardforge.model.rulebook import Passage
from cardforge.model.rules import Rules
from cardforge.model.selector import Pool
from cardforge.model.setup import Deal, Setup
from cardforge.model.slots import Slots
from cardforge.model.table import Table
from cardforge.model.translation import NO_TRANSLATION, Phrase, Translated, Translation
from cardforge.model.units import Size
from cardforge.model.values import Place, Record, Text, Value, field_key, plain


class DeckKind(StrEnum):
    """What a deck or component is for, which decides its default look and what a room does with it."""

    PLAYING = "playing"
    ROLE = "role"
    CHARACTER = "character"
    ACCOMPLICE = "accomplice"
    EVENT = "event"
    REFERENCE = "reference"
    # Cards that the set-up hands out, with no discard pile and no buttons.
    SUPPLY = "supply"
    TOKEN = "token"
    BOARD = "board"


COMPONENT_KINDS = (DeckKind.TOKEN, DeckKind.BOARD)


class DeckShape(StrEnum):
    """The line along which a deck's cards are cut."""

    RECTANGLE = "rectangle"
    ROUND = "round"
    HEX = "hex"


@dataclass(frozen=True, eq=False)
class Card:
    """One entry of a deck, standing for `count` identical copies."""

    id: str
    deck: str
    name: Text
    count: int
    fields: Record
    place: Place
    # The files of the pack that added it, and of the last one that changed it.
    origin: str = ""
    changed_by: str = ""
    # Whether `generate` made it. Such cards are alike, and differ, on purpose.
    is_generated: bool = False
    # Another language's words for some fields. Only `shown` uses them, so a translation cannot break a rule.
    translation: Record | None = None
    # On the copy that `shown` makes, the name before it was translated.
    original_name: str = ""

    def get(self, name: str) -> Value | None:
        """A field, `name`, `id` or `count`, in any case or spacing."""
        wanted = field_key(name)
        if wanted == "name":
            return self.name
        if wanted in ("id", "count"):
            return Text(str(getattr(self, wanted)), self.place)
        return next((self.fields[key] for key in self.fields if field_key(key) == wanted), None)

    @property
    def key(self) -> str:
        """What rules, bans and effects know the card by: its name as it was written, in any case."""
        return folded(self.original_name or self.name)

    @cached_property
    def shown(self) -> Card:
        """The card as players read it: with its translated name and fields, or itself if it has none."""
        if not self.translation:
            return self
        translated = {field_key(key): value for key, value in self.translation.items()}
        entries = [(key, translated.get(field_key(key), value)) for key, value in self.fields.entries()]
        name = translated.get("name")
        shown_name = name if isinstance(name, Text) else self.name
        fields = Record(entries, self.fields.place)
        return replace(self, name=shown_name, fields=fields, translation=None, original_name=self.name)

    @property
    def label(self) -> str:
        """What to call the card: its name, or the start of its text if it has none."""
        return str(self.name) or " ".join(str(self.get("text") or self.id).split())[:60]

    def to_dict(self) -> dict[str, Any]:
        """The card as `cards --format json` gives it."""
        name, fields = str(self.shown.name), plain(self.shown.fields)
        return {"id": self.id, "deck": self.deck, "name": name, "count": self.count, "fields": fields}


def is_called(card: Card, name: str) -> bool:
    """Whether the name is the card's own, or its id."""
    return folded(name) in (card.key, folded(card.id))


@dataclass(frozen=True, eq=False)
class Deck:
    """Cards of one size that belong together. Tokens and boards are decks too."""

    id: str
    name: str
    kind: DeckKind
    size: Size
    cards: tuple[Card, ...] = field(repr=False)
    # The name of every field that any card has, even empty, as it was first typed.
    columns: tuple[str, ...]
    color: Text
    template: Text | None
    back: Text | None
    place: Place
    # False if some of it could not be read: checks then stay quiet rather than report the same fault again.
    is_whole: bool = True
    # The name of the game that first declared it, which its back keeps in every expansion.
    game: str = ""
    shape: DeckShape = DeckShape.RECTANGLE
    # Each header that was taken for a reserved field, with that field. Templates can use either name.
    aliases: Mapping[str, str] = field(default_factory=dict)
    # The bleed that its finished pictures already have, in millimetres. None leaves that to be judged from each.
    image_bleed: float | None = None
    # As `aliases`, for a file on its own, whose templates see only the reserved names.
    bare_aliases: Mapping[str, str] = field(default_factory=dict)
    # The columns that repeat others in some other language, which templates do not take for stats.
    foreign_columns: frozenset[str] = frozenset()
    # Gives `slots`. Judging columns takes a pass over the cards, which most templates have no use for.
    find_slots: Callable[[], Slots] = field(default=Slots, repr=False)

    @cached_property
    def slots(self) -> Slots:
        """Which column goes where on the adaptive template."""
        return self.find_slots()

    @property
    def is_round(self) -> bool:
        return self.shape is DeckShape.ROUND

    @cached_property
    def pool(self) -> Pool:
        """Its cards, to select from."""
        return Pool(self.cards)

    def has_field(self, name: str) -> bool:
        """Whether `Card.get` can give it for any of its cards."""
        return field_key(name) in ("name", "id", "count", *map(field_key, self.columns))

    @property
    def count(self) -> int:
        """Physical cards, copies included."""
        return sum(card.count for card in self.cards)


@dataclass(frozen=True)
class Players:
    """The numbers of players that a game is for, from the lowest."""

    counts: tuple[int, ...]
    place: Place

    def __str__(self) -> str:
        first, last = self.counts[0], self.counts[-1]
        if len(self.counts) == last - first + 1 > 1:
            return f"{first}-{last}"
        return ", ".join(map(str, self.counts))


@dataclass(frozen=True)
class RoleRow:
    """Who is dealt at one player count."""

    players: int
    copies: dict[Text, int]
    place: Place


@dataclass(frozen=True, eq=False)
class Pack:
    """The base game or one expansion: one game.yaml among those that a game is combined from."""

    file: str
    name: str
    # The files of the packs that it extends, at any remove.
    bases: frozenset[str]
    # By deck id: the cards that it adds, and those with the ones that it inherits, untouched by other expansions.
    own: dict[str, tuple[Card, ...]]
    standing: dict[str, tuple[Card, ...]]

    @cached_property
    def standing_pools(self) -> dict[str, Pool]:
        """`standing`, to select from."""
        return {deck_id: Pool(cards) for deck_id, cards in self.standing.items()}

    def builds_on(self, file: str) -> bool:
        """Whether that file is this pack's own, or that of one of its bases."""
        return file == self.file or file in self.bases


@dataclass(frozen=True, eq=False)
class Game:
    """A game as it was read. It may have faults: `lint` reports them, and the writers refuse errors."""

    id: str
    name: str
    folder: Folder = field(repr=False)
    place: Place
    decks: tuple[Deck, ...] = ()
    description: str = ""
    players: Players | None = None
    roles: tuple[RoleRow, ...] = ()
    expectations: tuple[Expectation, ...] = field(default=(), repr=False)
    rules: Rules = field(default_factory=Rules, repr=False)
    setup: Setup = field(default_factory=Setup, repr=False)
    table: Table = field(default_factory=Table, repr=False)
    # Tokens and boards, which are made like decks but printed apart.
    components: tuple[Deck, ...] = ()
    rulebook: tuple[Passage, ...] = field(default=(), repr=False)
    packs: tuple[Pack, ...] = field(default=(), repr=False)
    # A card list with no game.yaml.
    is_bare: bool = False
    credits: tuple[str, ...] = ()
    fallback_fonts: tuple[Text, ...] = ()
    # The code of the language that players read it in, such as de or pt-BR; empty if it does not say.
    language: str = ""
    # If it has been translated, the words that it was given, and the game as it was written.
    translation: Translation = field(default=NO_TRANSLATION, repr=False)
    original: Game | None = field(default=None, repr=False)
    keywords: Keywords = field(default_factory=Keywords, repr=False)
    read_findings: tuple[Finding, ...] = field(default=(), repr=False)
    # What has been worked out about this game. A copy made with `replace` starts with an empty one.
    memo: Memo = field(default_factory=Memo, init=False, repr=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for deck in self.decks for card in deck.cards)

    @property
    def all_decks(self) -> tuple[Deck, ...]:
        """The decks, then the components."""
        return (*self.decks, *self.components)

    def decks_of(self, kind: DeckKind) -> list[Deck]:
        return [deck for deck in self.decks if deck.kind is kind]

    def shown_name(self, name: str) -> str:
        """What players call the card that a rule knows by that name."""
        if not self.translation:
            return name
        cards = (card for deck in self.all_decks for card in deck.cards)
        return next((card.shown.name for card in cards if card.key == folded(name)), name)

    @property
    def life_label(self) -> Translated | None:
        """The label of the counter that a table has for `setup.life`, unless it declares its own counters."""
        if not self.setup.life or self.table.counters is not None:
            return None
        typed = self.setup.life.field
        return self.translation.text(Phrase(typed.capitalize(), "table/life: counter", typed.place))

    def deal_of(self, deck: Deck) -> Deal | None:
        """What each player gets from a deck, or None. Characters and accomplices are dealt one each by default."""
        if self.setup.draft and deck.id in self.setup.draft.decks:
            return None
        default = Deal(deck.place) if deck.kind in (DeckKind.CHARACTER, DeckKind.ACCOMPLICE) else None
        return next((deal for name, deal in self.setup.deal.items() if name == deck.id), default)

    def deck(self, deck_id: str) -> Deck | None:
        """The deck, or else the component, of that id."""
        return next((deck for deck in self.all_decks if deck.id == deck_id), None)

    def deck_or_playing(self, deck_id: str | None) -> Deck | None:
        """The deck of that id, or by default the first playing deck."""
        return self.deck(deck_id) if deck_id else next(iter(self.decks_of(DeckKind.PLAYING)), None)

    @property
    def is_whole(self) -> bool:
        """Whether every deck could be read. If not, a name that is missing may only be lost."""
        return bool(self.decks) and all(deck.is_whole for deck in self.all_decks)

    def pack_at(self, place: Place) -> Pack | None:
        """The pack whose game.yaml holds that place."""
        return next((pack for pack in self.packs if pack.file == place.file), None)

    def is_base(self, file: str) -> bool:
        """Whether another pack extends the one in that file."""
        return any(file in pack.bases for pack in self.packs)


def same(one: str, other: str) -> bool:
    """Whether two typed values mean the same, whatever their case."""
    return folded(one) == folded(other)


def cards_for_role(decks: Iterable[Deck], role: str) -> list[Card]:
    """The cards of that name in the role decks."""
    return [card for deck in decks if deck.kind is DeckKind.ROLE for card in deck.cards if same(card.name, role)]
