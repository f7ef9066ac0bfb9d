"""The pictures on the aces and the court cards, on the card's grid of 100 by 140."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QTransform
from PySide6.QtSvg import QSvgRenderer

from patience.assets import resource
from patience.games.freecell.cards import Card, card_code, suit_of
from patience.ui.art._glyphs import suit_outline
from patience.ui.art._paint import blank, disc, faded, outline, painting, pen


class _Livery(NamedTuple):
    main: str
    deep: str
    light: str
    wall: str


# Every figure is drawn in these colours, and each suit swaps them for its own.
_DRAWN = _Livery("#26345d", "#161e3b", "#5f86c9", "#d3dff1")
_HEARTS = _Livery("#cf1f35", "#8c1230", "#f58f94", "#f9dad6")
_TWO_COLOURS = (
    _Livery("#1d4a52", "#112b34", "#4c9c96", "#d2e6e1"),
    _Livery("#d5302c", "#921a22", "#f59a6b", "#fbdfc8"),
    _HEARTS,
    _DRAWN,
)
_FOUR_COLOURS = (
    _Livery("#1663bd", "#0e3876", "#69adec", "#d0e4f8"),
    _Livery("#e06c06", "#9c4106", "#f9b567", "#fce6c2"),
    _HEARTS,
    _Livery("#323848", "#1a1d29", "#7f889e", "#dcdee5"),
)
_GOLD, _OLD_GOLD, _IVORY = "#ebb440", "#c4852a", "#fffbf2"

_HALF = 84  # How far down the card the upper figure reaches.
# The frame steps around the index. This is its upper half, from one end of the sash to the other.
_FRAME = "M5 66 V32.5 Q5 28.5 9 28.5 H40 Q47.5 28.5 47.5 21 V8.5 Q47.5 4.5 51.5 4.5 H91 Q95 4.5 95 8.5 V74"
_SASH = " C80 84 64 80 50 70 C36 60 20 56 5 66"


def _to_grid(painter: QPainter, size: tuple[int, int]) -> None:
    painter.scale(size[0] / 100, size[1] / 140)


def _turn(painter: QPainter, width: float, height: float) -> None:
    painter.translate(width, height)
    painter.scale(-1, -1)


@cache
def _rays(count: int, inner: float, outer: float, share: float) -> QPainterPath:
    path = QPainterPath()
    for ray in range(count):
        middle, half = math.tau * ray / count, math.pi * share / count
        path.moveTo(inner * math.sin(middle), inner * math.cos(middle))
        for angle in (middle - half, middle + half):
            path.lineTo(outer * math.sin(angle), outer * math.cos(angle))
        path.closeSubpath()
    return path


@lru_cache(maxsize=1)
def _shared_layers(size: tuple[int, int]) -> tuple[QImage, QImage, QImage]:
    """For any court card: the light behind the upper figure, that figure's window, and the gilding over both."""
    light, window = (blank(size[0], math.ceil(size[1] * _HALF / 140)) for _ in range(2))
    with painting(light) as painter:
        _to_grid(painter, size)
        painter.translate(67, 32)
        painter.fillPath(_rays(22, 0, 80, 0.5), faded(_IVORY, 0.42))
    with painting(window) as painter:
        _to_grid(painter, size)
        painter.fillPath(outline(_FRAME + _SASH), QColor(0, 0, 0))
    gilding = blank(*size)
    with painting(gilding) as painter:
        _to_grid(painter, size)
        sash = outline("M95 74" + _SASH)
        painter.strokePath(sash, pen(QColor(_OLD_GOLD), 4.2))
        painter.strokePath(sash, pen(QColor(_GOLD), 3))
        for bead in range(25):
            at = sash.pointAtPercent((bead + 0.5) / 25)
            painter.fillPath(disc(0.7, at.x(), at.y()), QColor(_IVORY))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        for left in (0, 95):
            painter.fillRect(QRectF(left, 0, 5, 140), QColor(0, 0, 0))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        for _ in range(2):
            painter.strokePath(outline(_FRAME), pen(QColor(_OLD_GOLD), 0.8))
            _turn(painter, 100, 140)
        for radius, colour in ((7.8, _OLD_GOLD), (7.2, _GOLD), (6, _IVORY)):
            painter.fillPath(disc(radius, 50, 70), QColor(colour))
    return light, window, gilding


def _figure(card: Card, livery: _Livery) -> QSvgRenderer:
    source = resource("art", "courts", f"{card_code(card)}.svg").read_bytes()
    for drawn, worn in zip(_DRAWN, livery, strict=True):
        source = source.replace(drawn.encode(), worn.encode())
    return QSvgRenderer(QByteArray(source))


def draw_court(painter: QPainter, card: Card, size: tuple[int, int], ink: str, four_colour: bool) -> None:
    livery = (_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit_of(card)]
    light, window, gilding = _shared_layers(size)
    half = blank(window.width(), window.height())
    half.fill(QColor(livery.wall))
    with painting(half) as upper:
        upper.drawImage(0, 0, light)
        _figure(card, livery).render(upper, QRectF(0, 0, size[0], size[1] * _HALF / 140))
        upper.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        upper.drawImage(0, 0, window)
    painter.drawImage(0, 0, half)
    painter.drawImage(0, size[1] - half.height(), half.transformed(QTransform.fromScale(-1, -1)))
    painter.drawImage(0, 0, gilding)
    _draw_suit(painter, suit_of(card), size, 8, QColor(ink))


def _draw_suit(painter: QPainter, suit: int, size: tuple[int, int], extent: float, colour: QColor) -> None:
    scale = size[0] * extent / 100
    painter.fillPath(QTransform(scale, 0, 0, scale, size[0] / 2, size[1] / 2).map(suit_outline(suit)), colour)


@lru_cache(maxsize=1)
def _sunburst(size: tuple[int, int]) -> QImage:
    image = blank(*size)
    with painting(image) as painter:
        _to_grid(painter, size)
        painter.translate(50, 70)
        rays = QPainterPath()
        for ray in range(48):
            turn = QTransform().rotate(ray * 7.5)
            reach = 43 if ray % 12 == 0 else 40.5 if ray % 2 == 0 else 38
            rays.addPath(turn.map(outline(f"M-0.9 34.5 H0.9 L0 {reach} Z")))
        painter.fillPath(rays, QColor("#d9a23a"))
        painter.strokePath(disc(33), pen(QColor("#d9a23a"), 1.1))
        painter.fillPath(disc(31), faded(_GOLD, 0.16))
    return image


def draw_ace(painter: QPainter, suit: int, size: tuple[int, int], ink: str) -> None:
    painter.drawImage(0, 0, _sunburst(size))
    painter.save()
    _to_grid(painter, size)
    # Each suit is nudged so that its weight, not its box, sits in the middle of the ring.
    painter.translate(50, 70 + (-1.5, 0, 2.5, -1.5)[suit])
    extent = (45, 52, 44, 47)[suit]
    painter.scale(extent, extent)
    painter.fillPath(suit_outline(suit), QColor(ink))
    painter.translate(0, (0, 0, -0.02, 0.02)[suit])
    painter.strokePath(outline(_INLAYS[suit]), pen(QColor("#f6d27c"), 0.017))
    painter.restore()


_INLAYS = ("", "", "", "")
