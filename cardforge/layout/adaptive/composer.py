"""Composes a deck's cards: one type size and one height of panel for most, and more room for those that need it."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

from cardforge.layout.adaptive.areas import Areas, CardElements, Divider
from cardforge.layout.adaptive.contents import Contents, labels_of
from cardforge.layout.adaptive.estimates import typical
from cardforge.layout.adaptive.frame import frame_for
from cardforge.layout.adaptive.panel import COMFORTABLE, Panel, fill_panel
from cardforge.layout.adaptive.plan import ROOMY_ROW_HEIGHT, ROW_HEIGHT, plan_deck
from cardforge.layout.adaptive.stats import PlacedStats, place_stats, with_rows_run_on
from cardforge.layout.adaptive.wording import Wording, wording_of
from cardforge.layout.geometry import Rect
from cardforge.model.game import Card, Deck
from cardforge.model.keywords import Keywords

# Type sizes in points on a poker card. A deck takes the largest at which most of its cards fit.
_SIZES = (12, 11, 10, 9.5, 9, 8.5)
_SIZES_WITH_ART = _SIZES[2:]
# In characters. A deck whose rules are mostly longer is set flush left.
_LONGEST_CENTRED = 150
# In millimetres. The deck's panels move only in such steps, so that editing one card seldom changes the others.
_EDGE_STEP = 4
# How much of the room that the art could give up it may, before the deck's type gets smaller.
_FAIR_SHARE = 0.35


class Composition(NamedTuple):
    """One card's contents, and where they all go."""

    contents: Contents
    stats: PlacedStats
    wording: Wording
    areas: Areas
    panel: Panel


class _SortedCard(NamedTuple):
    """One card, sorted into parts that have no measures yet."""

    contents: Contents
    stats: PlacedStats
    wording: Wording
    divider: Divider


class Composer:
    """Makes the deck's choices from all of its cards, and then composes any one of them."""

    def __init__(self, deck: Deck, cards: dict[Card, Contents], keywords: Keywords) -> None:
        self._frame = frame_for(deck.size, deck.shape)
        self._labels = labels_of(deck)
        self.plan = plan_deck(list(cards.values()), deck.slots, self._labels, self._frame)
        self._keywords = keywords
        self._dividers: dict[CardElements, Divider] = {}
        self._areas: dict[tuple[Divider, float], Areas] = {}
        self._drafts = {card: self._draft(contents) for card, contents in cards.items()}
        filled = [draft for draft in self._drafts.values() if draft.wording or draft.stats.rows]
        self._size = self._deck_size(filled)
        edges = [self._edge_needed(draft, self._size) for draft in filled] or [deck.size.height]
        # Three in four cards have room when their panels start here.
        self._usual_edge = typical(edges, 0.25) // _EDGE_STEP * _EDGE_STEP
        is_long = typical([draft.wording.length for draft in filled], 0.75) > _LONGEST_CENTRED
        has_labels = any(draft.wording.has_labels for draft in filled)
        self.is_flush_left = is_long or has_labels or self.plan.is_party
        ticks = sorted({label for contents in cards.values() for label in contents.ticks})
        # All that a composition depends on, beyond the card's own fields.
        choices = (self.plan, self._size, self._usual_edge, self.is_flush_left)
        self.key = repr((choices, self._labels, ticks, deck.slots, deck.aliases, deck.bare_aliases))

    def compose(self, card: Card) -> Composition:
        draft = self._drafts[card]
        comfortable = min(self._size, self._frame.type_size(COMFORTABLE, 7))
        needed = self._edge_needed(draft, comfortable)
        if needed < draft.divider.highest_edge:
            draft = self._with_more_room(draft, comfortable)
            needed = draft.divider.highest_edge
        divider = draft.divider
        edge = math.floor(min(divider.lowest_edge, self._usual_edge, needed))
        if (divider, edge) not in self._areas:
            self._areas[divider, edge] = divider.areas(max(edge, divider.highest_edge))
        areas = self._areas[divider, edge]
        room = areas.words or Rect(0, 0, 0, 0)
        panel = fill_panel(draft.wording, len(draft.stats.rows), room, self._size, self.plan)
        return Composition(draft.contents, draft.stats, draft.wording, areas, panel)

    def _draft(self, contents: Contents) -> _SortedCard:
        plan = self.plan
        if contents.has_only_a_type and contents.types[0] in plan.naming_types and not plan.is_party:
            contents = replace(contents, name=contents.types[0], types=contents.types[1:])
        stats = place_stats(contents, plan.stats, self._labels)
        wording = wording_of(contents, stats.run_on, self._keywords, is_name_the_text=plan.is_party)
        has_name = bool(contents.name) and not plan.is_party
        # An empty window under a name would be all that such a card had.
        is_name_alone = not (wording or contents.stats)
        has_window = bool(contents.art) or (plan.has_windows and has_name and not is_name_alone)
        is_blank = not (has_name or has_window or wording or contents.stats or contents.costs)
        parts = CardElements(
            has_name=has_name or (is_blank and plan.has_names and not plan.is_party),
            has_crest=not (has_name or has_window or is_blank or plan.is_party),
            has_cost=bool(contents.costs),
            has_window=has_window,
            has_thumbnail=False,
            has_type=bool(contents.types),
            has_panel=bool(wording or stats.rows) or not (has_name or has_window or stats.tiles),
            is_blank=is_blank,
            tile_rows=self._tile_rows(stats),
            packed_tiles=len(stats.tiles) if plan.stats.packing else 0,
        )
        return _SortedCard(contents, stats, wording, self._divider(parts))

    def _tile_rows(self, stats: PlacedStats) -> int:
        across = self.plan.grid.across
        if self.plan.stats.packing or not stats.tiles:
            return math.ceil(len(stats.tiles) / across)
        return math.ceil(self.plan.stats.tile_count / across) - min(stats.tiles) // across

    def _divider(self, parts: CardElements) -> Divider:
        if parts not in self._dividers:
            self._dividers[parts] = Divider(self.plan, parts)
        return self._dividers[parts]

    def _with_more_room(self, draft: _SortedCard, size: float) -> _SortedCard:
        """The card with what gives way for its words to have that size: first its window, and then its table."""
        if self._needs_the_window(draft, size):
            draft = self._without_window(draft)
        if not (draft.stats.rows and draft.wording.paragraphs):
            return draft
        needed = self._edge_needed(draft, size, is_run_in=True)
        if needed >= draft.divider.highest_edge:
            return draft
        stats = with_rows_run_on(draft.stats)
        wording = wording_of(draft.contents, stats.run_on, self._keywords, is_name_the_text=False)
        run_on = draft._replace(stats=stats, wording=wording)
        return run_on if self._edge_needed(run_on, size, is_run_in=True) > needed else draft

    def _without_window(self, draft: _SortedCard) -> _SortedCard:
        """The card with its art as a thumbnail, and with no frame if it has no art."""
        parts = draft.divider.parts._replace(has_window=False, has_thumbnail=bool(draft.contents.art))
        return draft._replace(divider=self._divider(parts))

    def _needs_the_window(self, draft: _SortedCard, size: float) -> bool:
        """Whether the words cannot have that size below even the smallest window."""
        divider = draft.divider
        if not (draft.wording and divider.has_top_art and divider.parts.has_name):
            return False
        return self._edge_needed(draft, size, is_run_in=True) < divider.highest_edge

    def _edge_needed(self, draft: _SortedCard, size: float, is_run_in: bool = False) -> float:
        """Where the card's panel has to start for its words, at that size, and its table to fit."""
        rows = len(draft.stats.rows)
        if self.plan.stats.is_list and rows:
            return draft.divider.edge_for(rows * self._frame.mm(ROOMY_ROW_HEIGHT) / self.plan.list_share)
        words = draft.wording.height(size, draft.divider.text_width, is_run_in)
        table = rows * self._frame.mm(ROW_HEIGHT if words else ROOMY_ROW_HEIGHT)
        between = size / 2 if words and table else 0
        return draft.divider.edge_for(words + between + table)

    def _deck_size(self, drafts: list[_SortedCard]) -> float:
        """The largest size at which most cards' words leave the art, or the title, enough room."""
        has_top_art = self.plan.has_windows and not self._frame.is_wide
        in_points = _SIZES_WITH_ART if has_top_art else _SIZES
        sizes = [self._frame.type_size(points, 7) for points in in_points]
        worded = [(draft, _fair_edge(draft.divider)) for draft in drafts if draft.wording]
        for size in sizes:
            shortfalls = [fair_edge - self._edge_needed(draft, size) for draft, fair_edge in worded]
            if typical(shortfalls) <= 0:
                return size
        return sizes[-1]


def _fair_edge(divider: Divider) -> float:
    """How high the panel can start before what is above it looks cramped."""
    return divider.lowest_edge - (divider.lowest_edge - divider.highest_edge) * _FAIR_SHARE
