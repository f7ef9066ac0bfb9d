"""The wooden boards, lit from the upper left. Drawn with 100 units from one hole to the next."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPixmap, QTransform

from patience.games.pegs.shape import Hole, Shape
from patience.ui.games.pegs.art.form import GROOVE_INSET, GROOVE_WIDTH, Form, form_of
from patience.ui.games.pegs.art.lettering import lettering
from patience.ui.games.pegs.art.materials import LIGHT, SHADE, STAIN, materials_of
from patience.ui.games.pegs.art.wood import plank
from patience.ui.kit.art.paint import (
    black,
    blank,
    centred,
    disc,
    even,
    faded,
    finished,
    linear,
    pen,
    radial,
    soft_shadow,
)

_HOLE = 28  # Radii.
_GOAL_RINGS = (41.6, 48.4)
_GOAL_BAND = 14
_GOAL_EDGE = (sum(_GOAL_RINGS) + _GOAL_BAND) / 2
_SMALLEST_LETTERS = 9  # Pixels.


def board_pixels(shape: Shape, pitch: float, dpr: float) -> tuple[int, int]:
    """With room for its shadow."""
    unit, form = _unit(pitch, dpr), form_of(shape)
    return even((form.width * 100 + 100) * unit), even((form.height * 100 + 100) * unit)


def bare_board(shape: Shape, pitch: float, dpr: float) -> QImage:
    """With no goal and no coordinates. It is slow to draw, and serves every game on that board."""
    unit, form, timber = _unit(pitch, dpr), form_of(shape), materials_of(shape).timber
    width, height = form.width * 100, form.height * 100
    image = blank(*board_pixels(shape, pitch, dpr))
    edge = form.edge(scale=100)
    wood = plank(timber, even(width * unit) + 2, even(height * unit) + 2)
    grain = QBrush(wood)
    grain.setTransform(QTransform.fromScale(1 / unit, 1 / unit).translate(-wood.width() / 2, -wood.height() / 2))
    with centred(image, unit) as painter:
        soft_shadow(painter, edge.translated(4, 18), 28, black(0.55))
        painter.fillPath(edge.translated(0, 8), QColor(timber.late).darker(210))
        painter.fillPath(edge, grain)
        sheen = (0, faded("#ffd9a0", 0.2)), (0.45, faded("#ffd9a0", 0)), (0.451, black(0)), (1, faded(SHADE, 0.24))
        painter.fillPath(edge, linear(-width * 0.25, -height * 0.45, width * 0.25, height * 0.45, *sheen))
        _draw_turning(painter, form)
        lines = _lines(shape)
        painter.strokePath(lines.translated(0.7, 1.1), pen(faded(LIGHT, 0.28), 1.4))
        painter.strokePath(lines, pen(faded(STAIN, 0.42), 1.5))
        painter.resetTransform()
        hole = _hole(unit)
        corner = QPointF(image.width() - hole.width(), image.height() - hole.height()) / 2
        for centre in form.holes:
            painter.drawImage((corner + centre * 100 * unit).toPoint(), hole)
    return image


def engraved(bare: QImage, shape: Shape, goal: Hole | None, pitch: float, dpr: float, *, coordinates: bool) -> QPixmap:
    image = bare.copy()
    with centred(image, _unit(pitch, dpr)) as painter:
        if goal is not None:
            _draw_goal(painter, form_of(shape).holes[goal] * 100)
        if coordinates:
            _draw_coordinates(painter, shape, goal, round(_SMALLEST_LETTERS * 100 / max(pitch, 30)))
    return finished(image, dpr)


def wooden_board(shape: Shape, goal: Hole | None, pitch: float, dpr: float, *, coordinates: bool = False) -> QPixmap:
    return engraved(bare_board(shape, pitch, dpr), shape, goal, pitch, dpr, coordinates=coordinates)


def _unit(pitch: float, dpr: float) -> float:
    return max(1, pitch * dpr) / 100


def _draw_turning(painter: QPainter, form: Form) -> None:
    """The rounded edge and the groove inside it."""
    reach = form.height * 42

    def band(inset: float, width: float, near: QColor, far: QColor) -> None:
        stops = (0, near), (0.5, faded(near, 0)), (0.501, faded(far, 0)), (1, far)
        brush = linear(-reach * 0.5, -reach, reach * 0.5, reach, *stops)
        painter.strokePath(form.edge(inset / 100, 100), pen(brush, width))

    band(4, 8, faded(LIGHT, 0.2), faded(SHADE, 0.26))
    band(3, 3, faded(LIGHT, 0.4), faded(SHADE, 0.3))
    painter.strokePath(form.edge(0.005, 100), pen(faded(SHADE, 0.5), 1.4))
    _draw_groove(painter, form)
    middle, half = GROOVE_INSET * 100, GROOVE_WIDTH * 50
    band(middle - half - 0.6, 1.6, faded(SHADE, 0.3), faded(LIGHT, 0.5))
    band(middle + half + 0.6, 1.6, faded(LIGHT, 0.55), faded(SHADE, 0.3))


def _draw_groove(painter: QPainter, form: Form) -> None:
    """A dark band, wiped clearer along a line that lies away from the lamp. So small a picture stretches smooth."""
    unit, steps = 0.16, 7
    shading = blank(even(form.width * 100 * unit), even(form.height * 100 * unit))
    shading.fill(faded(STAIN, 0.9))
    line, width = form.edge(GROOVE_INSET, 100), GROOVE_WIDTH * 100
    with centred(shading, unit) as small:
        small.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
        for step in range(steps):
            small.strokePath(line.translated(3.5, 7), pen(black(0.15), width * (1.05 - step / steps)))
    brush = QBrush(shading)
    brush.setTransform(QTransform.fromScale(1 / unit, 1 / unit).translate(-shading.width() / 2, -shading.height() / 2))
    painter.strokePath(line, pen(brush, width))


def _lines(shape: Shape) -> QPainterPath:
    """A line between each two neighbours: the ways that a peg can jump."""
    path, holes, gap = QPainterPath(), form_of(shape).holes, _HOLE / 100 + 0.02
    for first, second in sorted({tuple(sorted((jump.source, jump.over))) for jump in shape.jumps}):
        start, end = holes[first] * 100, holes[second] * 100
        path.moveTo(start + (end - start) * gap)
        path.lineTo(end - (end - start) * gap)
    return path


def _hole(unit: float) -> QImage:
    image = blank(even(66 * unit), even(66 * unit))
    lip = linear(-14, -26, 14, 26, (0, faded(SHADE, 0.35)), (0.5, faded("#c89868", 0.1)), (1, faded(LIGHT, 0.7)))
    bowl = (0, faded(STAIN, 0.14)), (0.35, faded(STAIN, 0.36)), (0.7, faded(STAIN, 0.76)), (1, faded(SHADE, 0.92))
    with centred(image, unit) as painter:
        painter.strokePath(disc(_HOLE + 0.9), pen(lip, 2.2))
        painter.fillPath(disc(_HOLE), radial(8, 14, 44, *bowl))
    return image


def _draw_goal(painter: QPainter, centre: QPointF) -> None:
    """Two rings of brass in a band of ebony, which shows on pale and on dark wood alike."""
    x, y = centre.x(), centre.y()
    painter.strokePath(disc(sum(_GOAL_RINGS) / 2, x, y), pen(QColor("#190b04"), _GOAL_BAND))
    for radius in _GOAL_RINGS:
        painter.strokePath(disc(radius, x, y), pen(QColor("#ffe08f"), 3))


def _draw_coordinates(painter: QPainter, shape: Shape, goal: Hole | None, smallest: int) -> None:
    size, gap = (24, 50) if shape.lattice == "square" else (19, 42)
    size = max(size, smallest)
    path = QPainterPath()
    for text, hole, way in _labels(shape):
        letters = lettering(text, size)
        bounds = letters.boundingRect()
        clearance = _GOAL_EDGE + 2 if hole == goal else gap
        half = bounds.width() / 2 if way.x() else size * 0.38
        path.addPath(letters.translated(form_of(shape).holes[hole] * 100 + way * (clearance + half)))
    if materials_of(shape).pale:
        painter.fillPath(path.translated(0.6, 1), faded(LIGHT, 0.4))
        painter.fillPath(path, faded(SHADE, 0.78))
    else:
        painter.fillPath(path.translated(-0.6, -1), black(0.45))
        painter.fillPath(path, faded("#f6dcae", 0.8))


def _labels(shape: Shape) -> list[tuple[str, Hole, QPointF]]:
    """Each with the hole that it stands beside, and on which side: files and ranks, or else every hole's number."""
    above, left, below = QPointF(0, -1), QPointF(-1, 0), QPointF(0, 1)
    if shape.lattice != "square":
        return [(shape.names[hole], hole, below) for hole in shape.holes]
    files: dict[str, Hole] = {}
    ranks: dict[str, Hole] = {}
    for hole, name in enumerate(shape.names):
        files.setdefault(name[0], hole)
        ranks.setdefault(name[1:], hole)
    return [(file, hole, above) for file, hole in files.items()] + [(rank, hole, left) for rank, hole in ranks.items()]
