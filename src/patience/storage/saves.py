"""Games in progress. Loading one replays its moves through the rules."""

import re
from typing import Any

from patience.engine.clock import Clock
from patience.engine.errors import Refusal
from patience.engine.session import Session
from patience.games import GAMES
from patience.storage.document import Document, Fields, is_count, is_seconds
from patience.storage.folder import Folder

PRACTICE = "practice"

AnySession = Session[Any, Any]


def is_id(value: object) -> bool:
    return type(value) is str and re.fullmatch("[0-9A-Za-z_-]{1,64}", value) is not None


class Save:
    """The file of one slot: "freecell", a board's id, or PRACTICE."""

    def __init__(self, folder: Folder, slot: str, suffix: str = "") -> None:
        self._slot = slot
        self._document = Document(folder, f"saves/{slot}{suffix}")

    def load(self) -> AnySession | None:
        fields = self._document.read()
        if fields is None:
            return None
        session = self._opening(fields)
        if session is not None:
            _fill(session, fields)
        if fields.damaged or session is None:
            self._document.set_aside()
            self.store(session)
        return session

    def store(self, session: AnySession | None) -> None:
        if session is None:
            self._document.remove()
            return
        # The steps come last, so that a file cut short loses only the latest of them.
        self._document.write(
            {
                "id": session.id,
                "game": session.rules.game,
                "start": session.start,
                "assisted": session.assisted,
                "seconds": round(session.clock.read(), 3),
                "at": session.at,
                "steps": session.text,
            }
        )

    def _opening(self, fields: Fields) -> AnySession | None:
        practice = self._slot == PRACTICE
        game = fields.get("game", lambda value: type(value) is str and value in GAMES, "")
        start = fields.get("start", lambda value: type(value) is str, "")
        # Where either is damaged, the slot's own name may say which game this is.
        for candidate in (start, self._slot):
            for rules in sorted(GAMES.values(), key=lambda rules: rules.game != game):
                try:
                    session = Session(rules, candidate, practice=practice)
                except Refusal:
                    continue
                if practice or (session.slot == self._slot and candidate.isascii() and candidate.isprintable()):
                    fields.damaged |= (rules.game, candidate) != (game, start)
                    return session
        return None


def _fill(session: AnySession, fields: Fields) -> None:
    session.id = fields.get("id", is_id, session.id)
    seconds = fields.get("seconds", is_seconds, None)
    session.clock = Clock(seconds or 0.0)
    # A game whose time or mark is lost must not set a record.
    session.assisted = fields.get("assisted", lambda value: type(value) is bool, True) or seconds is None
    steps = fields.get("steps", lambda value: type(value) is str, "")
    if "steps" in fields.cut:
        steps = (fields.values["steps"] or "").rpartition(",")[0]
    if session.replay(steps):
        fields.damaged = True
    session.seek(fields.get("at", lambda value: is_count(value) and value <= len(session.steps), session.at))
