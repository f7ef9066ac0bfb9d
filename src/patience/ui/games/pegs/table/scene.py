"""The peg board."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QObject, QPointF, QRectF

from patience.engine.session import Session
from patience.games.pegs.rules import Position
from patience.games.pegs.shape import Hole, Jump
from patience.ui.core.scene import Marks, Space, TableScene
from patience.ui.games.pegs import reasons
from patience.ui.games.pegs.art import boards
from patience.ui.games.pegs.markings import Markings
from patience.ui.games.pegs.table import effects
from patience.ui.games.pegs.table.board_art import BoardArt
from patience.ui.games.pegs.table.layout import Layout, lay_out
from patience.ui.games.pegs.table.pointers import Hand, Pointer, Pointers
from patience.ui.games.pegs.table.rim import Roll, rim_of
from patience.ui.kit.motion import Effect
from patience.ui.kit.sprites import CARRIED, Pose, Sprite
from patience.ui.kit.theme import Look

_BOARDS_KEPT = 3  # Each is slow to draw, and takes megabytes to keep.


class PegScene(TableScene[Position, Jump]):
    result_aside = True

    layout: Layout
    _position: Position

    def __init__(
        self, parent: QObject, wants_coordinates: Callable[[], bool], in_lesson: Callable[[], bool] = bool
    ) -> None:
        super().__init__(parent)
        self.hand = Hand()
        self.in_lesson = in_lesson
        self.advised: Jump | None = None  # The jump that the board points at.
        self.marble_in: dict[Hole, Sprite] = {}
        self.in_rim: dict[Sprite, Roll] = {}
        self.markings = Markings()
        self.ticked: set[Hole] = set()  # The pegs that the coach has found a winning jump for.
        self.pointers: list[Pointer] = []
        self._wants_coordinates = wants_coordinates
        self._wood = Sprite(self)
        self._marbles: list[Sprite] = []
        self._rolling: set[Sprite] = set()
        self._art: BoardArt | None = None
        self._art_for = lru_cache(maxsize=_BOARDS_KEPT)(BoardArt)
        self._faces_for: tuple[Position, bool] | None = None
        self._opening: Position | None = None
        self._line: list[Jump] = []

    def save_art(self) -> None:
        if self._art:
            self._art.save()

    def show_game(
        self, session: Session[Position, Jump], space: Space, look: Look, *, animate: bool, draft: bool
    ) -> None:
        line, earlier = session.line, self._line
        animate = animate and session.opening == self._opening and look.pace > 0
        # Marbles that are on their way to the rim roll on, if the game has only gone forward.
        goes_on = animate and len(line) > len(earlier) and line[: len(earlier)] == earlier
        if not goes_on:
            self.animator.end_effects()
        self.space, self.layout = space, lay_out(session.opening.shape, space)
        self._position, self._line = session.state, line
        self._set_out(session.opening)
        self._set_faces(draft=draft)

        was_in = {marble: hole for hole, marble in self.marble_in.items()}
        self._follow(session.opening, line)
        if not animate:
            for sprite, pose in self._poses().items():
                self.animator.place(sprite, pose)
            return
        if goes_on:
            self._roll_away(line[-1].over, look.pace)
        now_in = {marble: hole for hole, marble in self.marble_in.items()}
        for sprite, pose in self._poses().items():
            moves = was_in.get(sprite) != now_in.get(sprite)
            if sprite not in self._rolling:
                self.animator.glide(sprite, pose, hop=0.3 * (moves and sprite in now_in), flies=moves)

    def show_marks(self, marks: Marks[Jump]) -> None:
        self._clear_marks()
        self.ticked = {jump.source for jump in marks.keeping}
        self.advised = marks.advice.move
        self.markings = reasons.markings(self._position, marks.advice)
        self._set_faces(draft=True)
        if self.in_lesson() and marks.advice.with_target and self.advised and self.advised in marks.targets:
            # In a lesson only the arrow's landing may say "go here".
            marks = marks._replace(targets={self.advised: marks.targets[self.advised]})
        pointers = Pointers(self.layout, self.space.ratio)
        self.pointers = list(pointers.over(self._position, self.hand, marks, self.markings))
        for pointer in self.pointers:
            self._add_mark(pointer.pixmap, pointer.centre, pointer.z)

    def place_rects(self) -> list[QRectF]:
        half = QPointF(0.43, 0.43) * self.layout.pitch
        centres = map(self.centre_of, self.layout.shape.holes)
        return [QRectF(centre - half, centre + half) for centre in centres]

    def celebrate(self) -> None:
        super().celebrate()
        if self._position.solved:
            goal = self._position.goal
            self.animator.play(effects.light_up(self, self.layout, goal, self.marble_in[goal], self.space.ratio))
            self.animator.play(effects.lap_of_honour(self.layout, self.in_rim))

    def centre_of(self, hole: Hole) -> QPointF:
        return self.layout.centre_of(hole)

    def carry(self, hole: Hole, point: QPointF) -> None:
        marble = self.marble_in[hole]
        self.animator.release(marble)
        marble.lift(True)
        marble.put(Pose(point.x(), point.y(), CARRIED, size=1.14))

    def put_back(self, hole: Hole) -> None:
        self.animator.glide(self.marble_in[hole], self._pose(hole))

    def _set_out(self, opening: Position) -> None:
        if opening != self._opening:
            self.animator.finish()
            while self._marbles:
                self._marbles.pop().remove()
            self._marbles = [Sprite(self) for _ in opening.peg_holes]
            self._opening = opening

    def _set_faces(self, *, draft: bool) -> None:
        opening = self._opening
        assert opening is not None
        shape, pitch, ratio = opening.shape, self.layout.pitch, self.space.ratio
        art = self._art
        if art is None or art.shape != shape or ((art.pitch, art.ratio) != (pitch, ratio) and not draft):
            if art:
                self._keep_sizes(art.pitch / pitch)
            art = self._art = self._art_for(shape, pitch, ratio)
            self._faces_for = None
        # Holes that are named by numbers would mix with the weights.
        coordinates = self._wants_coordinates() and not (self.markings.weights and shape.lattice == "triangle")
        if (opening, coordinates) != self._faces_for:
            self._faces_for = opening, coordinates
            wood = boards.engraved(art.bare, shape, opening.goal, art.pitch, art.ratio, coordinates=coordinates)
            self._wood.set_face(wood)
            for hole, marble in zip(opening.peg_holes, self._marbles, strict=True):
                marble.set_face(art.marbles[hole * 5 % len(art.marbles)], art.shadows)
        for sprite in (self._wood, *self._marbles):
            sprite.zoom = pitch / art.pitch

    def _keep_sizes(self, factor: float) -> None:
        """So that a board which makes room for the result shrinks smoothly, although its art is drawn anew."""
        for sprite in (self._wood, *self._marbles):
            sprite.put(sprite.pose._replace(size=sprite.pose.size * factor))

    def _follow(self, opening: Position, line: list[Jump]) -> None:
        """Each marble keeps its own colour, so follow them all from the start."""
        self.marble_in = dict(zip(opening.peg_holes, self._marbles, strict=True))
        self.in_rim = {}
        rolls = rim_of(opening.shape).rolls(jump.over for jump in line) if line else []
        for jump, roll in zip(line, rolls, strict=True):
            self.marble_in[jump.target] = self.marble_in.pop(jump.source)
            self.in_rim[self.marble_in.pop(jump.over)] = roll

    def _poses(self) -> dict[Sprite, Pose]:
        poses = {self._wood: Pose(self.layout.centre.x(), self.layout.centre.y(), -10)}
        poses |= {marble: self._pose(hole) for hole, marble in self.marble_in.items()}
        poses |= {marble: effects.in_rim(self.layout, roll.rest) for marble, roll in self.in_rim.items()}
        return poses

    def _pose(self, hole: Hole) -> Pose:
        centre = self.centre_of(hole)
        return Pose(centre.x(), centre.y(), 1 + hole)

    def _roll_away(self, hole: Hole, pace: float) -> None:
        marble, roll = next(reversed(self.in_rim.items()))

        def rolling() -> Effect:
            try:
                yield from effects.roll_away(marble, hole, roll, lambda: self.layout, pace)
            finally:
                self._rolling.discard(marble)

        self._rolling.add(marble)
        self.animator.release(marble)
        self.animator.play(rolling())
