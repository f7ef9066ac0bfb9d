"""A finished game, as the history holds it."""

import datetime
from collections.abc import Iterable
from typing import Any, NamedTuple

from patience.engine.session import Session

# The grade of a win that ends exactly in the goal.
PERFECT = "perfect"


class Result(NamedTuple):
    id: str
    game: str
    start: str
    ended: datetime.datetime  # Local time, with its offset.
    won: bool
    left: int
    grade: str | None
    moves: int
    seconds: float
    assisted: bool
    steps: str

    @property
    def time(self) -> float | None:
        """Only unassisted wins have a time."""
        return self.seconds if self.won and not self.assisted else None

    def beats(self, other: "Result") -> bool:
        """Whether this is a better finish of the same game."""
        return self._merit() < other._merit()

    def _merit(self) -> tuple[int, bool, bool, int]:
        return self.left, self.grade != PERFECT, self.assisted, self.moves if self.won else 0


def result_of(session: Session[Any, Any]) -> Result:
    score = session.rules.score(session.state)
    return Result(
        id=session.id,
        game=session.rules.game,
        start=session.start,
        ended=datetime.datetime.now().astimezone(),
        won=score.won,
        left=score.left,
        grade=score.grade,
        moves=session.moves,
        seconds=round(session.clock.read(), 3),
        assisted=session.assisted,
        steps=",".join([step.text for step in session.played]),
    )


def best_finishes(results: Iterable[Result]) -> list[Result]:
    """Each game once, with its best finish, oldest first."""
    best: dict[str, Result] = {}
    for result in results:
        if result.id not in best or result.beats(best[result.id]):
            best[result.id] = result
    return sorted(best.values(), key=lambda result: result.ended.timestamp())
