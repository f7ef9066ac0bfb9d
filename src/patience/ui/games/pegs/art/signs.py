"""Signs that only a peg board needs. Each has a shape of its own, so colour is never the only signal."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPixmap, QPolygonF

from patience.games.pegs.shape import Hole, Shape
from patience.ui.games.pegs.art.form import form_of
from patience.ui.games.pegs.art.lettering import lettering
from patience.ui.kit.art.paint import blank, centred, disc, even, faded, finished, outline, pen, radial, rounded

_INK = "#10161f"
_GREEN, _GOLD, _PAPER, _LILAC = "#6cf0a0", "#ffd25e", "#fffaf0", "#ff9cf0"
_GREY = "#c4c9d0"
_CLASSES = (
    (disc(21), _GOLD),
    (outline("M0 -26 L24 16 -24 16 Z"), "#6fdcff"),
    (rounded(QRectF(-18, -18, 36, 36), 2), "#ffffff"),
)


def _cased(painter: QPainter, path: QPainterPath, colour: str, width: float) -> None:
    """A bright line over a dark one, which reads on any wood."""
    painter.strokePath(path, pen(faded(_INK, 0.72), width + 3.6))
    painter.strokePath(path, pen(QColor(colour), width))


def _token(painter: QPainter, path: QPainterPath, colour: str) -> None:
    painter.strokePath(path, pen(faded(_INK, 0.85), 4.5))
    painter.fillPath(path, QColor(colour))


class _Sign:
    """A canvas so many holes across, with 100 units to a hole and the origin in its middle."""

    def __init__(self, pitch: float, dpr: float, across: float = 1.2, down: float = 1.2) -> None:
        self._image = blank(even(pitch * dpr * across), even(pitch * dpr * down))
        self._dpr = dpr
        self.painting = centred(self._image, pitch * dpr / 100)

    def finished(self) -> QPixmap:
        return finished(self._image, self._dpr)


def tick(pitch: float, dpr: float) -> QPixmap:
    """On the shoulder of a peg that has a winning jump, or of a goal that has been reached."""
    sign = _Sign(pitch, dpr)
    with sign.painting as painter:
        painter.translate(25, -25)
        _token(painter, disc(15), _GREEN)
        painter.strokePath(outline("M-7 0.3 L-2 5.4 7 -4.8"), pen(QColor(_INK), 4))
    return sign.finished()


def class_token(colour: int, on_peg: bool, pitch: float, dpr: float) -> QPixmap:
    """Solid on a peg, which counts; small and hollow in an empty hole."""
    path, tint = _CLASSES[colour]
    sign = _Sign(pitch, dpr)
    with sign.painting as painter:
        if on_peg:
            _token(painter, path, tint)
        else:
            painter.scale(0.66, 0.66)
            _cased(painter, path, tint, 6)
    return sign.finished()


def weight_token(text: str, on_peg: bool, pitch: float, dpr: float) -> QPixmap:
    """Dark on light on a peg, which counts; light on dark in an empty hole."""
    sign = _Sign(pitch, dpr)
    with sign.painting as painter:
        if on_peg:
            _token(painter, disc(25), _PAPER)
        else:
            painter.fillPath(disc(26), faded(_INK, 0.6))
        painter.fillPath(lettering(text, 36 if len(text) == 1 else 28), QColor(_INK if on_peg else _PAPER))
    return sign.finished()


def number_token(text: str, pitch: float, dpr: float) -> QPixmap:
    """A hole's number, where it is engraved, since a ring round the hole hides that one."""
    sign = _Sign(pitch, dpr, down=1.4)
    with sign.painting as painter:
        painter.translate(0, 50)
        half = 6 + 7 * len(text)
        _token(painter, rounded(QRectF(-half, -12, 2 * half, 24), 12), _PAPER)
        painter.fillPath(lettering(text, 20), QColor(_INK))
    return sign.finished()


def ghost(pitch: float, dpr: float) -> QPixmap:
    """A white marble, smaller than a real one, so that it also reads on top of one."""
    sign = _Sign(pitch, dpr)
    with sign.painting as painter:
        painter.strokePath(disc(27), pen(faded(_INK, 0.7), 5))
        painter.fillPath(disc(27), radial(-8, -9, 38, (0, faded("#ffffff", 0.98)), (1, faded("#cfd8e3", 0.85))))
    return sign.finished()


def example_arrow(dx: float, dy: float, thickness: float, dpr: float) -> QPixmap:
    """From (-dx/2, -dy/2) to (dx/2, dy/2). Thin, straight and grey, unlike the arrow that says where to go."""
    tip, barb = math.hypot(dx, dy) / 2, thickness * 1.4
    path = outline(f"M{-tip:f} 0 L{tip:f} 0 M{tip - barb:f} {-barb:f} L{tip:f} 0 {tip - barb:f} {barb:f}")
    image = blank(even((abs(dx) + 5 * thickness) * dpr), even((abs(dy) + 5 * thickness) * dpr))
    with centred(image, dpr) as painter:
        painter.rotate(math.degrees(math.atan2(dy, dx)))
        painter.strokePath(path, pen(faded(_INK, 0.8), thickness * 0.95))
        painter.strokePath(path, pen(QColor(_GREY), thickness * 0.55))
    return finished(image, dpr)


def catalyst_diamond(pitch: float, dpr: float) -> QPixmap:
    sign = _Sign(pitch, dpr)
    with sign.painting as painter:
        _cased(painter, outline("M0 -53 L53 0 0 53 -53 0 Z"), _LILAC, 5)
    return sign.finished()


def block_outline(shape: Shape, holes: Iterable[Hole], pitch: float, dpr: float) -> tuple[QPixmap, QPointF]:
    """One line round those holes, and where its middle lies, in holes from the middle of the wood."""
    sides, turn = (4, 45) if shape.lattice == "square" else (6, 30)
    reach = 51 / math.cos(math.pi / sides)  # Cells overlap a little, so that they join.
    angles = [math.radians(turn + 360 * side / sides) for side in range(sides)]
    cell = QPolygonF([QPointF(math.cos(angle), math.sin(angle)) * reach for angle in angles])
    block = QPainterPath()
    block.setFillRule(Qt.FillRule.WindingFill)
    for hole in holes:
        # In whole units: Qt's path arithmetic loses parts of a shape whose edges almost coincide.
        corners = cell.translated(form_of(shape).holes[hole] * 100).toPolygon()
        block.addPolygon(QPolygonF(corners))
        block.closeSubpath()
    block = _rounded_within(block.simplified())
    bounds = block.boundingRect()
    sign = _Sign(pitch, dpr, bounds.width() / 100 + 0.2, bounds.height() / 100 + 0.2)
    with sign.painting as painter:
        painter.translate(-bounds.center())
        painter.fillPath(block, faded(_PAPER, 0.3))
        _cased(painter, block, _PAPER, 4)
    return sign.finished(), bounds.center() / 100


def _rounded_within(path: QPainterPath) -> QPainterPath:
    """Shrunk, and grown again by a little less: that rounds its corners, and keeps it off the coordinates."""
    shrunk = path.subtracted(QPainterPathStroker(pen(QColor(), 58)).createStroke(path))
    return shrunk.united(QPainterPathStroker(pen(QColor(), 41)).createStroke(shrunk)).simplified()


def halo(pitch: float, dpr: float) -> QPixmap:
    sign = _Sign(pitch, dpr, 1.3, 1.3)
    glow = (0, faded("#fffbe6", 1)), (0.35, faded(_GOLD, 0.85)), (0.65, faded("#ffb03a", 0.3)), (1, faded("#ffb03a", 0))
    with sign.painting as painter:
        painter.fillPath(disc(65), radial(0, 0, 65, *glow))
    return sign.finished()


def sunburst(pitch: float, dpr: float) -> QPixmap:
    sign = _Sign(pitch, dpr, 4, 4)
    fade = radial(0, 0, 200, (0.15, faded("#fff6cf", 0.95)), (0.5, faded(_GOLD, 0.55)), (1, faded(_GOLD, 0)))
    with sign.painting as painter:
        for _ in range(12):
            painter.fillPath(outline("M0 0 L200 -24 200 24 Z"), fade)
            painter.rotate(30)
    return sign.finished()
