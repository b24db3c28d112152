"""A laid table as the site's widgets."""

from __future__ import annotations

from collections.abc import Iterator

from cardforge.export.table_art import TableArt
from cardforge.export.vtt import looks
from cardforge.export.vtt.cards import pile_widgets
from cardforge.export.vtt.draft_panel import panel_widgets
from cardforge.export.vtt.holders import hand_fields, hidden_holder, holder_fields
from cardforge.export.vtt.pictures import VttPictures
from cardforge.export.vtt.routines import (
    banned_pairs,
    choosing,
    clicks,
    drafting,
    getting_ready,
    moving,
    new_game,
    presses,
    status,
)
from cardforge.export.vtt.routines.script import DEALER, Json, routine_name, widget_id
from cardforge.layout.geometry import Rect
from cardforge.tabletop.arranging import LaidTable
from cardforge.tabletop.draft import draft_column
from cardforge.tabletop.furniture import (
    Button,
    Chair,
    Dial,
    Die,
    Hand,
    Holder,
    Purpose,
    Reserved,
    Thing,
    TurnButton,
    chair_id,
    seat_of,
)
from cardforge.tabletop.places import NOT_DEALT, SHUFFLER, TAKEN, Places

# Under the holders, which are on layer -3.
_SCENERY_LAYER = -4
_STATUS_HEIGHT = 20
_SEAT_COLOR_WIDTH = 9
_DIAL_BUTTON = 28
_MAIN_BUTTONS = (Purpose.NEW_GAME, Purpose.DRAW)


def table_widgets(table: LaidTable, art: TableArt, pictures: VttPictures) -> dict[str, Json]:
    """Every widget under its id. A parent comes before its children."""
    widgets = [_dealer(table), *_scenery(table, art, pictures)]
    for thing, box in table.placed:
        widgets += [widget | _seat_link(seat_of(thing)) for widget in _widgets(thing, box, table, art, pictures)]
    widgets += [hidden_holder(name) for name in (NOT_DEALT, SHUFFLER, TAKEN) if name not in table.boxes]
    column = draft_column(table.plan.places)
    if column:
        widgets += panel_widgets(column, table)
    for pile in art.piles:
        widgets += pile_widgets(pile, table, art, pictures)
    return {widget["id"]: widget for widget in widgets}


def _dealer(table: LaidTable) -> Json:
    """The hidden widget that has the shared routines. `dollar` is for `script.literal`, and `latest` the last news."""
    places = table.plan.places
    routines = {
        **new_game.new_game_routines(places, has_turns=TurnButton().id in table.boxes),
        **getting_ready.readying_routines(places),
        **choosing.choosing_routines(places),
        **banned_pairs.ban_routines(places),
        **drafting.drafting_routines(places),
        **clicks.click_routines(places),
        **presses.press_routines(places),
        **status.status_routines(places),
        **moving.moving_routines(),
    }
    named = {routine_name(name): routine for name, routine in routines.items()}
    return {"id": DEALER, "display": False, "movable": False, "dollar": "$", "latest": "", **named}


def _scenery(table: LaidTable, art: TableArt, pictures: VttPictures) -> Iterator[Json]:
    # Any seats will do here, so they need no numbers.
    decals = [decal for decal in art.decals(table) if not decal.id.endswith("-number")]
    for z, decal in enumerate(decals):
        fixed = {"movable": False, "clickable": False, "layer": _SCENERY_LAYER, "z": z}
        yield {
            "id": decal.id,
            "image": pictures.address(decal.asset),
            **looks.box(decal.box),
            **fixed,
            **_seat_link(decal.seat),
        }


def _widgets(thing: Thing, box: Rect, table: LaidTable, art: TableArt, pictures: VttPictures) -> list[Json]:
    """The thing's widgets. A board or a notice has none, as it is part of the scenery."""
    places = table.plan.places
    placed = {"id": widget_id(thing.id), **looks.box(box)}
    match thing:
        case Holder():
            return [placed | holder_fields(thing, box, table)]
        case Hand():
            return [placed | hand_fields(box, table)]
        case Button():
            look = looks.button(is_main=thing.purpose in _MAIN_BUTTONS)
            routine = presses.press(thing, places)
            return [placed | look | {"type": "button", "text": thing.label, "clickRoutine": routine}]
        case TurnButton():
            words, look = places.words, looks.button(is_main=True)
            return [placed | look | {"type": "button", "text": words.end_turn, "clickRoutine": presses.end_turn(words)}]
        case Dial():
            return _dial(thing, box)
        case Chair():
            return _seat(thing, box, places)
        case Die():
            faces = enumerate(art.die_faces(thing.sides), 1)
            sides = [{"value": number, "image": pictures.address(face)} for number, face in faces]
            return [placed | {"type": "dice", "faces": sides, "imageScale": 1, "activeFace": thing.sides - 1}]
        case Reserved():
            return [placed | {"type": "label", "css": looks.NEWS}]
    return []


def _seat(chair: Chair, box: Rect, places: Places) -> list[Json]:
    """The site's seat, and for a player the line of status under the name. Only a moderator's chair has a label."""
    is_for_a_player = not chair.label
    seat = {
        "id": chair.id,
        "type": "seat",
        **looks.box(box),
        "index": chair.number,
        # As for the holders at the seat, so that a routine can ask any place whose it is.
        "seat": chair.id,
        "isPlayers": is_for_a_player,
        "displayEmpty": places.words.sit_here,
        "hideWhenUnused": True,
        "borderRadius": 8,
        "css": looks.SEAT,
        "clickRoutine": clicks.seat_click(places.words),
    }
    top = box.bottom - _STATUS_HEIGHT - 2
    line = Rect(box.x + _SEAT_COLOR_WIDTH, top, box.width - _SEAT_COLOR_WIDTH, _STATUS_HEIGHT)
    label = {"id": status.status_id(chair.id), "type": "label", **looks.box(line), "layer": 0, "css": looks.STATUS}
    return [seat, label] if is_for_a_player else [seat]


def _dial(dial: Dial, box: Rect) -> list[Json]:
    """A number that can be typed over, between two buttons."""
    dial_id = widget_id(dial.id)
    between = Rect(box.x + _DIAL_BUTTON - 4, box.y, box.width - 2 * _DIAL_BUTTON + 8, box.height)
    number = {"id": dial_id, "type": "label", **looks.box(between), "css": looks.DIAL, "editable": True}
    number |= {"text": dial.start, "least": dial.min, "most": dial.max, "textChangeRoutine": status.ON_CHANGE}
    widgets = [number]
    for end, text, amount, x in (("less", "−", -1, box.x), ("more", "+", 1, box.x + box.width - _DIAL_BUTTON)):
        button: Json = {"id": f"{dial_id}_{end}", "type": "button", "text": text}
        button |= looks.box(Rect(x, box.y, _DIAL_BUTTON, box.height)) | looks.button(font_size=20)
        widgets.append(button | {"clickRoutine": presses.turn_dial(dial_id, amount)})
    return widgets


def _seat_link(seat: int) -> Json:
    """Hides a widget from the players while its seat is empty."""
    return {"linkedToSeat": chair_id(seat)} if seat else {}
