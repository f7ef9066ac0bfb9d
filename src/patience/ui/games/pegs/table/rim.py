"""The groove round a board, where jumped marbles gather.

A place in it is the distance along it from its lowest point, in holes: to the right if positive.
"""

import math
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF

from patience.games.pegs.shape import Hole, Shape
from patience.ui.games.pegs.art.form import GROOVE_INSET, form_of

SIZE = 0.54  # Of a marble in the groove, so that it is never taken for one in play.
_SPACING = 0.41
_SAMPLES = 120


class Roll(NamedTuple):
    entry: float  # Where the marble drops in.
    rest: float


def _evenly_along(corners: list[QPointF]) -> list[QPointF]:
    """Qt's own `pointAtPercent` measures the whole path again for each point."""
    sides = [QLineF(start, end) for start, end in pairwise(corners)]
    step = sum(side.length() for side in sides) / _SAMPLES
    points: list[QPointF] = []
    passed = 0.0
    for side in sides:
        while len(points) < _SAMPLES and len(points) * step < passed + side.length():
            points.append(side.pointAt((len(points) * step - passed) / side.length()))
        passed += side.length()
    return points


class Rim:
    def __init__(self, shape: Shape) -> None:
        self._holes = form_of(shape).holes
        line = form_of(shape).edge(GROOVE_INSET, scale=100)
        self.length = line.length() / 100
        # The edge runs clockwise, and so leftwards along the bottom.
        points = _evenly_along([corner / 100 for corner in line.toReversed().toFillPolygon().toList()])
        lowest = min(range(_SAMPLES), key=lambda index: abs(points[index].x()) if points[index].y() > 0 else math.inf)
        self._points = points[lowest:] + points[:lowest]
        self._entries: dict[Hole, float] = {}

    def point(self, place: float) -> QPointF:
        before, share = divmod(place / self.length * _SAMPLES, 1)
        start, end = (self._points[(int(before) + step) % _SAMPLES] for step in (0, 1))
        return start + (end - start) * share

    def rolls(self, jumped: Iterable[Hole]) -> list[Roll]:
        """Each marble goes to its own side, and rolls down until it meets those that came before."""
        counts = {-1: 0, 1: 0}
        rolls = []
        for hole in jumped:
            x = self._holes[hole].x()
            side = min(counts, key=counts.__getitem__) if abs(x) < 0.1 else int(math.copysign(1, x))
            if (counts[side] + 1) * _SPACING > self.length / 2:
                side = -side
            rest = (counts[side] + 0.5) * _SPACING
            counts[side] += 1
            if hole not in self._entries:
                self._entries[hole] = self._nearest(hole)
            rolls.append(Roll(side * max(rest, self._entries[hole]), side * rest))
        return rolls

    def _nearest(self, hole: Hole) -> float:
        """On the right-hand side, to the hole or its mirror image."""
        x, y = abs(self._holes[hole].x()), self._holes[hole].y()
        right = self._points[: _SAMPLES // 2]
        nearest = min(range(len(right)), key=lambda index: math.hypot(right[index].x() - x, right[index].y() - y))
        return nearest * self.length / _SAMPLES


@cache
def rim_of(shape: Shape) -> Rim:
    return Rim(shape)
