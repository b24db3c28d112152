"""A composed card as `slots`, for a template's expressions. docs/adaptive.md lists the names."""

from __future__ import annotations

from typing import Any

from cardforge.layout.adaptive.areas import Areas
from cardforge.layout.adaptive.composer import Composer, Composition
from cardforge.layout.adaptive.contents import Labelled
from cardforge.layout.adaptive.cropping import art_fit
from cardforge.layout.adaptive.estimates import TITLE_WIDTH, length_of
from cardforge.layout.adaptive.palette import Livery
from cardforge.layout.adaptive.wording import LABEL_HEIGHT, PARAGRAPH_GAP
from cardforge.layout.art.image import Image
from cardforge.layout.geometry import Rect
from cardforge.layout.template.fields import Fields
from cardforge.layout.text.scripts import has_right_to_left
from cardforge.model.game import Card
from cardforge.model.units import POINT

# The size of a row's type, as a share of the row's height.
_ROW_TYPE_SHARE = 0.62
_SLIGHTLY_SMALLER = 0.8
# In characters. Up to this length, smaller type looks better than a second line.
_LONGEST_TYPE_LINE = 44
# In widths of the emblem.
_WIDEST_WINGS, _NARROWEST_WINGS = 2.9, 2.1
# In millimetres.
_WINGS_CLEARANCE = 1
_HANDWRITING = 7
_EN_SPACE = "\u2002"
_Slots = dict[str, Any]


class SlotWriter:
    """Writes the slots of one deck's cards."""

    def __init__(self, composer: Composer, deck_name: str) -> None:
        self.composer = composer
        self._plan = composer.plan
        self._frame = composer.plan.frame
        self._deck_name = deck_name
        self._by_areas: dict[Areas, _Slots] = {}

    def slots(self, card: Card, livery: Livery, art: Image | None) -> Fields:
        """`art` is the card's picture, if it has one that can be read."""
        composed = self.composer.compose(card)
        areas = composed.areas
        if areas not in self._by_areas:
            self._by_areas[areas] = self._area_slots(areas)
        return Fields(
            {
                **self._by_areas[areas],
                **livery._asdict(),
                **self._heading_slots(composed, livery),
                **self._text_slots(composed),
                **self._tile_slots(composed),
                **self._table_slots(composed),
                "writing_lines": self._writing_lines(composed),
                "art": composed.contents.art,
                "has_art": bool(art),
                "art_fit": art_fit(art, areas.window) if art and areas.window else "cover",
                "footer": " · ".join(composed.contents.footer),
            }
        )

    def _area_slots(self, areas: Areas) -> _Slots:
        """The slots that many cards share."""
        plan, frame = self._plan, self._frame
        is_beside_badge = areas.badges and areas.title and areas.title.centre[0] > frame.inside.centre[0] + 1
        return {
            "scale": round(frame.scale, 3),
            "has_border": frame.has_border,
            "has_corner_tiles": plan.has_corner_tiles,
            "is_party": plan.is_party,
            "title_size": _points(self._title_size(areas)),
            "title_align": "left" if is_beside_badge else "center",
            "label_size": _points(plan.grid.label_size),
            "number_size": _points(plan.grid.number_size),
            "label_height": round(plan.grid.label_height, 2),
            "plate_area": _area(frame.plate),
            "inside_area": _area(frame.inside),
            "title_area": _area(areas.title),
            "emblem_area": _area(areas.emblem),
            "wings_width": _wings_width(areas),
            "plaque_area": _area(areas.plaque),
            "art_area": _area(areas.window),
            "type_area": _area(areas.type_line),
            "panel_area": _area(areas.panel),
            "footer_area": _area(areas.footer),
        }

    def _heading_slots(self, composed: Composition, livery: Livery) -> _Slots:
        card, areas = composed.contents, composed.areas
        type_line = " · ".join(card.types)
        if type_line and not areas.emblem:
            type_line = f"{{{livery.emblem}}}{_EN_SPACE}{type_line}"
        elif not type_line and self._plan.is_party:
            type_line = self._deck_name
        # A name that is a number or a letter belongs in the corners too, to show in a fanned hand.
        is_index = areas.plaque and length_of(card.name) <= 2 and not (card.costs or card.types or card.footer)
        costs = [
            Fields({"label": badge.label, "value": card.costs[badge.column], "area": _area(rect)})
            for badge, rect in zip(self._plan.badges, areas.badges, strict=False)
            if badge.column in card.costs
        ]
        name = "" if self._plan.is_party else card.name
        index = name if is_index else ""
        return {
            "name": name,
            "title_wraps": self._wraps(name, areas),
            "index": index,
            "type": type_line,
            "type_wraps": length_of(type_line) > _LONGEST_TYPE_LINE,
            "costs": costs,
        }

    def _wraps(self, name: str, areas: Areas) -> bool:
        """Whether a name is too long for one line even in slightly smaller type."""
        shrunk_width = length_of(name) * TITLE_WIDTH * self._title_size(areas) * _SLIGHTLY_SMALLER
        return not areas.title or shrunk_width > areas.title.width

    def _title_size(self, areas: Areas) -> float:
        return self._plan.poster_size if areas.is_poster else self._frame.type_size(14.5)

    def _text_slots(self, composed: Composition) -> _Slots:
        wording, panel = composed.wording, composed.panel
        is_flush_left = self.composer.is_flush_left
        return {
            "text": wording.as_one_text() if panel.is_run_in and wording.paragraphs else "",
            "paragraphs": [] if panel.is_run_in else [Fields(_with_direction(entry)) for entry in wording.paragraphs],
            "flavour": wording.flavour,
            "text_size": _points(panel.size),
            "flavour_size": _points(panel.flavour_size),
            "heading_height": round(panel.size * LABEL_HEIGHT, 2),
            "paragraph_gap": round(panel.size * PARAGRAPH_GAP, 2),
            "text_align": "left" if is_flush_left or wording.has_list else "center",
            "text_valign": "top" if is_flush_left else "middle",
            "text_area": _area(panel.rules),
            "divider_area": _area(panel.divider),
            "flavour_area": _area(panel.flavour),
        }

    def _tile_slots(self, composed: Composition) -> _Slots:
        filled = composed.stats.tiles
        first_shown = 0 if self._plan.stats.packing else self._plan.stats.tile_count - len(composed.areas.tiles)
        areas = {tile: _area(rect) for tile, rect in enumerate(composed.areas.tiles, first_shown)}
        tiles = [Fields({**entry._asdict(), "area": areas[tile]}) for tile, entry in filled.items()]
        empty = [] if self._plan.has_corner_tiles else [area for tile, area in areas.items() if tile not in filled]
        return {"tiles": tiles, "empty_tile_areas": empty}

    def _writing_lines(self, composed: Composition) -> list[str]:
        """The lines in a panel that has nothing in it, which show that it is meant to be written on."""
        room = composed.areas.words
        if not room or composed.wording or composed.stats.rows:
            return []
        count = int(room.height / _HANDWRITING)
        first = room._replace(y=room.y + _HANDWRITING - 1, height=1)
        return [_area(first._replace(y=first.y + line * _HANDWRITING)) for line in range(count)]

    def _table_slots(self, composed: Composition) -> _Slots:
        """A table of one row, alone in its panel, would leave a label and a value at opposite edges."""
        if len(composed.stats.rows) == 1 and not composed.wording:
            entry, number = composed.stats.rows[0]
            if entry.label and not number:
                return {"rows": [], "facts": [Fields({**entry._asdict(), "area": _area(composed.areas.words)})]}
        return {"rows": self._rows(composed), "facts": []}

    def _rows(self, composed: Composition) -> list[Fields]:
        rows: list[Fields] = []
        for (entry, number), rect in zip(composed.stats.rows, composed.panel.rows, strict=True):
            number_label, number_value = number or Labelled("", "")
            size = min(max(rect.height * _ROW_TYPE_SHARE, self._frame.type_size(8.5)), self._frame.type_size(12))
            rows_below = len(composed.stats.rows) - len(rows) - 1
            words = {**_with_direction(entry), "number_label": number_label, "number": number_value}
            is_alone = len(composed.stats.rows) == 1 and not composed.wording
            is_shaded = rows_below % 2 == 0 and not is_alone
            rows.append(Fields({**words, "area": _area(rect), "size": _points(size), "is_shaded": is_shaded}))
        return rows


def _wings_width(areas: Areas) -> float:
    """The width of the ornament behind the emblem, which stays clear of the badges. It is 0 if there is none."""
    emblem = areas.emblem
    if not emblem or areas.plaque:
        return 0
    width = emblem.width * _WIDEST_WINGS
    if areas.badges and areas.badges[-1].bottom > emblem.centre[1] - _WINGS_CLEARANCE:
        width = min(width, 2 * (emblem.centre[0] - areas.badges[-1].right - _WINGS_CLEARANCE))
    return round(width, 2) if width >= emblem.width * _NARROWEST_WINGS else 0


def _with_direction(entry: Labelled) -> _Slots:
    """A label comes first, which in Arabic and Hebrew is on the right."""
    return {**entry._asdict(), "is_right_to_left": has_right_to_left(entry.label)}


def _area(rect: Rect | None) -> str:
    """A rectangle as a layer's `area` takes it; empty for none."""
    return f"{rect.x:.2f} {rect.y:.2f} {max(0, rect.width):.2f} {max(0, rect.height):.2f}" if rect else ""


def _points(size: float) -> float:
    return round(size / POINT, 2)
