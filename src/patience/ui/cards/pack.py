"""The pictures of the cards, each drawn, or read from the cache, when it is first seen."""

from PySide6.QtGui import QPixmap

from patience.games.cards.deck import DECK, Card
from patience.ui.cards import art as card_art
from patience.ui.cards.art import cards as art
from patience.ui.cards.art.backs import card_back
from patience.ui.kit.art.paint import finished
from patience.ui.kit.art.picture_file import PictureFile
from patience.ui.kit.sprites import Shadows

_SIDES = (*DECK, None)


class Pack:
    """For one size and look."""

    def __init__(self, width: int, ratio: float, deck: art.Deck, felt: str) -> None:
        self.width, self.ratio, self.deck, self.felt = width, ratio, deck, felt
        resting, lifted = art.card_shadow(width, ratio, False), art.card_shadow(width, ratio, True)
        self.shadows = Shadows(resting, lifted, width * 0.014)
        self._pictures: dict[Card | None, QPixmap] = {}
        self._file = PictureFile("decks", card_art, art.face_pixels(width, ratio), (ratio, deck, felt))
        self._has_drawn = False

    def is_for(self, width: int, ratio: float, deck: art.Deck, felt: str) -> bool:
        return (width, ratio, deck, felt) == (self.width, self.ratio, self.deck, self.felt)

    def picture(self, card: Card | None, strip: int | None = None) -> QPixmap:
        """The back, for None. With `strip`, the rank is made small enough to show whole in so many pixels."""
        if card not in self._pictures:
            kept = self._file.read(_SIDES.index(card))
            self._pictures[card] = self._draw(card) if kept is None else finished(kept, self.ratio)
        whole = self._pictures[card]
        return art.with_small_index(whole, card, strip, self.deck) if strip and card is not None else whole

    def save(self) -> None:
        """For the next start."""
        if self._has_drawn:
            self._file.write([self.picture(side).toImage() for side in _SIDES])

    def _draw(self, card: Card | None) -> QPixmap:
        self._has_drawn = True
        if card is None:
            return card_back(self.width, self.ratio, self.felt, self.deck.dark)
        return art.card_face(card, self.width, self.ratio, self.deck)
