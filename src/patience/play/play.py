"""The play layer, put together."""

from patience.engine.rules import SomeMove
from patience.engine.session import SomeSession
from patience.play.activities import Activity
from patience.play.advice import SomeAdvice
from patience.play.appraisal import Appraisal
from patience.play.coach import Coach
from patience.play.current_game import CurrentGame
from patience.play.events import Events, Opened, SettingChanged
from patience.play.game_switcher import GameSwitcher
from patience.play.hints import Hints
from patience.play.jobs import Awaited, Jobs, Runner, Urgency
from patience.play.modes import Mode, Playing, Reviewing
from patience.play.moves import Moves
from patience.play.review.reviewing import Review
from patience.play.scorekeeper import Scorekeeper
from patience.play.timekeeping import Cover, Timekeeping
from patience.storage.settings import Setting, T
from patience.storage.store import Finish, Store


class Play:
    """Subscribe to `events`, and then call `switcher.start`."""

    def __init__(self, store: Store, runner: Runner) -> None:
        self.store = store
        self.runner = runner
        self.settings = store.settings
        self.events = events = Events()
        self.jobs = Jobs(runner, events)
        self.awaited = Awaited(self.jobs, runner, events)
        self.scorekeeper = Scorekeeper(store)
        self._current = current = CurrentGame(store, self.scorekeeper, events)
        self.switcher = GameSwitcher(store, self.scorekeeper, current, self.awaited, events)
        self.moves = Moves(self.settings, self.scorekeeper, current, events)
        self.time = Timekeeping(store, current, runner, events)
        self.hints = Hints(current, self.moves, self.jobs, self.awaited, events)
        self.coach = Coach(self.settings, current, self.jobs, events)
        self.review = Review(store, current, self.jobs, self.awaited, runner, events)
        self._appraisal = Appraisal(store, current, self.jobs, events)
        self._last_opened: SomeSession | None = None
        events.on(Opened, self._release_tables)

    @property
    def session(self) -> SomeSession:
        """The game in progress."""
        return self._current.session

    @property
    def shown(self) -> SomeSession:
        """The game on the table, which during a review is not the one in progress."""
        return self._current.shown

    @property
    def mode(self) -> Mode:
        return self._current.mode

    @property
    def finish(self) -> Finish | None:
        return self._current.finish

    @property
    def activity(self) -> Activity:
        return self._current.activity

    @property
    def studying(self) -> bool:
        """Whether the player is at a lesson or an exercise."""
        return self._current.studying

    @property
    def has_solver(self) -> bool:
        """Without one there are no hints, coach, solutions, ratings, analysis or exercises."""
        return self.shown.game.policy.has_solver

    @property
    def advice(self) -> SomeAdvice:
        if isinstance(self.mode, Reviewing) and not self.hints.advice.explanation:
            return self.mode.viewing.advice
        return self.hints.advice

    def explain(self) -> None:
        """Why the goal is lost. A review first goes on to where it is."""
        viewing = self.review.viewing
        if viewing and viewing.trial is None:
            first_lost = viewing.finding.first_lost if viewing.finding else None
            self.review.seek(max(viewing.session.at, first_lost or 0))
        self.hints.explain()

    def make(self, *moves: SomeMove) -> None:
        """One step on the table: in the game, or during a review as a trial."""
        if isinstance(self.mode, Reviewing):
            self.review.try_moves(*moves)
        elif isinstance(self.mode, Playing):
            self.moves.make(*moves)

    def dismiss(self) -> None:
        """Put away the advice on the table, and stop waiting for whatever was asked."""
        self.awaited.cancel()
        self.hints.dismiss()

    def change(self, setting: Setting[T], value: T) -> None:
        self.settings.set(setting, value)
        self.events.emit(SettingChanged(setting.name))

    def note_help(self, session: SomeSession) -> None:
        """For help that is given outside this layer. It marks the game that `session` is a copy of."""
        self._current.note_help(session)

    def save(self) -> None:
        self._current.save()

    def close(self) -> None:
        self.time.cover(Cover.CLOSED, True)
        self.jobs.close()

    def _release_tables(self, opened: Opened) -> None:
        left = self._last_opened
        self._last_opened = opened.session
        if left and left.game is not opened.session.game:
            self.jobs.submit(lambda _budget: _release(left), lambda _none: None, Urgency.IDLE)


def _release(session: SomeSession) -> None:
    if solver := session.solver:
        solver.release()
