"""The move that a player means by a click or a key. Each function raises IllegalMove if there is none."""

from patience.engine.errors import IllegalMove
from patience.games.freecell.position import CELLS, COLUMNS, HOME, Move, Pile, Position
from patience.games.freecell.rules import Reason, fitting_cards, longest_to_empty, objection


def move_to(position: Position, source: Pile, target: Pile, cards: int | None = None) -> Move:
    """Unless the player fixed it, the number of cards follows from the target."""
    if cards is None and target in COLUMNS:
        empty = not position.columns[target]
        cards = longest_to_empty(position, source) if empty else fitting_cards(position, source, target)
    move = Move(source, target, cards or 1)
    if refusal := objection(position, move):
        raise refusal
    return move


def move_to_cell(position: Position, source: Pile, cards: int | None = None) -> Move:
    if None not in position.cells:
        raise IllegalMove(Reason.NO_FREE_CELL)
    return move_to(position, source, CELLS[position.cells.index(None)], cards)


def targets(position: Position, source: Pile, cards: int | None = None) -> list[Move]:
    """The legal move to each pile that has one."""
    moves = []
    for target in (HOME, *COLUMNS, *CELLS):
        try:
            moves.append(move_to(position, source, target, cards))
        except IllegalMove:
            continue
    return moves


def best_move(position: Position, source: Pile, cards: int | None = None) -> Move:
    """Where a click sends the cards: home, a column that they fit, an empty column, a cell."""

    def preference(move: Move) -> tuple[int, int]:
        if move.target in COLUMNS:
            return (1, -move.cards) if position.columns[move.target] else (2, 0)
        return (0 if move.target == HOME else 3), 0

    useful = [move for move in targets(position, source, cards) if not _changes_nothing(position, move)]
    if useful:
        return min(useful, key=preference)
    raise _why_not(position, source, cards)


def _changes_nothing(position: Position, move: Move) -> bool:
    if move.source in CELLS:
        return move.target in CELLS
    whole_column = move.cards == len(position.columns[move.source])
    return whole_column and move.target in COLUMNS and not position.columns[move.target]


def _why_not(position: Position, source: Pile, cards: int | None) -> IllegalMove:
    for target in sorted(COLUMNS, key=lambda column: not position.columns[column]):
        move = Move(source, target, cards or fitting_cards(position, source, target) or 1)
        refusal = objection(position, move)
        if refusal and refusal.reason is Reason.NOT_A_RUN:
            return refusal
        if refusal and refusal.reason is Reason.RUN_TOO_LONG and not _changes_nothing(position, move):
            return refusal
    return IllegalMove(Reason.NOWHERE_TO_GO)
