"""The data folder, and the queue of writes that waits there while the disk refuses them."""

import os
import time
from collections.abc import Callable, Hashable
from pathlib import Path

from patience.engine.errors import Refusal
from patience.storage import files


def default_path() -> Path:
    if chosen := os.environ.get("PATIENCE_DATA_DIR"):
        return Path(chosen).expanduser()
    import platformdirs

    return Path(platformdirs.user_data_dir("patience", appauthor=False))


class Folder:
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self.path = path
        self.read_only = read_only
        self.failure: OSError | None = None  # Why nothing is being saved.
        self.notices: list[Refusal] = []  # What the player has yet to be told.
        self._lock: int | None = None
        self._waiting: dict[Hashable, Callable[[], object]] = {}

    def claim(self) -> bool:
        """False if another copy of the program has the folder. One that cannot be written is claimed when it can."""
        self.flush()
        return not isinstance(self.failure, BlockingIOError)

    def close(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def do(self, key: Hashable, write: Callable[[], object]) -> None:
        """Write now if the disk allows, else later, in order. A newer write with the same key replaces the older."""
        if not self.read_only:
            self._waiting.pop(key, None)
            self._waiting[key] = write
            self.flush()

    def flush(self) -> bool:
        # Stop at the first failure: a save must never be replaced before the result of its game is on disk.
        try:
            if self._lock is None or self.failure:
                self.path.mkdir(parents=True, exist_ok=True)
            if self._lock is None:
                self._lock = files.take_lock(self.path / "lock")
            for key, write in list(self._waiting.items()):
                write()
                del self._waiting[key]
        except OSError as error:
            self.failure = error
        else:
            self.failure = None
        return self.failure is None

    def write(self, path: Path, data: bytes) -> None:
        def write() -> None:
            if not path.parent.is_dir():
                path.parent.mkdir(parents=True)
            files.write_atomically(path, data)

        self.do(path, write)

    def remove(self, path: Path) -> None:
        self.do(path, lambda: files.patiently(lambda: path.unlink(missing_ok=True)))

    def keep_damaged(self, path: Path, data: bytes | None) -> Path:
        """Keep a damaged file under another name: a copy of its data, or the file itself if it could not be read."""
        kept = self.unused(path.parent, f"{path.name}.damaged", "")
        if data is None:
            self.do(kept, lambda: path.rename(kept) if os.path.lexists(path) else None)
        else:
            self.write(kept, data)
        return kept

    def unused(self, folder: Path, stem: str, suffix: str) -> Path:
        """A dated name that no file has."""
        stem += time.strftime("-%Y%m%d-%H%M%S")
        path, count = folder / f"{stem}{suffix}", 1
        while os.path.lexists(path) or path in self._waiting:
            count += 1
            path = folder / f"{stem}-{count}{suffix}"
        return path

    def tell(self, text: str, **details: object) -> None:
        self.notices.append(Refusal(text, **details))
