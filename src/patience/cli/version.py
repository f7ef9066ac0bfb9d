"""patience --version."""

import argparse

from patience import __version__
from patience.games.freecell import solver as freecell
from patience.games.pegs import solver as pegs


def run(options: argparse.Namespace) -> int:
    kinds = {True: "compiled", False: "plain Python"}
    print(f"Patience {__version__} (FreeCell search: {kinds[freecell.COMPILED]}; peg search: {kinds[pegs.COMPILED]})")
    return 0
