"""`slots`, as a template's expressions see it. docs/adaptive.md lists its names."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any, NamedTuple

from cardforge.layout.adaptive.areas import Areas, Divider, Parts
from cardforge.layout.adaptive.contents import Contents, Entry, labels_of
from cardforge.layout.adaptive.estimates import length_of, typical
from cardforge.layout.adaptive.frame import frame_for
from cardforge.layout.adaptive.palette import Livery, frame_color
from cardforge.layout.adaptive.panel import COMFORTABLE, fill_panel
from cardforge.layout.adaptive.plan import ROOMY_ROW_HEIGHT, ROW_HEIGHT, plan_deck
from cardforge.layout.adaptive.stats import PlacedStats, place_stats
from cardforge.layout.adaptive.wording import FLAVOUR_SIZE, LABEL_HEIGHT, PARAGRAPH_GAP, Wording, wording_of
from cardforge.layout.art.gallery import is_emblem
from cardforge.layout.art.image import Image
from cardforge.layout.geometry import Rect
from cardforge.layout.template.fields import Fields
from cardforge.model.finished import true_size
from cardforge.model.game import Card, Deck
from cardforge.model.keywords import Keywords
from cardforge.model.units import POINT
from cardforge.model.values import Text

# Type sizes in points on a poker card. A deck takes the largest at which most of its cards fit.
_SIZES = (12, 11, 10, 9.5, 9, 8.5)
_SIZES_WITH_ART = _SIZES[2:]
# In characters. A deck whose rules are mostly longer is set flush left.
_LONGEST_CENTRED = 150
_ROW_TYPE_SHARE = 0.62


class _Draft(NamedTuple):
    """One card, sorted into parts that have no measures yet."""

    contents: Contents
    stats: PlacedStats
    wording: Wording
    divider: Divider


class DeckSlots:
    """The slots of one deck's cards. `find_art` gives a card's picture, or None if it cannot be read."""

    def __init__(
        self,
        deck: Deck,
        cards: dict[Card, Contents],
        liveries: dict[str, Livery],
        keywords: Keywords,
        find_art: Callable[[Text], Image | None],
    ) -> None:
        self._deck = deck
        self._liveries = liveries
        self._keywords = keywords
        self._find_art = find_art
        self._frame = frame_for(deck.size, deck.shape)
        self._plan = plan_deck(list(cards.values()), deck.slots, self._frame)
        self._labels = labels_of(deck)
        self._dividers: dict[Parts, Divider] = {}
        self._areas: dict[tuple[Divider, float], tuple[Areas, dict[str, Any]]] = {}
        self._drafts = {card: self._draft(contents) for card, contents in cards.items()}
        worded = [draft for draft in self._drafts.values() if draft.wording]
        self._size = self._deck_size(worded)
        edges = [draft.divider.edge_for(self._need(draft, self._size)) for draft in worded]
        # Three in four cards have room when their panels start here.
        self._usual_edge = typical(edges, 0.25) if edges else deck.size.height
        is_long = typical([draft.wording.length for draft in worded], 0.75) > _LONGEST_CENTRED
        has_structure = any(draft.wording.has_labels for draft in worded)
        self._align = "left" if is_long or has_structure or self._plan.is_party else "center"

    def key(self, card: Card) -> Hashable:
        """With the card's own fields, this decides its slots."""
        return self._deck_key, self._livery(self._drafts[card].contents)

    @cached_property
    def _deck_key(self) -> str:
        deck = self._deck
        ticks = sorted({label for draft in self._drafts.values() for label in draft.contents.ticks})
        return repr((self._plan, self._size, self._usual_edge, self._align, deck.slots, deck.aliases, deck.name, ticks))

    def of(self, card: Card) -> Fields:
        draft = self._drafts[card]
        contents = draft.contents
        areas, fixed = self._areas_for(draft)
        livery = self._livery(contents)
        type_words = " · ".join(contents.types) or (self._deck.name if self._plan.is_party else "")
        has_type_emblem = bool(contents.types) and not areas.emblem
        return Fields(
            {
                **fixed,
                "color": livery.color,
                "emblem": livery.emblem,
                "pattern": livery.pattern,
                "name": "" if self._plan.is_party else contents.name,
                "index": contents.name if areas.plaque and _is_index(contents) else "",
                "type": f"{{{livery.emblem}}}\u2002{type_words}" if has_type_emblem else type_words,
                "footer": " · ".join(contents.footer),
                "costs": self._costs(contents, areas),
                **self._art(contents, areas),
                **self._tiles(draft.stats, areas),
                **self._panel_slots(draft, areas),
            }
        )

    def _draft(self, contents: Contents) -> _Draft:
        plan = self._plan
        stats = place_stats(contents, plan.stats, self._labels)
        wording = wording_of(contents, stats.run_on, self._keywords, is_name_the_text=plan.is_party)
        has_name = bool(contents.name) and not plan.is_party
        has_window = bool(contents.art) or (plan.has_windows and has_name)
        is_blank = not (has_name or has_window or wording or contents.stats or contents.costs)
        row_count = math.ceil(plan.stats.tile_count / plan.grid.across)
        parts = Parts(
            has_name=has_name or (is_blank and plan.has_names and not plan.is_party),
            has_cost=bool(contents.costs),
            has_window=has_window,
            has_type=bool(contents.types),
            has_panel=bool(wording or stats.rows) or not (has_name or has_window),
            is_blank=is_blank,
            tile_rows=row_count - min(stats.tiles) // plan.grid.across if stats.tiles else 0,
        )
        if parts not in self._dividers:
            self._dividers[parts] = Divider(plan, parts)
        return _Draft(contents, stats, wording, self._dividers[parts])

    def _livery(self, contents: Contents) -> Livery:
        livery = self._liveries.get(contents.main_type) or Livery(str(self._deck.color))
        own_color = frame_color(contents.color) if contents.color else ""
        return livery._replace(color=own_color) if own_color else livery

    def _need(self, draft: _Draft, size: float) -> float:
        """The height that the card's words and table need."""
        if self._plan.stats.is_list and draft.stats.rows:
            return len(draft.stats.rows) * self._frame.mm(ROOMY_ROW_HEIGHT) / self._plan.list_share
        words = draft.wording.height(size, draft.divider.text_width)
        table = len(draft.stats.rows) * self._frame.mm(ROW_HEIGHT if words else ROOMY_ROW_HEIGHT)
        return words + table + (size / 2 if words and table else 0)

    def _deck_size(self, drafts: list[_Draft]) -> float:
        """The largest size at which most cards' words leave the art, or the title, enough room."""
        has_top_art = self._plan.has_windows and not self._frame.is_wide
        sizes = [self._frame.type_size(points, 7) for points in (_SIZES_WITH_ART if has_top_art else _SIZES)]
        for size in sizes:
            shortfalls = [
                _fair_edge(draft.divider) - draft.divider.edge_for(self._need(draft, size)) for draft in drafts
            ]
            if typical(shortfalls) <= 0:
                return size
        return sizes[-1]

    def _areas_for(self, draft: _Draft) -> tuple[Areas, dict[str, Any]]:
        """The card's areas, and the slots that follow from those alone."""
        divider = draft.divider
        own_need = self._need(draft, min(self._size, self._frame.type_size(COMFORTABLE, 7)))
        edge = math.floor(min(divider.lowest_edge, self._usual_edge, divider.edge_for(own_need)))
        if (divider, edge) not in self._areas:
            areas = divider.areas(max(edge, divider.highest_edge))
            self._areas[divider, edge] = areas, self._fixed_slots(areas)
        return self._areas[divider, edge]

    def _fixed_slots(self, areas: Areas) -> dict[str, Any]:
        frame = self._frame
        title_size = self._plan.poster_size if areas.is_poster else frame.type_size(14.5)
        is_beside_badge = areas.badges and areas.title and areas.title.centre[0] > frame.inside.centre[0] + 1
        return {
            "scale": round(frame.scale, 3),
            "has_corner_tiles": self._plan.stats.tile_count <= 2,
            "is_party": self._plan.is_party,
            "has_border": frame.has_border,
            "is_poster": areas.is_poster,
            "title_size": _points(title_size),
            "title_align": "left" if is_beside_badge else "center",
            "label_size": _points(self._plan.grid.label_size),
            "label_height": round(frame.mm(1.4 + 2 * self._plan.grid.label_lines), 2),
            "plate_area": _area(frame.plate),
            "inside_area": _area(frame.inside),
            "title_area": _area(areas.title),
            "emblem_area": _area(areas.emblem),
            "plaque_area": _area(areas.plaque),
            "art_area": _area(areas.window),
            "type_area": _area(areas.type_line),
            "panel_area": _area(areas.panel),
            "footer_area": _area(areas.footer),
        }

    def _art(self, contents: Contents, areas: Areas) -> dict[str, Any]:
        image = self._find_art(contents.art) if contents.art else None
        is_whole = bool(image and areas.window and _is_shown_whole(image, areas.window))
        return {
            "art": contents.art,
            "has_art": bool(image),
            "art_fit": "contain" if is_whole else "cover",
            "is_finished": bool(image and _is_only_a_picture(contents) and self._has_card_shape(image)),
        }

    def _has_card_shape(self, image: Image) -> bool:
        return true_size(image.size, self._deck.size, self._deck.image_bleed) is not None

    def _costs(self, contents: Contents, areas: Areas) -> list[Fields]:
        return [
            Fields({"label": badge.label, "value": contents.costs[badge.column], "area": _area(rect)})
            for badge, rect in zip(self._plan.badges, areas.badges, strict=False)
            if badge.column in contents.costs
        ]

    def _panel_slots(self, draft: _Draft, areas: Areas) -> dict[str, Any]:
        wording, rows = draft.wording, draft.stats.rows
        panel = fill_panel(wording, len(rows), areas.words or Rect(0, 0, 0, 0), self._size, self._plan)
        table = []
        for index, ((entry, number), rect) in enumerate(zip(rows, panel.rows, strict=True)):
            number = number or Entry("", "")
            row = {**entry._asdict(), "number_label": number.label, "number": number.value}
            size = min(max(rect.height * _ROW_TYPE_SHARE, self._frame.type_size(8.5)), self._frame.type_size(12))
            look = {"area": _area(rect), "size": _points(size), "is_shaded": (len(rows) - index) % 2 == 1}
            table.append(Fields(row | look))
        return {
            "rows": table,
            "text": wording.as_one_text() if panel.is_run_in and wording.paragraphs else "",
            "paragraphs": [] if panel.is_run_in else [Fields(entry._asdict()) for entry in wording.paragraphs],
            "flavour": wording.flavour,
            "text_size": _points(panel.size),
            "flavour_size": _points(panel.size * FLAVOUR_SIZE if wording.paragraphs else panel.size),
            "heading_height": round(panel.size * LABEL_HEIGHT, 2),
            "paragraph_gap": round(panel.size * PARAGRAPH_GAP, 2),
            "text_align": "left" if wording.has_list else self._align,
            "text_valign": "top" if self._align == "left" else "middle",
            "text_area": _area(panel.rules),
            "divider_area": _area(panel.divider),
            "flavour_area": _area(panel.flavour),
        }

    def _tiles(self, stats: PlacedStats, areas: Areas) -> dict[str, Any]:
        count = self._plan.stats.tile_count
        rects = dict(enumerate(areas.tiles, count - len(areas.tiles)))
        tiles = [Fields({**entry._asdict(), "area": _area(rects[tile])}) for tile, entry in stats.tiles.items()]
        empty = [_area(rect) for tile, rect in rects.items() if tile not in stats.tiles]
        return {"tiles": tiles, "empty_tile_areas": empty if count > 2 else []}


def _fair_edge(divider: Divider) -> float:
    """How high the panel can start before what is above it looks cramped."""
    return divider.lowest_edge - (divider.lowest_edge - divider.highest_edge) * 0.35


def _is_index(card: Contents) -> bool:
    """Whether the name is a number or a letter, which belongs in the corners too, to show in a fanned hand."""
    return length_of(card.name) <= 2 and not (card.costs or card.types or card.footer)


def _is_only_a_picture(card: Contents) -> bool:
    return not (is_emblem(card.art) or card.rules or card.stats or card.costs or card.ticks or card.flavour)


def _is_shown_whole(image: Image, window: Rect) -> bool:
    """Whether cropping would spoil the picture: it is an icon, or its shape is far from the window's."""
    kept = min(image.aspect * window.height / window.width, window.width / window.height / image.aspect)
    is_icon = image.is_svg and 0.8 < image.aspect < 1.25
    return is_icon or kept < 0.3


def _area(rect: Rect | None) -> str:
    """A rectangle as a layer's `area` takes it; empty for none."""
    return f"{rect.x:.2f} {rect.y:.2f} {max(0, rect.width):.2f} {max(0, rect.height):.2f}" if rect else ""


def _points(size: float) -> float:
    return round(size / POINT, 2)
