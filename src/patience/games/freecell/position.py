"""A FreeCell position, and a move between its piles."""

from typing import NamedTuple

from patience.games.freecell.cards import Card, fits_on

# Piles are numbered; one number stands for all four homes, since a card's suit picks its own.
Pile = int
COLUMNS = range(8)
CELLS = range(8, 12)
HOME = 12


class Move(NamedTuple):
    source: Pile
    target: Pile
    cards: int = 1


class Position(NamedTuple):
    cells: tuple[Card | None, ...]
    homes: tuple[int, ...]  # The top rank for each suit, 0 if empty.
    columns: tuple[tuple[Card, ...], ...]  # Each from the buried card to the exposed one.

    def pile(self, pile: Pile) -> tuple[Card, ...]:
        """The cards of a column or a cell."""
        if pile in COLUMNS:
            return self.columns[pile]
        card = self.cells[pile - CELLS.start]
        return () if card is None else (card,)

    def run_length(self, pile: Pile) -> int:
        """How many cards at the exposed end are in sequence."""
        cards = self.pile(pile)
        length = min(1, len(cards))
        while length < len(cards) and fits_on(cards[-length], cards[-length - 1]):
            length += 1
        return length

    def room(self, *, to_empty_column: bool = False) -> int:
        """The longest run that moves at once."""
        empty = self.columns.count(())
        return (self.cells.count(None) + 1) << max(0, empty - to_empty_column)

    @property
    def cards_left(self) -> int:
        return 52 - sum(self.homes)
