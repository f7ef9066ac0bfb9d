"""Position classes: what no jump can change, and so where the last peg can end."""

from functools import cache

from patience.games.pegs.board import Board, Hole


@cache
def _invariants(board: Board) -> tuple[int, ...]:
    """Sets of holes whose peg count keeps its parity: any two of three colours of diagonals."""
    found = []
    for slope in (1, -1):
        colours = [(x + slope * y) % 3 for x, y in board.places]
        # On the triangle, jumps run along one of the two diagonals.
        if all(len({colours[hole] for hole in jump}) == 3 for jump in board.jumps):
            found += [sum(1 << hole for hole in board.holes if colours[hole] != left_out) for left_out in (0, 1)]
    return tuple(found)


def position_class(board: Board, pegs: int) -> int:
    return sum(((pegs & holes).bit_count() & 1) << bit for bit, holes in enumerate(_invariants(board)))


def possible_finishes(board: Board, pegs: int) -> tuple[Hole, ...]:
    """The holes that the position's class allows for the last peg."""
    own = position_class(board, pegs)
    return tuple(hole for hole in board.holes if position_class(board, 1 << hole) == own)
