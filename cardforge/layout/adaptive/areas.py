"""Divides an adaptive card among its parts. Lengths are in millimetres; constants are as on a poker card."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from cardforge.layout.adaptive.plan import BADGE_HEIGHT, TILE_GAP, DeckPlan
from cardforge.layout.adaptive.stats import tiles_across
from cardforge.layout.geometry import Edges, Rect

GAP = 1.1
TYPE_HEIGHT = 5
_HEADER_HEIGHT = 9.6
_FOOTER_HEIGHT = 2.6
_PARTY_FOOT = 6.6
_SIDE_PADDING = 2.6
_END_PADDING = 1.9
# The art keeps this share of the card, or else becomes a thumbnail.
_LEAST_ART = 0.2
# A title in the place of art gets an emblem above it from this height on.
_POSTER_WITH_EMBLEM = 25
_SMALLEST_CREST = 8
# Fewer tiles than this do not grow to fill their row.
_FEWEST_PACKED_ACROSS = 3


class CardElements(NamedTuple):
    """Which parts one card has."""

    has_name: bool
    # With no name and no art, the emblem heads the card if there is room.
    has_crest: bool
    has_cost: bool
    has_window: bool
    # Small art beside the name, on a card whose words need the window's room.
    has_thumbnail: bool
    has_type: bool
    has_panel: bool
    # A blank card has a panel, and in a deck with names a plaque, to write on.
    is_blank: bool
    # Counted from the foot, up to the last that holds a value.
    tile_rows: int
    # How many tiles it has, in a deck whose tiles are packed.
    packed_tiles: int


@dataclass(frozen=True)
class Areas:
    """Where the parts of one card lie. A part that the card lacks is None."""

    title: Rect | None
    # Whether the title stands large in the place of art.
    is_poster: bool
    emblem: Rect | None
    # A light plate behind the title, on a card that has little else, or to write the name of a blank card on.
    plaque: Rect | None
    badges: tuple[Rect, ...]
    window: Rect | None
    type_line: Rect | None
    # The light box for the words and the table, and the room inside it.
    panel: Rect | None
    words: Rect | None
    tiles: tuple[Rect, ...]
    footer: Rect | None


class Divider:
    """Divides the cards of one deck that have the same parts. Only the height of their panels differs."""

    def __init__(self, plan: DeckPlan, parts: CardElements) -> None:
        self._plan = plan
        self.parts = parts
        self._mm = plan.frame.mm
        inside = plan.frame.inside
        self._whole = Rect(inside.right - plan.width, inside.y, plan.width, inside.height)
        self._has_side_art = plan.width < inside.width
        self.has_top_art = parts.has_window and not self._has_side_art
        self._has_corner_tiles = plan.has_corner_tiles and parts.tile_rows > 0
        self._tiles = self._tile_rects()
        self._panel_bottom, self._words_bottom = self._bottoms()
        # The type line lies across the panel's top edge, bar on a party card, which has it at the foot.
        self._overlap = self._mm(TYPE_HEIGHT / 2) if parts.has_type and not plan.is_party else 0

    @property
    def text_width(self) -> float:
        return self._whole.width - 2 * self._mm(_SIDE_PADDING)

    @property
    def highest_edge(self) -> float:
        """Where the panel starts when all above it is at its smallest."""
        edge = self._whole.y
        if self.parts.has_name or self.parts.has_cost:
            edge += self._mm(_HEADER_HEIGHT + GAP / 2)
        return edge + (self._whole.height * _LEAST_ART if self.has_top_art else self._overlap)

    @property
    def lowest_edge(self) -> float:
        """Where the panel starts however few its words are."""
        parts = self.parts
        has_heading = (parts.has_name or parts.has_crest) and not self._has_side_art
        if parts.is_blank or not (self.has_top_art or has_heading):
            return self.highest_edge
        share_above = 0.5 if self._plan.has_words and not self.has_top_art else 0.63
        if parts.has_crest and not self._plan.has_names:
            share_above = 0.3
        lowest = min(self._whole.y + self._whole.height * share_above, self.edge_for(self._mm(9)))
        return max(lowest, self.highest_edge)

    def edge_for(self, height: float) -> float:
        """Where the panel has to start for its words to have that height."""
        return self._words_bottom - height - self._mm(_END_PADDING + 0.3) - self._overlap * 0.9

    def areas(self, edge: float) -> Areas:
        """The areas of a card whose panel, if it has one, starts at `edge`."""
        whole, parts = self._whole, self.parts
        panel = words = None
        if parts.has_panel:
            panel = Rect(whole.x, edge, whole.width, self._panel_bottom - edge)
            height = self.edge_for(0) - edge
            words = Rect(whole.x + self._mm(_SIDE_PADDING), self._words_bottom - height, self.text_width, height)
        elif self._has_corner_tiles and not parts.has_type and self.has_top_art:
            edge = self._panel_bottom
        else:
            edge = self._stats_top() - self._overlap
        head_height = self._mm(_HEADER_HEIGHT) if self.has_top_art else edge - self._overlap - whole.y
        head = Rect(whole.x, whole.y, whole.width, head_height)
        if parts.has_thumbnail:
            head = head._replace(width=head.width - self._thumbnail(edge).width - self._mm(GAP / 2))
        badges = self._badge_rects()
        title = emblem = plaque = None
        type_edge = edge
        if parts.is_blank:
            plaque = head._replace(height=self._mm(_HEADER_HEIGHT - 1)) if parts.has_name else None
        elif parts.has_name and not (parts.has_panel or parts.tile_rows or self.has_top_art):
            title, emblem, plaque = self._name_alone(head, badges)
            type_edge = plaque.bottom
        elif parts.has_name:
            title, emblem = self._title_and_emblem(head, badges)
        elif parts.has_crest:
            emblem = self._emblem_alone(head, badges)
        return Areas(
            title=title,
            is_poster=head.height > self._mm(_HEADER_HEIGHT + 4),
            emblem=emblem,
            plaque=plaque,
            badges=badges,
            window=self._window(edge),
            type_line=self._type_line(type_edge),
            panel=panel,
            words=words,
            tiles=self._tiles,
            footer=self._footer(),
        )

    def _foot(self) -> float:
        """Where the small print starts."""
        if self._plan.has_footer:
            return self._whole.bottom - self._mm(_FOOTER_HEIGHT + 0.7)
        return self._whole.bottom

    def _stats_top(self) -> float:
        return min(tile.y for tile in self._tiles) - self._mm(GAP) if self._tiles else self._foot()

    def _bottoms(self) -> tuple[float, float]:
        """Where the panel ends, and where its words do."""
        if self._has_corner_tiles:
            return self._foot(), self._stats_top() + self._mm(0.4)
        panel = self._foot() - self._mm(_PARTY_FOOT) if self._plan.is_party else self._stats_top()
        return panel, panel - self._mm(_END_PADDING)

    def _tile_rects(self) -> tuple[Rect, ...]:
        """The last tiles of the deck's grid: those in the rows that this card uses."""
        whole, grid, count = self._whole, self._plan.grid, self._plan.stats.tile_count
        if not self.parts.tile_rows:
            return ()
        gap = self._mm(TILE_GAP)
        if self._has_corner_tiles:
            width = max(whole.width * 0.3, min(self._mm(17), (whole.width - gap) / 2))
            overhang = self._mm(0.5)
            corners = [whole.x - overhang, whole.right + overhang - width][-count:]
            return tuple(Rect(x, self._foot() + overhang - grid.height, width, grid.height) for x in corners)
        if self.parts.packed_tiles:
            return self._packed_tile_rects()
        rows = math.ceil(count / grid.across)
        rects = []
        for tile in range((rows - self.parts.tile_rows) * grid.across, count):
            row, column = divmod(tile, grid.across)
            in_row = min(grid.across, count - row * grid.across)
            width = (whole.width + gap) / in_row - gap
            top = self._foot() + gap - (rows - row) * (grid.height + gap)
            rects.append(Rect(whole.x + column * (width + gap), top, width, grid.height))
        return tuple(rects)

    def _packed_tile_rects(self) -> tuple[Rect, ...]:
        """Tiles of one width, in even rows that are centred."""
        whole, grid, count = self._whole, self._plan.grid, self.parts.packed_tiles
        gap = self._mm(TILE_GAP)
        across = tiles_across(count, grid.across)
        step = (whole.width + gap) / max(across, min(grid.across, _FEWEST_PACKED_ACROSS))
        rects = []
        for tile in range(count):
            row, column = divmod(tile, across)
            in_row = min(across, count - row * across)
            left = whole.centre[0] - (in_row * step - gap) / 2
            top = self._foot() + gap - (self.parts.tile_rows - row) * (grid.height + gap)
            rects.append(Rect(left + column * step, top, step - gap, grid.height))
        return tuple(rects)

    def _badge_rects(self) -> tuple[Rect, ...]:
        """At the top left, where they show in a fanned hand."""
        rects = []
        x = self._whole.x
        badges = self._plan.badges if self.parts.has_cost else ()
        for badge in badges:
            rects.append(Rect(x, self._whole.y - self._mm(0.2), badge.width, self._mm(BADGE_HEIGHT)))
            x += badge.width + self._mm(TILE_GAP)
        return tuple(rects)

    def _name_alone(self, head: Rect, badges: tuple[Rect, ...]) -> tuple[Rect, Rect, Rect]:
        """The title, the emblem and the plaque, which lies in the middle with the emblem on its top edge."""
        mm = self._mm
        if badges:
            head = head.inset(Edges(top=mm(BADGE_HEIGHT) / 2))
        side = min(mm(16), head.height * 0.24)
        height = min(mm(42), head.height * 0.6)
        plaque = Rect(head.x + mm(1), head.centre[1] - height / 2 + side / 6, head.width - mm(2), height)
        emblem = Rect(head.centre[0] - side / 2, plaque.y - side * 0.62, side, side)
        return plaque.inset(Edges(side * 0.45, mm(3), side * 0.25, mm(3))), emblem, plaque

    def _emblem_alone(self, head: Rect, badges: tuple[Rect, ...]) -> Rect | None:
        side = min(self._mm(18), head.height * 0.66, head.width * 0.32)
        emblem = Rect(head.centre[0] - side / 2, head.centre[1] - side / 2, side, side)
        is_clear = not badges or badges[-1].right < emblem.x
        return emblem if is_clear and side >= self._mm(_SMALLEST_CREST) else None

    def _title_and_emblem(self, head: Rect, badges: tuple[Rect, ...]) -> tuple[Rect, Rect | None]:
        mm = self._mm
        if head.height < mm(_POSTER_WITH_EMBLEM):
            left = badges[-1].right - head.x + mm(1.6) if badges else mm(1.4)
            if left > head.width * 0.3 and head.height > mm(BADGE_HEIGHT + 8):
                # There is more room below a wide badge than beside it.
                return head.inset(Edges(mm(BADGE_HEIGHT), mm(1.4), mm(0.6), mm(1.4))), None
            # A wide card can spare as much on the right, which keeps its title in the middle.
            right = left if head.width - 2 * left > mm(50) else mm(1.4)
            return head.inset(Edges(mm(0.3), right, mm(1.1), left)), None
        side = min(mm(17), head.height * 0.32, head.width * 0.32)
        # On a tall card, the emblem and the title stay together in the middle.
        title_height = min(head.height - side - mm(3.8), mm(38))
        top = head.y + (head.height - side - title_height) * 0.5
        title_top = max(top + side + mm(1.6), badges[0].bottom if badges else 0)
        title = Rect(head.x + mm(2.5), title_top, head.width - mm(5), top + side + title_height - title_top)
        emblem = Rect(head.centre[0] - side / 2, top, side, side)
        is_emblem_clear = not badges or badges[-1].right < emblem.x
        return title, emblem if is_emblem_clear else None

    def _window(self, edge: float) -> Rect | None:
        whole, inside, parts = self._whole, self._plan.frame.inside, self.parts
        if self._has_side_art:
            return inside._replace(width=whole.x - inside.x - self._mm(GAP * 1.2))
        if parts.has_thumbnail:
            return self._thumbnail(edge)
        if not self.has_top_art:
            return None
        top = whole.y + self._mm(_HEADER_HEIGHT + GAP / 2) if parts.has_name or parts.has_cost else whole.y
        bottom = edge - self._mm(GAP) if parts.has_panel else edge
        return Rect(whole.x, top, whole.width, bottom - top)

    def _thumbnail(self, edge: float) -> Rect:
        whole = self._whole
        height = edge - self._overlap - self._mm(GAP / 2) - whole.y
        width = min(height * 1.3, whole.width * 0.3)
        return Rect(whole.right - width, whole.y, width, height)

    def _type_line(self, edge: float) -> Rect | None:
        whole, height = self._whole, self._mm(TYPE_HEIGHT)
        if self._plan.is_party:
            return Rect(whole.x, self._foot() - height, whole.width, height)
        if not self.parts.has_type:
            return None
        middle = edge - self._mm(GAP / 2) if self.has_top_art and self.parts.has_panel else edge
        return Rect(whole.x + self._mm(2), middle - height / 2, whole.width - self._mm(4), height)

    def _footer(self) -> Rect | None:
        whole, height = self._whole, self._mm(_FOOTER_HEIGHT)
        return Rect(whole.x, whole.bottom - height, whole.width, height) if self._plan.has_footer else None
