"""The registry of games."""

from importlib import import_module
from typing import Any

from patience.engine.rules import Rules
from patience.engine.search import Solver
from patience.games.freecell.game import FREECELL
from patience.games.pegs.game import PEGS

GAMES: dict[str, Rules[Any, Any]] = {"freecell": FREECELL, "pegs": PEGS}


def solver_for(game: str) -> Solver[Any, Any]:
    """Each game's `solver` module has a SOLVER; it is imported on first use."""
    solver: Solver[Any, Any] = import_module(f"patience.games.{game}.solver").SOLVER
    return solver
