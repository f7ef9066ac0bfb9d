"""The scene that a game draws itself in."""

from collections.abc import Mapping
from typing import Generic, NamedTuple

from PySide6.QtCore import QCoreApplication, QObject, QPointF, QRectF
from PySide6.QtGui import QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from patience.engine.rules import M, S, SomeMove, SomeState
from patience.engine.session import Session
from patience.play.advice import Advice
from patience.ui.kit.art.marks import Mark
from patience.ui.kit.motion import Animator
from patience.ui.kit.sprites import MARKS, Pose, Sprite
from patience.ui.kit.theme import Look

PANEL_WIDTH = 290  # The least that a game must leave free, if its result stands beside its table.


class Marks(NamedTuple, Generic[M]):
    """All that is drawn over the position, beside the selection."""

    targets: Mapping[M, Mark]  # The moves that what is held could make.
    keeping: frozenset[M]  # The moves that the coach has proven to keep the win.
    advice: Advice[M]


class Space(NamedTuple):
    """Where a scene may draw."""

    width: float
    height: float
    footer: float  # Messages may cover this much of the bottom.
    ratio: float  # Device pixels for each logical one.
    aside: float = 0  # A panel covers this much of the right.


class TableScene(QGraphicsScene, Generic[S, M]):
    """The cloth, the marks and the motion that every game's scene has. A scene never decides a rule."""

    result_aside = False  # Whether the result stands beside the game, in place of over it.

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.animator = Animator(self)
        # A button that is pressed in mid-glide paints the window at once, and Qt then forgets where a sprite last lay.
        self.animator.settled.connect(self.update)
        self.space = Space(1, 1, 0, 1)
        self._cloth = QGraphicsPixmapItem()
        self._cloth.setZValue(-100)
        self._cloth.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.addItem(self._cloth)
        self._marks: list[Sprite] = []
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.save_art)

    def save_art(self) -> None:
        """Keep what was slow to draw in the cache, for the next start."""

    def lay_cloth(self, cloth: QPixmap, width: float, height: float) -> None:
        size = cloth.deviceIndependentSize()
        exact = abs(size.width() - width) < 1 and abs(size.height() - height) < 1
        self.setSceneRect(0, 0, width, height)
        if self._cloth.pixmap().cacheKey() != cloth.cacheKey():
            self._cloth.setPixmap(cloth)
        self._cloth.setTransform(
            QTransform() if exact else QTransform.fromScale(width / size.width(), height / size.height())
        )

    def put_away(self) -> None:
        """Another scene is on show."""
        self.animator.finish()
        self._cloth.setPixmap(QPixmap())

    def show_game(self, session: Session[S, M], space: Space, look: Look, *, animate: bool, draft: bool) -> None:
        """Bring the picture to the session's position. A draft stretches the art that it has, to be quick."""
        self.space = space

    def show_marks(self, marks: Marks[M]) -> None:
        """Called after each `show_game`, and whenever the selection or the advice changes."""

    def place_rects(self) -> list[QRectF]:
        """Where each pile or hole lies, in the order of `Words.places`."""
        return []

    def celebrate(self) -> None:
        from patience.ui.kit.celebration import throw_confetti

        self.animator.play(throw_confetti(self, self.space.ratio))

    def _clear_marks(self) -> None:
        while self._marks:
            self._marks.pop().remove()

    def _add_mark(self, pixmap: QPixmap, centre: QPointF, z: float = MARKS) -> None:
        self._marks.append(Sprite(self, pixmap, Pose(centre.x(), centre.y(), z)))


SomeTableScene = TableScene[SomeState, SomeMove]
