"""What steers the search. Weights change how soon it ends and how long its line is, never its verdict."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The position with the lowest sum is tried first."""

    card: int  # For each card that is not home,
    gap: int  # that lies on a card which it does not fit,
    over_lower: int  # that lies anywhere over a lower card,
    over_own_suit: int  # that lies anywhere over a lower card of its suit,
    over_next: int  # and, once for each home, that lies over the home's next card.
    cell: int  # For each cell in use,
    last_cell: int  # and once more if none is free.
    column: int  # For each column in use,
    low_base: int  # and for every four ranks by which its buried card is below a king.
    move: int  # For each move made, other than to a home.
    home_move: int  # For each move to a home that autoplay would not have made.


# Short tries, each with the positions that it may store: a deal that defeats one set of weights seldom defeats all.
QUICK = ((Weights(12, 16, 4, 0, 8, 28, 0, 20, 0, 12, 12), 6000),)
# For the last search, which runs until it has a verdict.
THOROUGH = Weights(12, 16, 4, 0, 8, 28, 0, 20, 0, 4, 4)
