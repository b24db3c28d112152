"""A face on a canvas of another shape."""

from __future__ import annotations

from cardforge.layout.face import Face, PlacedFace
from cardforge.model.units import Size

# Turned opposite ways, a landscape card's two sides have their tops on the same edge.
FRONT_TURN, BACK_TURN = 90, 270


def centred(face: Face, canvas: Size, turn: int = 0) -> Face:
    """The face in the middle of the canvas. Its bleed fills what the canvas has beyond the trim."""
    if canvas == face.size and not turn:
        return face
    return Face(canvas, (PlacedFace(face, (canvas.width / 2, canvas.height / 2), turn),))


def upright(face: Face, canvas: Size, turn: int) -> Face:
    """The face on a portrait canvas, turned only if it is a landscape face."""
    return centred(face, canvas, turn if face.size.width > face.size.height else 0)
