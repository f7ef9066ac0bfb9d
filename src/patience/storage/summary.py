"""The totals that the table shows, cached so that start-up need not read the history."""

import contextlib
import json
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from patience.engine.results import Result
from patience.engine.stats import Tally
from patience.games import GAMES
from patience.storage import files
from patience.storage.document import FORMAT, parse_json
from patience.storage.lines import entry_of, result_in

# The size and the time of last change of the history: the cache holds only for the file that it was made from.
Stamp = list[int]


class _Slot(NamedTuple):
    earlier: Tally
    last: Result  # Held apart, since a better finish may replace it.


def slot_of(result: Result) -> str:
    return GAMES[result.game].slot(result.start)


def by_slot(results: Iterable[Result]) -> dict[str, list[Result]]:
    slots: dict[str, list[Result]] = {}
    for result in results:
        slots.setdefault(slot_of(result), []).append(result)
    return slots


class Summary:
    def __init__(self, finishes: Iterable[Result] = (), *, has_newer: bool = False) -> None:
        self.has_newer = has_newer
        self._slots = {slot: _Slot(Tally().plus(games[:-1]), games[-1]) for slot, games in by_slot(finishes).items()}

    def tally(self, slot: str) -> Tally:
        return self._slots[slot].earlier.plus([self._slots[slot].last]) if slot in self._slots else Tally()

    def last(self, slot: str) -> Result | None:
        return self._slots[slot].last if slot in self._slots else None

    def add(self, result: Result, *, again: bool) -> bool:
        """`again` if its game is already counted. False if the totals can only be had from the whole history."""
        slot = slot_of(result)
        known = self._slots.get(slot)
        if known and (result.ended < known.last.ended or again != (result.id == known.last.id)):
            return False
        self._slots[slot] = _Slot(known.earlier if known and again else self.tally(slot), result)
        return True

    def write(self, path: Path, stamp: Stamp) -> None:
        slots = {slot: [earlier, entry_of(last)] for slot, (earlier, last) in self._slots.items()}
        body = [stamp, self.has_newer, slots]
        with contextlib.suppress(OSError):
            text = json.dumps({"format": FORMAT, "check": _checksum(body), "body": body})
            files.write_atomically(path, text.encode(), sync=False)

    @classmethod
    def read(cls, path: Path, stamp: Stamp) -> "Summary | None":
        """None unless the file is whole and up to date."""
        try:
            data = parse_json(path.read_text("ascii"))
            made_from, has_newer, slots = data["body"]
            if data["check"] != _checksum(data["body"]) or made_from != stamp:
                return None
            summary = cls(has_newer=has_newer)
            for slot, (earlier, entry) in slots.items():
                if (last := result_in(entry)) is None:
                    return None
                summary._slots[slot] = _Slot(Tally(*earlier), last)
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return None
        return summary


def _checksum(body: object) -> int:
    return zlib.crc32(json.dumps(body).encode())
