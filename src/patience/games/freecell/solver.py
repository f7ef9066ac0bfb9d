"""FreeCell verdicts: "winnable" with a line that the rules accept, "lost" after a complete search."""

import os
import time
from collections.abc import Iterable
from functools import reduce

from patience.engine.search import Answer, Budget, Verdict
from patience.games.freecell import plain_search, rules
from patience.games.freecell.position import CELLS, Move, Position
from patience.games.freecell.weights import QUICK, THOROUGH, Weights

_search = plain_search.search
if os.environ.get("PATIENCE_PLAIN_SEARCH") != "1":
    try:
        from patience.games.freecell import _kernel
    except ImportError:
        pass
    else:
        _search = _kernel.search
COMPILED = _search is not plain_search.search

# Weights, and how many positions the search may store with them; None for as many as the budget allows.
Try = tuple[Weights, int | None]


def search(position: Position, tries: Iterable[Try], budget: Budget, cells: int = len(CELLS)) -> Answer[Move]:
    """Start afresh with each try in turn, until one reaches a verdict."""
    started = time.perf_counter()
    total = 0
    for weights, limit in tries:
        verdict, line, positions = _search(position, cells, weights, limit, budget)
        total += positions
        if verdict is not Verdict.UNKNOWN:
            seconds = time.perf_counter() - started
            moves = _proof(position, map(Move._make, line)) if verdict is Verdict.WINNABLE else ()
            return Answer(verdict, moves, total, seconds)
        if budget.spent:
            break
    return Answer(Verdict.UNKNOWN, (), total, time.perf_counter() - started)


def _proof(position: Position, line: Iterable[Move]) -> tuple[Move, ...]:
    """The line, once the rules have accepted it as a win."""
    moves = tuple(line)
    if reduce(rules.apply, moves, position).cards_left:
        raise RuntimeError("the solver's line does not win")
    return moves


class FreeCellSolver:
    def solve(self, state: Position, budget: Budget) -> Answer[Move]:
        return search(state, (*QUICK, (THOROUGH, None)), budget)

    def judge(self, state: Position, budget: Budget) -> Answer[Move]:
        return self.solve(state, budget)

    def plan(self, state: Position, budget: Budget) -> Answer[Move]:
        return self.solve(state, budget)

    def prepare(self, state: Position) -> None:
        """The search needs no tables."""

    def release(self) -> None:
        """Each search gives its memory back as it ends."""


SOLVER = FreeCellSolver()
