"""The CSS of the things that the site draws itself. None of a game's text gets in here."""

from __future__ import annotations

from cardforge.layout.geometry import Rect

_INK = "#221d1a"
_PAPER = "#f7f1e3"
_GOLD = "#ffd166"
_SHADE = "rgba(0, 0, 0, 0.45)"
_RAISED = "0 2px 3px rgba(0, 0, 0, 0.45)"

MAT = "border-radius: 12px"
MAT_ON_TURN = f"{MAT}; box-shadow: 0 0 0 2px {_GOLD}, 0 0 14px 2px {_GOLD}"
MAT_OUT = f"{MAT}; background-color: rgba(0, 0, 0, 0.6); filter: grayscale(1) brightness(0.6)"
CHOSEN = f"outline: 4px solid {_GOLD}; outline-offset: -4px"
CARD_FACE = "background-size: 100% 100%; border-radius: inherit; box-shadow: inset 0 0 0 1px rgba(0, 0, 0, 0.35)"
# The slots are drawn into the table's pictures.
HOLDER = {
    "default": {"background": "none", "border-color": "transparent"},
    ".droppable.droptarget": {"box-shadow": f"0 0 0 3px {_GOLD}"},
}
# The badge that counts a stack stays clear of the corners, where cards have their ranks, costs and marks.
PILE = {
    "handleSize": 24,
    "handleOffset": 13,
    "handlePosition": "bottom center",
    "handleCSS": f"background: {_INK}; color: {_PAPER}; font-weight: bold",
}
SEAT = {
    "default": {
        "box-sizing": "border-box",
        "padding": "0 6px",
        "border": "2px dashed rgba(255, 255, 255, 0.6)",
        "background": _SHADE,
        "color": _PAPER,
        "font-size": "17px",
        "white-space": "nowrap",
        "overflow": "hidden",
    },
    ".seated": {"border": "none", "border-left": "9px solid var(--color)", "padding-bottom": "18px"},
    ".seated.turn": {"box-shadow": "none"},
}
STATUS = {"font-size": "14px", "font-weight": "bold", "color": _GOLD, "pointer-events": "none"}
NEWS = {"font-size": "14px", "line-height": "20px", "color": _PAPER, "background": _SHADE, "border-radius": "8px"}
DIAL = {"font-size": "21px", "line-height": "32px", "font-weight": "bold", "color": _INK, "background": "#ffffff"}
PANEL = f"background: #1c1a22; border-radius: 14px; box-shadow: 0 0 0 2px {_GOLD}, 0 8px 30px #000; cursor: move"
PANEL_HEADING = f"display: flex; align-items: center; justify-content: center; font-size: 16px; color: {_PAPER}"
DRAFT_ROW = {
    "backgroundColor": "#3a3646",
    "backgroundColorOH": "#56506a",
    "textColor": _GOLD,
    "borderRadius": 8,
    "css": {
        "border": "none",
        "align-items": "flex-start",
        "padding-top": "4px",
        "font": "bold 15px Roboto, sans-serif",
    },
}
DRAFT_SLOT = "background: none; border-color: transparent; cursor: pointer"


def button(is_main: bool = False, font_size: int = 14) -> dict[str, object]:
    """A button's fields. The main ones are those of an ordinary turn."""
    # The site's OH stands for "on hover".
    ground, lit = (_GOLD, "#ffe29a") if is_main else (_PAPER, "#ffffff")
    css = {"border": "none", "font-size": f"{font_size}px", "font-weight": "bold", "box-shadow": _RAISED}
    return {"backgroundColor": ground, "backgroundColorOH": lit, "textColor": _INK, "borderRadius": 8, "css": css}


def box(rect: Rect) -> dict[str, object]:
    """The fields that give a widget its position and size."""
    return {"x": rect.x, "y": rect.y, "width": rect.width, "height": rect.height}
