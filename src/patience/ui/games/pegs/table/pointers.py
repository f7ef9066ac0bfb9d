"""All that is drawn over the position: what is in hand, the coach's ticks, advice and reasons."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPixmap

from patience.games.pegs.rules import Position
from patience.games.pegs.shape import Hole, Jump
from patience.ui.core.scene import Marks
from patience.ui.games.pegs.art import signs
from patience.ui.games.pegs.markings import Markings, signed
from patience.ui.games.pegs.table.layout import Layout
from patience.ui.kit.art.marks import Mark, arrow, hole_mark
from patience.ui.kit.art.mistake_arrow import mistake_arrow
from patience.ui.kit.sprites import MARKS

_UNDER_THE_MARBLES = -5
_ARROWS = MARKS + 1
_TOKENS = MARKS + 2  # An arrow must not hide the figures that it passes.

_ring = lru_cache(maxsize=12)(hole_mark)
_tick = lru_cache(maxsize=1)(signs.tick)
_class_token = lru_cache(maxsize=6)(signs.class_token)
_weight_token = lru_cache(maxsize=24)(signs.weight_token)
_ghost = lru_cache(maxsize=1)(signs.ghost)
_block_outline = lru_cache(maxsize=1)(signs.block_outline)


class Hand(NamedTuple):
    cursor: Hole | None = None  # None while the pointer is in use.
    peg: Hole | None = None
    wanted: Hole | None = None  # An empty hole that several pegs can reach.
    carried: bool = False


class Pointer(NamedTuple):
    what: Mark | str
    holes: tuple[Hole, ...]  # Those that it speaks of.
    pixmap: QPixmap
    centre: QPointF
    z: float = MARKS


class Pointers:
    def __init__(self, layout: Layout, ratio: float) -> None:
        self._layout = layout
        self._size = layout.pitch, ratio

    def over(self, position: Position, hand: Hand, marks: Marks[Jump], markings: Markings) -> Iterator[Pointer]:
        rings = _rings(hand, marks, markings)
        yield from self._reasons(position, markings._replace(catalyst=markings.catalyst - set(rings)))
        for hole, mark in rings.items():
            yield self._ring(mark, hole)
            # The hint names this hole. The goal's own number already lies outside any ring.
            if mark is Mark.HINT and position.shape.lattice != "square" and hole != position.goal:
                yield self._on("number", hole, signs.number_token(position.shape.names[hole], *self._size), _TOKENS)
        for peg in sorted({jump.source for jump in marks.keeping} - {hand.peg, *rings}):
            yield self._on("tick", peg, _tick(*self._size))
        advice = marks.advice
        # A mistake gets its arrow and no ring, since the better jump may use the same peg or hole.
        if advice.mistake and advice.mistake != advice.move and not marks.targets:
            yield self._arrow("mistake", advice.mistake, mistake_arrow)
        if advice.move and advice.with_target:
            yield self._arrow("arrow", advice.move, arrow)
        if hand.cursor is not None:
            yield self._ring(Mark.CURSOR, hand.cursor)

    def _reasons(self, position: Position, markings: Markings) -> Iterator[Pointer]:
        if markings.block:
            pixmap, middle = _block_outline(position.shape, markings.block, *self._size)
            yield Pointer(
                "block", tuple(sorted(markings.block)), pixmap, self._layout.point(middle), _UNDER_THE_MARBLES
            )
        for hole in sorted(markings.catalyst):
            yield self._on("catalyst", hole, signs.catalyst_diamond(*self._size))
        for hole in sorted(markings.ghosts):
            yield self._on("ghost", hole, _ghost(*self._size))
        for hole, colour in enumerate(markings.colours):
            yield self._on("class", hole, _class_token(colour, position.has_peg(hole), *self._size), _TOKENS)
        for hole, weight in enumerate(markings.weights):
            yield self._on("weight", hole, _weight_token(signed(weight), position.has_peg(hole), *self._size), _TOKENS)
        if markings.example:
            yield self._arrow("example", markings.example, signs.example_arrow, short_by=0.16)

    def _arrow(
        self, what: str, jump: Jump, draw: Callable[[float, float, float, float], QPixmap], short_by: float = 0
    ) -> Pointer:
        """It stops `short_by` of the whole way before the middle of the landing."""
        pitch, ratio = self._size
        target = self._layout.centre_of(jump.target)
        whole = target - self._layout.centre_of(jump.source)
        way, tip = whole * (0.86 - short_by), target - whole * short_by
        return Pointer(what, jump, draw(way.x(), way.y(), pitch * 0.13, ratio), tip - way / 2, _ARROWS)

    def _ring(self, mark: Mark, hole: Hole) -> Pointer:
        return self._on(mark, hole, _ring(mark, *self._size))

    def _on(self, what: Mark | str, hole: Hole, pixmap: QPixmap, z: float = MARKS) -> Pointer:
        return Pointer(what, (hole,), pixmap, self._layout.centre_of(hole), z)


def _rings(hand: Hand, marks: Marks[Jump], markings: Markings) -> dict[Hole, Mark]:
    """At most one for each hole. What is in hand comes before advice."""
    rings = dict.fromkeys(markings.stranded, Mark.FATAL)
    advice = marks.advice
    if advice.move and not advice.with_target:
        rings[advice.move.source] = Mark.HINT
    elif advice.move:
        ends = {advice.move.source: Mark.HINT}
        if not marks.targets:
            ends[advice.move.target] = Mark.TARGET
        # The arrow says enough, so a catalyst keeps its diamonds.
        rings |= {hole: mark for hole, mark in ends.items() if hole not in markings.catalyst}
    rings |= {jump.source if hand.peg is None else jump.target: mark for jump, mark in marks.targets.items()}
    if hand.peg is not None and not hand.carried:
        rings[hand.peg] = Mark.SELECTED
    return rings
