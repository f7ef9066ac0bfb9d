"""patience solve: judge positions, and print solutions."""

import argparse
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any

from patience.cli.show import clock, identity
from patience.cli.sources import Game, Games
from patience.engine.search import Answer, Budget, Verdict
from patience.games import solver_for
from patience.games.paste import wrapped

_QUIET_SECONDS = 0.5


class _Progress:
    """One line on a terminal's standard error, once the work has gone on for a while."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._began = self._shown_at = time.monotonic()
        self._width = 0

    def update(self, done: int) -> None:
        now = time.monotonic()
        if now - self._shown_at >= _QUIET_SECONDS and sys.stderr.isatty():
            line = f"Solving {done + 1} of {self._total}, {now - self._began:.0f} s"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            self._shown_at, self._width = now, len(line)

    def clear(self) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)
            self._width = 0


def run(options: argparse.Namespace) -> int:
    games = Games(options)
    progress = _Progress(games.count)
    shared = Budget()
    # Compiled code does not see Ctrl+C, so the search runs on a thread while this one waits.
    with ThreadPoolExecutor(1) as pool:
        try:
            for done, game in enumerate(games):
                search = pool.submit(_solve, game, shared, options.seconds)
                while not wait([search], 0.1).done:
                    progress.update(done)
                report = _report(game, search.result())
                if sys.stdout.isatty():
                    progress.clear()
                print(json.dumps(report) if options.json else _in_words(report), flush=True)
                progress.update(done)
        finally:
            shared.cancel()
            progress.clear()
    return 0


def _solve(game: Game, shared: Budget, seconds: float) -> Answer[Any]:
    solver = solver_for(game.session.rules.game)
    solver.prepare(game.session.state)
    return solver.solve(game.session.state, shared.renewed(seconds))


def _report(game: Game, answer: Answer[Any]) -> dict[str, Any]:
    rules, state = game.session.rules, game.session.state
    solution = []
    for move in answer.line:
        solution.append(rules.format_move(state, move))
        state = rules.apply(state, move)
    reaches_goal = answer.verdict is Verdict.WINNABLE and rules.game == "pegs"
    return {
        **identity(game),
        "verdict": "goal" if reaches_goal else answer.verdict.name.lower(),
        "solution": solution if answer.verdict in (Verdict.WINNABLE, Verdict.ELSEWHERE) else None,
        "positions": answer.positions,
        "seconds": round(answer.seconds, 6),
        **clock(game),
    }


def _in_words(report: dict[str, Any]) -> str:
    """A title line and then the moves, which is a file that --moves reads."""
    name = report.get("board") or (f"Deal {report['deal']}" if report["deal"] else "Board")
    title = f"{name}: {report['verdict']} ({report['positions']} positions, {report['seconds']:.3f} s)"
    return f"{title}\n{wrapped(report['solution'])}" if report["solution"] else title
