"""The history in an SQLite file, so that it need not be read at every start. It can be deleted at any time.

Changes show at once, but reach the file only with `commit`. If the file fails in any way, the index goes on in memory.
"""

import contextlib
import json
import math
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from operator import attrgetter
from pathlib import Path
from typing import Any
from urllib.parse import quote

from patience import __version__
from patience.engine.collector import without_collector
from patience.engine.ids import Kind
from patience.engine.results import Columns, Result, by_kind
from patience.engine.stats import Tally
from patience.games import GAMES
from patience.storage.history.file import Stamp

OF_KIND = "game = ? AND params = ?"

_FIELDS = [name for name in Result._fields if name not in ("ended", "steps")]
_QUOTED = ", ".join(f'"{name}"' for name in ["ended", *_FIELDS])
_BLOCK = 128  # Rows. The statistics read a field of a whole block as one JSON list, much quicker than by rows.
_SCHEMA = f"""
    CREATE TABLE games (row, {_QUOTED}, PRIMARY KEY (game, params, row)) WITHOUT ROWID;
    CREATE INDEX ids ON games (id);
    CREATE INDEX deals ON games (deal);
    CREATE TABLE steps (id PRIMARY KEY, text);
    CREATE TABLE blocks (game, params, field, first_row, json, PRIMARY KEY (game, params, field, first_row));
    CREATE TABLE summary (program PRIMARY KEY, json);
"""
# Whatever decides which lines count, and how they are stored.
_PROGRAM = repr((__version__, list(GAMES), _SCHEMA, _BLOCK, Columns.NAMES, Tally._fields))


class Index:
    def __init__(self, path: Path, read_history: Callable[[], list[Result]], *, read_only: bool) -> None:
        self._path, self._read_history, self._read_only = path, read_history, read_only
        self.stamp: Stamp | None = None  # Of the history file that it stands for.
        self.has_foreign = False
        self.latest = -math.inf  # The highest place of any result that it has ever held.
        self.tallies: dict[Kind, Tally] = {}
        self._before_last: dict[Kind, Tally] = {}  # Without the last game, which a better finish may replace.
        self._damaged = False
        self._database = self._open() or self._open_afresh() or _with_tables(sqlite3.connect(":memory:"))

    def close(self) -> None:
        self._database.close()
        if self._damaged and not self._read_only:
            self._damaged = False
            self._delete()

    def rows(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        with self._or_in_memory():
            return self._database.execute(query, values).fetchall()
        return self._database.execute(query, values).fetchall()

    def results(self, condition: str, values: Sequence[object] = ()) -> list[Result]:
        """Without their moves."""
        with without_collector():
            return [_result_of(*row) for row in self.rows(f"SELECT {_QUOTED} FROM games WHERE {condition}", values)]

    def column(self, kind: Kind, name: str) -> list[Any]:
        blocks = self.rows(f"SELECT json FROM blocks WHERE {OF_KIND} AND field = ? ORDER BY first_row", [*kind, name])
        return [value for (block,) in blocks for value in json.loads(block)]

    def find(self, result_id: str) -> Result | None:
        """With its moves."""
        for result in self.results("id = ?", [result_id]):
            ((steps,),) = self.rows("SELECT text FROM steps WHERE id = ?", [result_id])
            return result._replace(steps=steps.decode(errors="replace"))
        return None

    def is_news(self, result: Result) -> bool:
        known = self.find(result.id)
        return known is None or known.joined(result) != known

    def fill(self, games: list[Result]) -> None:
        """In place of all that it holds. Each game comes once, oldest first."""
        with self._or_in_memory(games):
            self._fill(games)

    def add(self, result: Result) -> bool:
        """False if it belongs among earlier games, whose totals only `fill` can work out."""
        kind, known = result.kind, self.find(result.id)
        if known is None:
            self._before_last[kind] = self.tallies.get(kind, Tally())
            row = self._before_last[kind].played
        else:
            result = known.joined(result)
            ((row,),) = self.rows("SELECT row FROM games WHERE id = ?", [result.id])
        changes_totals = known is None or result._replace(par=known.par, steps=known.steps) != known
        if changes_totals and not self._count_as_last(result, row):
            return False
        first = row - row % _BLOCK
        with self._or_in_memory():
            self._insert([result], row)
            block = self.results(f"{OF_KIND} AND row >= ? ORDER BY row LIMIT {_BLOCK}", [*kind, first])
            self._insert_block(block, first)
        return True

    def commit(self, stamp: Stamp | None) -> None:
        """The index now holds just what the history file of that stamp does."""
        self.stamp = stamp
        tallies = [(kind, tally, self._before_last[kind]) for kind, tally in self.tallies.items()]
        summary = json.dumps([stamp, self.has_foreign, self.latest, tallies])
        with self._or_in_memory(), self._database:
            self._database.execute("REPLACE INTO summary VALUES (?, ?)", [_PROGRAM, summary])

    def committed_ids(self) -> set[str]:
        """Takes back the rows that were added since, so `fill` must follow."""
        with self._or_in_memory():
            self._database.rollback()
        return {result_id for (result_id,) in self.rows("SELECT id FROM games")}

    def _count_as_last(self, result: Result, row: int) -> bool:
        kind = result.kind
        before = self._before_last.get(kind, Tally())
        previous = self.results(f"{OF_KIND} AND row = ?", [*kind, row - 1])
        if row != before.played or (previous and previous[0].place > result.place):
            return False
        query = f"SELECT deal FROM games INDEXED BY deals WHERE {OF_KIND} AND deal = ? AND row < ? LIMIT 1"
        played_before = [deal for (deal,) in self.rows(query, [*kind, result.deal, row])]
        self.tallies[kind] = before.plus([result], played_before)
        self.latest = max(self.latest, result.place)
        return True

    def _fill(self, games: list[Result]) -> None:
        for table in ("games", "steps", "blocks"):
            self._database.execute(f"DELETE FROM {table}")
        self.latest = max([self.latest, *(result.place for result in games)])
        self.tallies, self._before_last = {}, {}
        for kind, results in by_kind(games).items():
            self._insert(results, 0)
            for first in range(0, len(results), _BLOCK):
                self._insert_block(results[first : first + _BLOCK], first)
            self._before_last[kind] = before = Tally().plus(results[:-1])
            self.tallies[kind] = before.plus(results[-1:], (result.deal for result in results[:-1]))

    def _insert(self, results: list[Result], first_row: int) -> None:
        fields_of = attrgetter(*_FIELDS)
        rows = ((row, game.ended.isoformat(), *fields_of(game)) for row, game in enumerate(results, first_row))
        self._database.executemany(f"REPLACE INTO games VALUES (?, ?{', ?' * len(_FIELDS)})", rows)
        steps = ((game.id, (game.steps or "").encode(errors="replace")) for game in results)
        self._database.executemany("REPLACE INTO steps VALUES (?, ?)", steps)

    def _insert_block(self, results: list[Result], first_row: int) -> None:
        for name in Columns.NAMES:
            row = *results[0].kind, name, first_row, json.dumps(list(map(attrgetter(name), results)))
            self._database.execute("REPLACE INTO blocks VALUES (?, ?, ?, ?, ?)", row)

    @contextlib.contextmanager
    def _or_in_memory(self, games: list[Result] | None = None) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            self._damaged |= type(error) is sqlite3.DatabaseError  # Its subclasses are for a full disk and the like.
            self._database.close()
            self._database = _with_tables(sqlite3.connect(":memory:"))
            self._fill(self._read_history() if games is None else games)

    def _open(self) -> sqlite3.Connection | None:
        """None unless this very program wrote the file."""
        with contextlib.suppress(sqlite3.Error, ValueError, TypeError), contextlib.ExitStack() as on_failure:
            database = self._connect("ro" if self._read_only else "rw")
            on_failure.callback(database.close)
            if self._read_only:
                database.execute("BEGIN")  # So that a window's commits change nothing under a reader.
            ((summary,),) = database.execute("SELECT json FROM summary WHERE program = ?", [_PROGRAM])
            stamp, self.has_foreign, self.latest, tallies = json.loads(summary)
            self.tallies = {Kind(*kind): Tally(*tally) for kind, tally, _ in tallies}
            self._before_last = {Kind(*kind): Tally(*before) for kind, _, before in tallies}
            self.stamp = Stamp(*stamp) if stamp else None
            on_failure.pop_all()
            return database
        return None

    def _open_afresh(self) -> sqlite3.Connection | None:
        if not self._read_only:
            with contextlib.suppress(sqlite3.Error, OSError):
                self._delete()
                self._path.parent.mkdir(parents=True, exist_ok=True)
                return _with_tables(self._connect("rwc"))
        return None

    def _connect(self, mode: str) -> sqlite3.Connection:
        # Not `as_uri`: SQLite refuses its form of a network share, and from Python 3.14 it is slow to import.
        name = quote(bytes(self._path.absolute()), safe="")
        database = sqlite3.connect(f"file:{name}?mode={mode}", uri=True, timeout=0.1)
        try:
            # With a write-ahead log, this spares most commits a wait for the disk, and a power cut does no damage.
            database.execute("PRAGMA synchronous = NORMAL")
            database.execute("PRAGMA cache_size = -16000")  # In KiB. With less, filling a long index takes longer.
        except sqlite3.Error:
            database.close()  # Or Windows would not let the damaged file be deleted.
            raise
        return database

    def _delete(self) -> None:
        for suffix in ("", "-wal", "-shm"):
            with contextlib.suppress(OSError):
                Path(f"{self._path}{suffix}").unlink()


def _with_tables(database: sqlite3.Connection) -> sqlite3.Connection:
    database.executescript(f"PRAGMA journal_mode = WAL; BEGIN; {_SCHEMA} COMMIT;")
    return database


def _result_of(ended: str, *fields: Any) -> Result:
    id_, game, params, deal, won, left, grade, moves, seconds, assisted, *rest = fields
    moment = datetime.fromisoformat(ended)
    return Result(id_, game, params, deal, moment, bool(won), left, grade, moves, seconds, bool(assisted), None, *rest)
