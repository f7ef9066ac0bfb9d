"""The commands and their options."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from patience.engine.errors import BadInput
from patience.storage.folder import default_path
from patience.storage.settings import LANGUAGES

_GAME = (
    "GAME is a deal number, a range (1-1000), daily, daily:2026-12-25, a board (english, french, triangle), "
    "a course figure, a game in progress (saved:freecell, saved:english), a board file, or - for standard input."
)
_DEFAULTS = {"data_dir": None, "deal": None, "lang": None, "game": None}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput("{message} (see {prog} --help)", message=" ".join(message.splitlines()), prog=self.prog)


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = -1
    if not 0 <= seconds <= 1e6:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to 1000000")
    return seconds


def _parser() -> argparse.ArgumentParser:
    # Suppressed defaults let these stand before the command or after it.
    data = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    data.add_argument("--data-dir", metavar="DIR", help="the folder of saves and statistics")
    window = _Parser(add_help=False, argument_default=argparse.SUPPRESS)
    window.add_argument("--deal", metavar="N", help="open this FreeCell deal")
    window.add_argument("--lang", choices=LANGUAGES, help="the window's language")
    games = _Parser(add_help=False)
    games.add_argument("games", nargs="+", metavar="GAME")
    games.add_argument("--moves", metavar="FILE", help="play these moves first; - for standard input")
    games.add_argument("--json", action="store_true", help="print one JSON object for each game")

    parser = _Parser(prog="patience", description="FreeCell and peg solitaire.", epilog=_GAME, parents=[window, data])
    parser.add_argument("--version", action="store_true", help="print the version, and which searches are in use")
    parser.add_argument("--self-check", action="store_true", help="try both games in a temporary folder, and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    play = commands.add_parser("play", help="open the window (the default)", epilog=_GAME, parents=[window, data])
    play.add_argument("game", nargs="?", metavar="GAME")
    commands.add_parser("show", help="print a position", epilog=_GAME, parents=[games, data])
    solve = commands.add_parser("solve", help="judge it, and print a solution", epilog=_GAME, parents=[games, data])
    solve.add_argument("--seconds", type=_seconds, default=10.0, metavar="S", help="the budget for each game (10)")
    stats = commands.add_parser("stats", help="print totals, or the history as CSV", parents=[data])
    form = stats.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the totals as JSON")
    form.add_argument("--csv", action="store_true", help="print every game as CSV")
    return parser


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    options = argparse.Namespace(**_DEFAULTS, command=None, version=False, self_check=False)
    if argv:
        parser = _parser()
        _, extra = parser.parse_known_args(argv, options)
        # argparse cannot take more games once an option has come between them.
        if extra and (not hasattr(options, "games") or any(word.startswith("-") and word != "-" for word in extra)):
            parser.error(f"unrecognized arguments: {' '.join(extra)}")
        elif extra:
            options.games += extra
    if options.data_dir == "":
        raise BadInput("--data-dir is empty.")
    options.data_dir = Path(options.data_dir).expanduser() if options.data_dir else default_path()
    return options
