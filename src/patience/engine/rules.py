"""What the engine needs to know about a game."""

from collections.abc import Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

S = TypeVar("S", bound=Hashable)
M = TypeVar("M", bound=Hashable)


class Outcome(Enum):
    PLAYING = auto()
    STUCK = auto()  # No legal move, but that alone records nothing.
    GRADED = auto()  # Over and recorded; undo may still lead to a better finish.
    WON = auto()  # Over, recorded and final.

    @property
    def recorded(self) -> bool:
        return self in (Outcome.GRADED, Outcome.WON)


class Score(NamedTuple):
    won: bool  # Every card home, or one peg left.
    left: int  # Cards or pegs still on the table.
    grade: str | None = None


class Rules(Protocol[S, M]):
    """A game over immutable, hashable states S and moves M."""

    game: str
    giving_up_loses: bool

    def start(self, start: str) -> S:
        """The opening position that `start` names. Raises BadInput."""

    def slot(self, start: str) -> str:
        """The name under which such a game is saved and counted."""

    def legal_moves(self, state: S) -> list[M]: ...

    def apply(self, state: S, move: M) -> S:
        """Raises IllegalMove."""

    def automatic_moves(self, state: S) -> Sequence[M]:
        """What autoplay does from here, in order."""

    def finishing_moves(self, state: S) -> Sequence[M]:
        """The moves that win from here as one step, if the game offers that."""

    def continues(self, previous: M, move: M) -> bool:
        """Whether the two count as one move."""

    def outcome(self, state: S) -> Outcome: ...

    def score(self, state: S) -> Score: ...

    def format_move(self, state: S, move: M) -> str: ...

    def parse_move(self, state: S, text: str) -> M:
        """The inverse of `format_move`. Raises BadInput or IllegalMove."""
