"""An SVG path's `d`, as lines and cubic curves. The rules are those of SVG 1.1, chapter 8 and appendix F.6."""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardforge.layout.art.tracing.numbers import NUMBER, Untraceable, numbers_in, written

_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
# An arc's two flags are single digits, and need nothing between them.
_ARC = re.compile(r"[\s,]*" + r"[\s,]*".join([f"((?>{NUMBER}))"] * 3 + ["([01])"] * 2 + [f"((?>{NUMBER}))"] * 2))
_ARGUMENT_COUNTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}


@dataclass
class Subpath:
    """One stroke of the pen. Points are complex numbers, which add and turn as points do."""

    start: complex
    # The end of a line, or a curve's two control points and its end.
    segments: list[tuple[complex, ...]] = field(default_factory=list)
    is_closed: bool = False

    @property
    def end(self) -> complex:
        return self.segments[-1][-1] if self.segments and not self.is_closed else self.start

    @property
    def has_area(self) -> bool:
        """PDF readers show the fill of a lone line as a hairline, where SVG shows nothing."""
        return sum(map(len, self.segments)) > 1

    def operators(self) -> str:
        steps = [f"{written(self.start.real, self.start.imag)} m"]
        for segment in self.segments:
            numbers = [side for point in segment for side in (point.real, point.imag)]
            steps.append(f"{written(*numbers)} {'l' if len(segment) == 1 else 'c'}")
        if not self.segments:
            # Its caps make a dot, which PDF readers draw only for a line of no length.
            return f"{steps[0]} {steps[0].removesuffix('m')}l"
        return " ".join([*steps, "h"] if self.is_closed else steps)


def subpaths_of(data: str) -> list[Subpath]:
    if data.strip() and data.lstrip()[0] not in "Mm":
        raise Untraceable
    pen = _PathPen()
    for letter, text in _COMMAND.findall(data):
        kind = letter.lower()
        if kind == "z" and not text.strip():
            pen.close()
            continue
        for arguments in _argument_groups(kind, text):
            pen.follow(kind, arguments, is_relative=letter.islower())
            # Further points after a move are joined by lines.
            kind = "l" if kind == "m" else kind
    return [subpath for subpath in pen.subpaths if subpath.segments or subpath.is_closed]


def _argument_groups(kind: str, text: str) -> Iterator[list[float]]:
    if kind == "a":
        text = _ARC.sub(r" \1 \2 \3 \4 \5 \6 \7 ", text)
    numbers, count = numbers_in(text), _ARGUMENT_COUNTS.get(kind)
    if not count or not numbers or len(numbers) % count:
        raise Untraceable
    return (numbers[start : start + count] for start in range(0, len(numbers), count))


class _PathPen:
    """Follows a path's commands, and gathers its subpaths."""

    def __init__(self) -> None:
        self.subpaths = [Subpath(0)]
        # The last control point, which a smooth curve mirrors, by the kind of curve that can.
        self._controls: dict[str, complex] = {}

    def close(self) -> None:
        self.subpaths[-1].is_closed = True
        self._controls = {}

    def follow(self, kind: str, arguments: list[float], is_relative: bool) -> None:
        here = self.subpaths[-1].end
        origin = here if is_relative else 0j
        controls, self._controls = self._controls, {}
        if kind == "h":
            points = [complex(origin.real + arguments[0], here.imag)]
        elif kind == "v":
            points = [complex(here.real, origin.imag + arguments[0])]
        else:
            pairs = arguments[-2:] if kind == "a" else arguments
            points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
        if kind == "m":
            self.subpaths.append(Subpath(points[0]))
            return
        if self.subpaths[-1].is_closed:
            self.subpaths.append(Subpath(here))
        if kind in "st":
            points.insert(0, 2 * here - controls.get(kind, here))
        segments = self.subpaths[-1].segments
        if kind in "qt":
            control, end = points
            self._controls = {"t": control}
            segments.append(((here + 2 * control) / 3, (end + 2 * control) / 3, end))
        elif kind == "a":
            segments += _arc(here, points[0], *arguments[:5])
        else:
            self._controls = {"s": points[1]} if kind in "cs" else {}
            segments.append(tuple(points))


def _arc(
    start: complex, end: complex, across: float, down: float, degrees: float, is_large: float, is_clockwise: float
) -> list[tuple[complex, ...]]:
    """Curves along an ellipse with those radii. It is worked out on a unit circle, and then stretched and turned."""
    across, down = abs(across), abs(down)
    if start == end:
        return []
    if not across or not down:
        return [(end,)]
    turn = cmath.rect(1, math.radians(degrees))
    half_chord = (start - end) / 2 / turn
    half_chord = complex(half_chord.real / across, half_chord.imag / down)
    # Radii that are too short to reach are lengthened.
    growth = max(1, abs(half_chord))
    across, down, half_chord = across * growth, down * growth, half_chord / growth
    side = 1j if is_large == is_clockwise else -1j
    centre = side * half_chord / abs(half_chord) * math.sqrt(max(0, 1 - abs(half_chord) ** 2))
    first, last = half_chord - centre, -half_chord - centre
    sweep = cmath.phase(last / first) % math.tau
    sweep = sweep if is_clockwise else sweep - math.tau

    def placed(on_circle: complex) -> complex:
        point = centre + on_circle
        return (start + end) / 2 + complex(point.real * across, point.imag * down) * turn

    count = max(1, math.ceil(abs(sweep) / (math.pi / 2) - 1e-6))
    handle = 4j / 3 * math.tan(sweep / count / 4)
    curves: list[tuple[complex, ...]] = []
    for step in range(count):
        one, other = (first * cmath.rect(1, sweep * share / count) for share in (step, step + 1))
        curve_end = end if step == count - 1 else placed(other)
        curves.append((placed(one * (1 + handle)), placed(other * (1 - handle)), curve_end))
    return curves
