"""All that storage, play and the command line may know of a game."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from patience.engine.formats import Formats
from patience.engine.ids import GameId
from patience.engine.results import Result
from patience.engine.rules import M, Rules, S, SomeMove, SomeState
from patience.engine.search import Budget, Solver
from patience.engine.stats import Record
from patience.engine.stats_format import StatsFormat
from patience.engine.teaching import Teacher

if TYPE_CHECKING:
    from random import Random


class Policy(NamedTuple):
    leaving_loses: bool  # Replacing a started game records a loss.
    restart_undoable: bool  # An undo straight after a restart brings the old game back.
    has_par: bool
    records: frozenset[Record]  # Those that this game keeps.
    has_solver: bool = True  # So that the window can tell without importing it.
    has_ratings: bool = False
    grades: tuple[str, ...] = ()  # Best first; the first is that of a win in the goal.
    first_deals: tuple[str, ...] = ()  # Easy ones of the first preset, for someone who has never played.
    # Help belongs to the deal for a day, except with these parameters: there, learning a solution is the game.
    learnt_by_heart: Callable[[str], bool] = lambda _params: False
    lost_deals: frozenset[GameId] = frozenset()  # Known to be unwinnable, without a search.

    def reached_goal(self, result: Result) -> bool:
        """A win that missed the goal has a lesser grade."""
        best_grade = self.grades[0] if self.grades else None
        return result.won and result.grade == best_grade


class Game(Protocol[S, M]):
    """The solver, the formats and the teacher are imported when first asked for, to keep start-up short."""

    @property
    def id(self) -> str: ...

    @property
    def policy(self) -> Policy: ...

    def presets(self) -> Sequence[str]:
        """The parameters that have names of their own, the default first."""

    def rules(self, params: str) -> Rules[S, M]:
        """Raises BadInput if there are no such parameters."""

    def solver(self, params: str) -> Solver[S, M] | None:
        """None for a game that has none, as its policy must say too. It is played without hints or analysis."""

    def quick_deal(self, params: str, rng: "Random") -> str | None:
        """A deal at once, known to be winnable if the game has a solver. None if finding one takes a search."""

    def new_deal(self, params: str, rng: "Random", budget: Budget) -> str | None:
        """A deal that is proven winnable. None if the budget ran out."""

    def formats(self) -> Formats[S, M]: ...

    def stats_format(self) -> StatsFormat: ...

    def teacher(self) -> Teacher[S, M] | None:
        """None for a game whose advice gives no reasons."""

    def search_is_compiled(self) -> bool: ...


SomeGame = Game[SomeState, SomeMove]


def some_game(game: Game[S, M]) -> SomeGame:
    """For the registry: mypy checks the game against the protocol here, and then forgets its types."""
    return cast(SomeGame, game)
