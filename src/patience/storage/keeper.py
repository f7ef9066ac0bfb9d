"""Keeps the games in progress, and counts each finished game exactly once."""

from pathlib import Path
from typing import NamedTuple

from patience.engine.results import Result, result_of
from patience.engine.rules import Outcome
from patience.engine.stats import Record, records_set
from patience.storage.folder import Folder
from patience.storage.history import History
from patience.storage.saves import PRACTICE, AnySession, Save
from patience.storage.settings import SettingsFile

_BEFORE_RESTART = ".before-restart"


class Finish(NamedTuple):
    result: Result
    records: set[Record]


def slot_of(session: AnySession) -> str:
    return PRACTICE if session.practice else session.slot


class Keeper:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.settings = SettingsFile(folder)
        self.history = History(folder)
        self._saves: dict[str, Save] = {}
        self._games: dict[str, AnySession | None] = {}
        self._counted: dict[str, Result] = {}  # The best finish so far of each open game that has one.

    def game(self, slot: str, suffix: str = "") -> AnySession | None:
        """The game that waits in that slot."""
        name = slot + suffix
        if name not in self._games:
            self._saves[name] = Save(self.folder, slot, suffix)
            self._games[name] = session = self._saves[name].load()
            if session is not None and self._look_up(session) and session.rules.giving_up_loses:
                self._put(slot, None)  # Counted just before a crash.
        return self._games[name]

    def save(self, session: AnySession) -> None:
        over = session.outcome is Outcome.WON
        self._saves[slot_of(session)].store(None if over else session)

    def played(self, session: AnySession) -> Finish | None:
        """Call after each step. Counts the game if it has ended, and then saves it."""
        finish = self._count(session) if session.outcome.recorded else None
        self.save(session)
        if self.game(slot_of(session), _BEFORE_RESTART):
            self._put(slot_of(session), None, _BEFORE_RESTART)
        return finish

    def would_lose(self, slot: str) -> bool:
        """Whether replacing the game in that slot counts as a loss."""
        old = self.game(slot)
        return bool(
            old and old.rules.giving_up_loses and old.started and not old.practice and old.outcome is not Outcome.WON
        )

    def begin(self, session: AnySession) -> Result | None:
        """Put a game in its slot. Returns the loss that this recorded, if any."""
        slot = slot_of(session)
        old = self.game(slot)
        loss = None
        if old is not None:
            old.clock.stop()
            if self.would_lose(slot):
                loss = self._count(old).result
            if old.rules.giving_up_loses:
                self._counted.pop(old.id, None)
            elif old.started and old.start == session.start and not session.started:
                self._put(slot, old, _BEFORE_RESTART)
        self._put(slot, session)
        return loss

    def before_restart(self, session: AnySession) -> AnySession | None:
        """The game that an undo would bring back."""
        old = None if session.started else self.game(slot_of(session), _BEFORE_RESTART)
        return old if old and old.start == session.start else None

    def undo_restart(self, session: AnySession) -> AnySession | None:
        if old := self.before_restart(session):
            self._put(slot_of(old), old)
            self._put(slot_of(old), None, _BEFORE_RESTART)
        return old

    def restore(self, results: list[Result]) -> int:
        added = self.history.merge(results)
        for session in self._games.values():
            if session is not None:
                self._look_up(session)
        return added

    def reset(self) -> Path:
        """Empty the history, after backing it up to the path that is returned. Raises OSError."""
        from patience.storage.backup import write_backup

        finishes = self.history.finishes()
        self.folder.flush()
        if self.folder.failure:
            raise self.folder.failure
        path = self.folder.unused(self.folder.path / "backups", "before-reset", ".json")
        path.parent.mkdir(exist_ok=True)
        write_backup(path, finishes)
        self.history.clear()
        self._counted.clear()
        return path

    def _put(self, slot: str, session: AnySession | None, suffix: str = "") -> None:
        self.game(slot, suffix)  # Reads the file first, so that a damaged or newer one is not overwritten.
        self._games[slot + suffix] = session
        self._saves[slot + suffix].store(session)

    def _look_up(self, session: AnySession) -> bool:
        if session.started and not session.practice and (result := self.history.find(session.id)):
            self._counted[session.id] = result
        return session.id in self._counted

    def _count(self, session: AnySession) -> Finish:
        result, earlier = result_of(session), self._counted.get(session.id)
        if session.practice or (earlier and not result.beats(earlier)):
            return Finish(result, set())
        before = self.history.tally(session.slot)
        self.history.add(result, again=earlier is not None)
        self._counted[session.id] = result
        return Finish(result, records_set(before, self.history.tally(session.slot)))
