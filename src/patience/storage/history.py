"""The history: one line for each result. Appending that line is the only moment at which a game counts."""

from collections.abc import Sequence

from patience.engine.errors import phrase
from patience.engine.results import Result, best_finishes
from patience.engine.search import MIB
from patience.engine.stats import Tally
from patience.storage import files
from patience.storage.document import FORMAT
from patience.storage.folder import Folder
from patience.storage.lines import Contents, line_of, read_if_sound, read_lines, without_collector
from patience.storage.summary import Stamp, Summary

_NEWER = phrase("Some results come from a newer version of Patience. They are kept, but not counted here.")


class History:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.path = folder.path / "history.jsonl"
        self._cache = folder.path / f"summary.v{FORMAT}.json"
        self._summary: Summary | None = None
        self._stamp: Stamp = []  # Of the file that the summary stands for.
        self._unwritten: list[Result] = []
        self._told: set[str] = set()

    def finishes(self) -> list[Result]:
        """Each game once, with its best finish, oldest first. Reads the whole file, and mends it if need be."""
        contents = self._read()
        with without_collector():
            finishes = best_finishes(contents.results + self._unwritten)
        if self._summary is None or self._stamp != self._stamp_now():
            self._summary, self._stamp = Summary(finishes, has_newer=bool(contents.newer)), self._stamp_now()
            if not (self._folder.read_only or self._folder.failure):
                self._write_cache()
        return finishes

    def tally(self, slot: str) -> Tally:
        return self._current_summary().tally(slot)

    def last(self, slot: str) -> Result | None:
        return self._current_summary().last(slot)

    def find(self, game_id: str) -> Result | None:
        """That game's best finish. Searches the bytes, which is some thirty times quicker than parsing them."""
        self._current_summary()
        found, needle = list(self._unwritten), game_id.encode()
        try:
            with self.path.open("rb") as file:
                while block := file.read(MIB // 4) + file.readline():
                    if needle in block:
                        found += read_lines(b"\n".join(line for line in block.split(b"\n") if needle in line)).results
        except OSError:
            pass
        return next((result for result in best_finishes(found) if result.id == game_id), None)

    def add(self, result: Result, *, again: bool) -> None:
        """`again` if this is a better finish of a game that is already counted."""
        counted = self._current_summary().add(result, again=again)
        if not counted:
            self._summary = None
        self._append([result])
        if not counted:
            self.finishes()

    def merge(self, results: Sequence[Result]) -> int:
        """Add the games that are new, or that finish better than they do here. Returns how many."""
        known = {result.id: result for result in self.finishes()}
        fresh = [new for new in best_finishes(results) if new.id not in known or new.beats(known[new.id])]
        if fresh:
            self._summary = None
            self._append(fresh)
            self.finishes()
        return len(fresh)

    def clear(self) -> None:
        """Raises OSError, and leaves the history whole, if the folder cannot be written."""
        files.write_atomically(self.path, _joined(self._read().newer))
        self._summary = None
        self.finishes()

    def _current_summary(self) -> Summary:
        stamp = self._stamp_now()
        if self._summary is None or stamp != self._stamp:
            self._summary, self._stamp = None if self._unwritten else Summary.read(self._cache, stamp), stamp
        if self._summary is None:
            self.finishes()
        assert self._summary is not None
        if self._summary.has_newer:
            self._tell_once("newer", _NEWER)
        return self._summary

    def _append(self, results: list[Result]) -> None:
        def write() -> None:
            up_to_date = self._stamp == self._stamp_now()
            files.append_lines(self.path, b"".join(map(line_of, results)))
            del self._unwritten[: len(results)]
            if up_to_date:
                self._stamp = self._stamp_now()
                self._write_cache()

        self._unwritten += results
        self._folder.do(write, write)

    def _write_cache(self) -> None:
        if self._summary is not None and not self._unwritten and self._stamp and "unreadable" not in self._told:
            self._summary.write(self._cache, self._stamp)

    def _read(self) -> Contents:
        if (results := read_if_sound(self.path)) is not None:
            return Contents(results, [], 0, None)
        try:
            data = files.patiently(self.path.read_bytes)
        except (FileNotFoundError, NotADirectoryError):
            data = b""
        except OSError:
            data = b""
            if self.path.is_dir():
                self._folder.keep_damaged(self.path, None)
            self._tell_once("unreadable", phrase("{file} cannot be read, so its games are not counted."))
        contents = read_lines(data)
        if contents.newer:
            self._tell_once("newer", _NEWER)
        if contents.sound is not None and not (self._folder.read_only or self._folder.failure):
            self._mend(data, contents.sound, contents.damaged)
        elif contents.damaged:
            self._tell_once("damaged", phrase("{file} is damaged. The games that can be read are counted."))
        return contents

    def _mend(self, data: bytes, sound: list[str], damaged: int) -> None:
        if damaged:
            self._folder.tell(
                phrase(
                    "{n} line of the history was damaged. The rest is recovered, and the file is kept as {kept}.|"
                    "{n} lines of the history were damaged. The rest is recovered, and the file is kept as {kept}."
                ),
                n=damaged,
                kept=self._folder.keep_damaged(self.path, data).name,
            )
        stamp = self._stamp_now()
        # If this has to wait, the file may have grown by the time that it runs.
        self._folder.do(
            self.path, lambda: files.write_atomically(self.path, _joined(sound)) if stamp == self._stamp_now() else None
        )

    def _tell_once(self, kind: str, text: str) -> None:
        if kind not in self._told:
            self._told.add(kind)
            self._folder.tell(text, file=self.path.name)

    def _stamp_now(self) -> Stamp:
        try:
            status = self.path.stat()
        except OSError:
            return []
        return [status.st_size, status.st_mtime_ns]


def _joined(lines: list[str]) -> bytes:
    return "".join(line.rstrip("\r") + "\n" for line in lines).encode(errors="replace")
