"""patience play: open the window."""

import argparse
import gc

from patience.engine.errors import BadInput
from patience.games import GAMES
from patience.games.freecell.deals import parse_deal
from patience.games.opening import Opening


def run(options: argparse.Namespace) -> int:
    opening = _opening(options)
    gc.disable()  # Starting makes no garbage worth the search; `launch` turns it on again.
    try:
        from patience.ui.app import launch
    except ImportError as error:
        raise BadInput("The window needs Qt, which cannot be loaded: {cause}", cause=error) from None
    return launch(options.data_dir, opening, options.lang)


def _opening(options: argparse.Namespace) -> Opening | None:
    if options.deal is not None:
        if options.game is not None:
            raise BadInput("Give a game or --deal, not both.")
        return Opening("freecell", str(parse_deal(options.deal)))
    if options.game is None:
        return None
    if options.game.lower() in GAMES:
        return Opening(options.game.lower())

    from patience.cli.sources import Saved, parse_game
    from patience.storage.saves import PRACTICE

    source = parse_game(options.game)
    if isinstance(source, range):
        raise BadInput("The window opens one deal, not a range.")
    if not isinstance(source, Saved):
        return source
    if source.slot in ("freecell", PRACTICE):
        return Opening("freecell", practice=source.slot == PRACTICE)
    return Opening("pegs", source.slot)
