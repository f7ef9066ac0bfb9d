"""How hard a deal is: the fewest free cells with which the search wins it inside a fixed number of positions."""

from enum import Enum

from patience.engine.search import Budget, Verdict
from patience.games.freecell import deals, solver
from patience.games.freecell.weights import RATING

# The plain search takes positions in another order, so its ratings would differ.
AVAILABLE = solver.COMPILED

POSITIONS = 5000
# Always enough for that many positions, so that the caller's cap cannot change a rating.
MEMORY = 1 << 20


class Difficulty(Enum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    VERY_HARD = "very-hard"


CELLS_NEEDED = {Difficulty.EASY: 1, Difficulty.MEDIUM: 2, Difficulty.HARD: 3}


def rate(number: int, budget: Budget) -> Difficulty | None:
    """None if the budget is cancelled or spent, or ratings are not AVAILABLE."""
    if not AVAILABLE:
        return None
    position = deals.deal(number)
    allowance = budget.renewed(budget.seconds_left)
    allowance.memory = MEMORY
    for difficulty, cells in CELLS_NEEDED.items():
        answer = solver.search(position, [(RATING, POSITIONS)], allowance, cells)
        if budget.spent:
            return None
        if answer.verdict is Verdict.WINNABLE:
            return difficulty
    return Difficulty.VERY_HARD


def random_deal_of(difficulty: Difficulty, budget: Budget) -> int | None:
    """An even draw among the winnable classic deals of that rating. None whenever `rate` gives None."""
    while True:
        number = deals.random_deal()
        rating = rate(number, budget)
        if rating is None:
            return None
        if rating is difficulty and number != deals.UNWINNABLE:
            return number
