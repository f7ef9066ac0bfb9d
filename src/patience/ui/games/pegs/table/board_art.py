"""The pictures that serve every game on one board at one size. The wood is read from the cache, if it is there."""

from patience.games.pegs.shape import Shape
from patience.ui.games.pegs import art
from patience.ui.games.pegs.art import boards, marbles
from patience.ui.games.pegs.art.materials import materials_of
from patience.ui.kit.art.picture_file import PictureFile
from patience.ui.kit.sprites import Shadows


class BoardArt:
    def __init__(self, shape: Shape, pitch: float, ratio: float) -> None:
        self.shape, self.pitch, self.ratio = shape, pitch, ratio
        self.marbles = [marbles.marble(shape, pitch, ratio, variant) for variant in range(marbles.VARIANTS)]
        resting, lifted = (marbles.marble_shadow(pitch, ratio, lifted) for lifted in (False, True))
        self.shadows = Shadows(resting, lifted, pitch * 0.06)
        look = shape.lattice, shape.places, materials_of(shape), pitch * ratio
        self._file = PictureFile("boards", art, boards.board_pixels(shape, pitch, ratio), look)
        kept = self._file.read(0)
        self._has_drawn = kept is None
        self.bare = boards.bare_board(shape, pitch, ratio) if kept is None else kept

    def save(self) -> None:
        """For the next start."""
        if self._has_drawn:
            self._file.write([self.bare])
