"""Pictures of one size in the cache folder, since reading them is many times faster than drawing them.

The file is one record for each picture: a checksum, and the bare pixels. Whatever goes wrong, the picture is drawn.
"""

import contextlib
import zlib
from collections.abc import Iterable
from pathlib import Path
from types import ModuleType

from PySide6.QtGui import QImage

from patience import __version__
from patience.storage.location import cache_path

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_CHECKSUM_BYTES = 4
_FILES_KEPT = 4  # Enough for two games on two screens.


def _checksum(pixels: bytes | memoryview) -> bytes:
    return zlib.crc32(pixels).to_bytes(_CHECKSUM_BYTES)


def _release(art: ModuleType) -> object:
    """In a checkout the art can change while the version stays."""
    return __version__, sorted(source.stat().st_mtime_ns for source in Path(art.__path__[0]).glob("*.py"))


class PictureFile:
    def __init__(self, folder: str, art: ModuleType, size: tuple[int, int], look: object) -> None:
        """`art` is the package that draws them, and `look` is all that it is given."""
        self._size = across, down = size
        self._record_bytes = _CHECKSUM_BYTES + 4 * across * down
        key = _checksum(repr((look, _release(art))).encode()).hex()
        self._path = cache_path() / folder / f"{across}x{down}-{key}"

    def read(self, index: int) -> QImage | None:
        image = QImage(*self._size, _FORMAT)
        pixels = memoryview(image.bits())
        try:
            with self._path.open("rb", buffering=0) as file:
                file.seek(index * self._record_bytes)
                checksum = file.read(_CHECKSUM_BYTES)
                is_whole = file.readinto(pixels) == len(pixels)
        except OSError:
            return None
        return image if is_whole and checksum == _checksum(pixels) else None

    def write(self, pictures: Iterable[QImage]) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("wb") as file:
                for picture in pictures:
                    image = picture.convertToFormat(_FORMAT)
                    pixels = bytes(image.constBits())
                    file.write(_checksum(pixels) + pixels)
            newest_first = sorted(self._path.parent.iterdir(), key=lambda path: path.stat().st_mtime_ns, reverse=True)
            for old in newest_first[_FILES_KEPT:]:
                old.unlink()
