"""Statistics, derived from results."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from patience.engine.results import Result


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: float | None = None
    fewest_left: int | None = None
    fewest_moves: int | None = None  # In a win.

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0

    def plus(self, results: Iterable[Result]) -> "Tally":
        """The tally after those games, which come oldest first."""
        played, won, streak, best_streak, seconds, left, moves = self
        for result in results:
            played += 1
            if left is None or result.left < left:
                left = result.left
            if not result.won:
                streak = 0
                continue
            won += 1
            streak += 1
            best_streak = max(best_streak, streak)
            if moves is None or result.moves < moves:
                moves = result.moves
            if (time := result.time) is not None and (seconds is None or time < seconds):
                seconds = time
        return Tally(played, won, streak, best_streak, seconds, left, moves)


class Record(Enum):
    TIME = auto()
    STREAK = auto()
    LEFT = auto()
    MOVES = auto()


def records_set(before: Tally, after: Tally) -> set[Record]:
    """The records that a game broke. A first time counts as one; a first game or a streak of one does not."""

    def lowered(old: float | None, new: float | None) -> bool:
        return old is not None and new is not None and new < old

    broken = {
        Record.TIME: lowered(before.best_seconds or float("inf"), after.best_seconds),
        Record.STREAK: after.best_streak > max(1, before.best_streak),
        Record.LEFT: lowered(before.fewest_left, after.fewest_left),
        Record.MOVES: lowered(before.fewest_moves, after.fewest_moves),
    }
    return {record for record, is_broken in broken.items() if is_broken}


def ranked_by_time(results: Iterable[Result]) -> list[Result]:
    return sorted((result for result in results if result.time is not None), key=lambda result: result.seconds)


class TrendPoint(NamedTuple):
    last: Result
    games: int
    seconds: float | None  # The median winning time of these games.
    win_rate: float  # Over these games, or the last twenty if they are fewer.


def trend(results: Sequence[Result], most: int = 60) -> list[TrendPoint]:
    """The games in at most that many equal groups, oldest first."""
    size = max(1, -(-len(results) // most))
    points = []
    for start in range(0, len(results), size):
        group = results[start : start + size]
        end = start + len(group)
        times = sorted(time for result in group if (time := result.time) is not None)
        recent = results[max(0, end - max(size, 20)) : end]
        rate = sum(result.won for result in recent) / len(recent)
        points.append(TrendPoint(group[-1], len(group), times[len(times) // 2] if times else None, rate))
    return points
