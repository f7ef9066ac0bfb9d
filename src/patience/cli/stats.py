"""patience stats: totals, or the history as CSV."""

import argparse
import json
from collections import Counter
from typing import Any

from patience.cli.sources import report_notices
from patience.engine.clock import format_time
from patience.engine.results import Result
from patience.engine.stats import Tally
from patience.games.freecell.records import Badge, badge_of
from patience.games.pegs.board import boards, course
from patience.games.pegs.rules import GRADES
from patience.storage.export import history_csv
from patience.storage.folder import Folder
from patience.storage.history import History
from patience.storage.summary import by_slot


def run(options: argparse.Namespace) -> int:
    folder = Folder(options.data_dir, read_only=True)
    finishes = History(folder).finishes()
    report_notices(folder)
    if options.csv:
        print(history_csv(finishes, "\n"), end="")
        return 0
    slots = by_slot(finishes)
    totals = {
        "freecell": _freecell(slots.get("freecell", [])),
        "pegs": {board: _pegs(slots.get(board, [])) for board in boards()},
        "course": {figure: _pegs(slots.get(figure, [])) for figure in course()},
    }
    print(json.dumps(totals) if options.json else _in_words(totals))
    return 0


def _freecell(results: list[Result]) -> dict[str, Any]:
    tally, badges = Tally().plus(results), Counter(map(badge_of, results))
    return {
        "played": tally.played,
        "won": tally.won,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "best_seconds": tally.best_seconds,
        "expert": badges[Badge.EXPERT],
        "pro": badges[Badge.PRO],
    }


def _pegs(results: list[Result]) -> dict[str, Any]:
    tally, grades = Tally().plus(results), Counter(result.grade for result in results)
    return {
        "played": tally.played,
        "fewest_pegs": tally.fewest_left,
        "fewest_moves": tally.fewest_moves,
        "best_seconds": tally.best_seconds,
        "grades": {grade: grades[grade] for grade in GRADES},
    }


def _in_words(totals: dict[str, Any]) -> str:
    cards = totals["freecell"]
    rate = f" ({cards['won'] / cards['played']:.1%})" if cards["played"] else ""
    lines = [
        f"FreeCell: played {cards['played']}, won {cards['won']}{rate}, streak {cards['streak']}, "
        f"best streak {cards['best_streak']}, best time {_time(cards['best_seconds'])}, "
        f"Expert {cards['expert']}, Pro {cards['pro']}"
    ]
    figures = {figure: pegs for figure, pegs in totals["course"].items() if pegs["played"]}
    for board, pegs in (totals["pegs"] | figures).items():
        lines.append(
            f"Pegs, {board}: played {pegs['played']}, fewest pegs {pegs['fewest_pegs'] or '-'}, "
            f"fewest moves {pegs['fewest_moves'] or '-'}, best time {_time(pegs['best_seconds'])}"
        )
    return "\n".join(lines)


def _time(seconds: float | None) -> str:
    return "-" if seconds is None else format_time(seconds)
