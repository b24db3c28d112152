"""The choices that hold for all the cards of a deck, so that they look like one deck."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cardforge.layout.adaptive.contents import Contents, label_of
from cardforge.layout.adaptive.estimates import CAPS_WIDTH, TITLE_WIDTH, length_of, typical
from cardforge.layout.adaptive.frame import Frame
from cardforge.layout.adaptive.packing import packed
from cardforge.layout.adaptive.stats import StatPlan, plan_stats, tiles_across
from cardforge.load.cards import cells, topics
from cardforge.model.slots import Slots

# In millimetres on a poker card.
BADGE_HEIGHT = 9.6
ROW_HEIGHT = 4.6
# For a table that has the panel to itself.
ROOMY_ROW_HEIGHT = 6.4
TILE_GAP = 0.8
_NARROWEST_TILE = 8.6
_TILE_HEIGHT = 9.6
_LABEL_LINE = 2
# The share of the card's height that the tiles, or the table, may take.
_MOST_FOR_STATS = 0.4
# Up to so many rows of tiles, each number has one place on every card, however many are left empty.
_MOST_FIXED_ROWS = 2
# In points. Titles change size only in such steps, so that renaming one card seldom changes the others.
_POSTER_STEP = 3


@dataclass(frozen=True)
class Badge:
    """A cost's badge. Its label is empty if the column is plainly the cost."""

    column: str
    label: str
    width: float


@dataclass(frozen=True)
class TileGrid:
    """How many tiles there are in a row, and the measures of each."""

    across: int
    height: float
    label_size: float
    label_height: float
    number_size: float


@dataclass(frozen=True)
class DeckPlan:
    """What is the same on every card of a deck. Lengths are in millimetres."""

    frame: Frame
    # The art takes the left of a wide card, and this is the width that is left for the rest.
    width: float
    # Whether a card with no art still has a window for it, as most of the others have art.
    has_windows: bool
    # Whether the cards are sentences alone, as in a party game.
    is_party: bool
    # Whether any card has rules or flavour.
    has_words: bool
    has_names: bool
    # The types that are set as their cards' names.
    naming_types: tuple[str, ...]
    has_footer: bool
    badges: tuple[Badge, ...]
    stats: StatPlan
    grid: TileGrid
    # The share of the panel that a list of stats takes. The rest is for flavour.
    list_share: float
    # The size of a title that stands in the place of art.
    poster_size: float

    @property
    def has_corner_tiles(self) -> bool:
        """Whether the stats are so few that they sit on the panel's corners, rather than in a strip below it."""
        return self.stats.tile_count == self.grid.across <= 2 and not self.stats.packing


def plan_deck(cards: Sequence[Contents], slots: Slots, labels: dict[str, str], frame: Frame) -> DeckPlan:
    has_windows = sum(bool(card.art) for card in cards) >= len(cards) / 2
    has_side_art = frame.is_wide and any(card.art for card in cards)
    width = frame.inside.width * 0.57 if has_side_art else frame.inside.width
    stats_height = frame.inside.height * _MOST_FOR_STATS
    most_across = max(1, int(width / frame.mm(_NARROWEST_TILE + TILE_GAP)))
    most_tiles = most_across * max(1, int(stats_height / frame.mm(_TILE_HEIGHT)))
    stats = plan_stats(slots.stats, cards, most_tiles, most_rows=round(stats_height / frame.mm(ROW_HEIGHT)))
    tile_rows = math.ceil(stats.tile_count / max(1, _grid(stats, frame, width, most_across).across))
    if tile_rows > _MOST_FIXED_ROWS or len(stats.tiles) < len(stats.numbers):
        stats = packed(stats, cards, labels, most_tiles)
    naming_types = _naming_types(cards)
    titles = [*(card.name for card in cards if card.name), *naming_types]
    costs = [column for column in slots.cost if any(column in card.costs for card in cards)]
    return DeckPlan(
        frame=frame,
        width=width,
        has_windows=has_windows or has_side_art,
        is_party=_is_party(cards),
        has_words=any(card.rules or card.flavour or card.ticks for card in cards),
        has_names=any(card.name for card in cards),
        naming_types=naming_types,
        has_footer=any(card.footer for card in cards),
        badges=tuple(_badge(column, len(costs), cards, frame, width) for column in costs),
        stats=stats,
        grid=_grid(stats, frame, width, most_across),
        list_share=0.72 if any(card.flavour for card in cards) else 1,
        poster_size=_poster_size(titles, frame, width),
    )


def _naming_types(cards: Sequence[Contents]) -> tuple[str, ...]:
    """Ten cards of Wood say all that they need to. One Tool among tools that have names is a blank to write on."""
    lone = {str(card.types[0]) for card in cards if card.has_only_a_type}
    if not lone:
        return ()
    described = {card.types[0].casefold() for card in cards if card.types and not card.has_only_a_type}
    return tuple(sorted(words for words in lone if words.casefold() not in described))


def _is_party(cards: Sequence[Contents]) -> bool:
    if any(card.art or card.costs or card.stats or card.ticks or len(card.rules) > 1 for card in cards):
        return False
    names = [card.name for card in cards if card.name]
    if any(card.rules for card in cards):
        return not names
    return sum(not cells.could_be_name(name) and cells.is_words(name) for name in names) > len(names) / 3


def _badge(column: str, cost_count: int, cards: Sequence[Contents], frame: Frame, room: float) -> Badge:
    is_plain_cost = cost_count == 1 and topics.COST.is_all_of(column)
    label = "" if is_plain_cost else label_of(column)
    length = typical([length_of(card.costs[column]) for card in cards if column in card.costs], 0.9)
    for_value = frame.mm(4.2 + 2.3 * length) if length > 2 else 0
    # The label lies low in the badge, where its round ends close in.
    for_label = frame.mm(3.6) + length_of(label) * CAPS_WIDTH * frame.type_size(5, 4.5)
    width = min(max(frame.mm(BADGE_HEIGHT), for_value, for_label), room * 0.42 / cost_count)
    return Badge(column, label, round(width, 2))


def _grid(stats: StatPlan, frame: Frame, width: float, most_across: int) -> TileGrid:
    """The tiles are as wide as their labels' longest word needs, and a long label gets two lines."""
    labels = [label_of(column) for column in stats.tiles] or [""]
    longest = max(map(length_of, labels))
    longest_word = max(length_of(word) for label in labels for word in label.split() or [""])
    label_size = frame.type_size(7.5 if longest <= 4 else 6, 5)
    # A packed block has room to spare, so its labels need never take a third line.
    longest_line = max(longest_word, math.ceil(longest * 0.6)) if stats.packing else longest_word
    narrowest = min(longest_line, 12) * CAPS_WIDTH * frame.type_size(5, 4.5) + frame.mm(1.6)
    rows_allowed = max(1, int(frame.inside.height * _MOST_FOR_STATS / frame.mm(_TILE_HEIGHT)))
    fewest_across = math.ceil(stats.tile_count / rows_allowed)
    across = min(most_across, max(1, fewest_across, int(width / narrowest)))
    if not stats.packing:
        across = tiles_across(stats.tile_count, across)
    tile_width = min(width / across, width / 3 if stats.tile_count <= 2 else width) - frame.mm(1.8)
    label_lines = 2 if longest > longest_word and longest * CAPS_WIDTH * label_size * 0.9 > tile_width else 1
    is_one_row = stats.tile_count <= across
    height = frame.mm(_TILE_HEIGHT + (0.8 if is_one_row else -1) + _LABEL_LINE * (label_lines - 1))
    label_height = frame.mm(1.4 + _LABEL_LINE * label_lines)
    return TileGrid(across, height, label_size, label_height, number_size=frame.type_size(15 if is_one_row else 11.5))


def _poster_size(names: Sequence[str], frame: Frame, width: float) -> float:
    """The size at which most names fit on two lines, so that the titles of a deck are alike."""
    room = (width - frame.mm(5)) / TITLE_WIDTH
    length = typical([length_of(name) for name in names], 0.6)
    longest_word = typical([max(map(length_of, name.split())) for name in names], 0.6)
    fitting = room / max(longest_word, length / 1.7, 1)
    largest = frame.type_size(72 if length <= 2 else 26)
    step = frame.type_size(_POSTER_STEP)
    return min(largest, max(fitting // step * step, frame.type_size(19)))
