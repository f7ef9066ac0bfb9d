"""The pictures on the aces and the court cards."""

from PySide6.QtGui import QColor, QPainter

from patience.games.freecell.cards import Card, suit_of
from patience.ui.art._glyphs import suit_outline


def draw_ace(painter: QPainter, suit: int, size: tuple[int, int], ink: str) -> None:
    painter.save()
    painter.translate(size[0] / 2, size[1] / 2)
    painter.scale(size[0] / 2, size[0] / 2)
    painter.fillPath(suit_outline(suit), QColor(ink))
    painter.restore()


def draw_court(painter: QPainter, card: Card, size: tuple[int, int], four_colour: bool, dark: bool) -> None:
    draw_ace(painter, suit_of(card), size, "#d9a43b")
