"""A pack's pictures in the cache folder, since reading them is many times faster than drawing them.

The file is one record for each picture: a checksum, and the bare pixels. Whatever goes wrong, the picture is drawn.
"""

import contextlib
import zlib
from collections.abc import Iterable
from pathlib import Path

from PySide6.QtGui import QImage, QPixmap

from patience import __version__
from patience.storage.location import cache_path
from patience.ui.cards import art
from patience.ui.cards.art.cards import face_pixels
from patience.ui.kit.art.paint import finished

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_CHECKSUM_BYTES = 4
_FILES_KEPT = 4  # Enough for two games on two screens.


def _checksum(pixels: bytes | memoryview) -> bytes:
    return zlib.crc32(pixels).to_bytes(_CHECKSUM_BYTES)


def _release() -> object:
    """In a checkout the art can change while the version stays."""
    return __version__, sorted(source.stat().st_mtime_ns for source in Path(art.__file__).parent.glob("*.py"))


class PackFile:
    def __init__(self, width: int, ratio: float, look: object) -> None:
        self._ratio = ratio
        self._size = across, down = face_pixels(width, ratio)
        self._record_bytes = _CHECKSUM_BYTES + 4 * across * down
        key = _checksum(repr((ratio, look, _release())).encode()).hex()
        self._path = cache_path() / "decks" / f"{across}x{down}-{key}"

    def read(self, index: int) -> QPixmap | None:
        image = QImage(*self._size, _FORMAT)
        pixels = memoryview(image.bits())
        try:
            with self._path.open("rb", buffering=0) as file:
                file.seek(index * self._record_bytes)
                checksum = file.read(_CHECKSUM_BYTES)
                is_whole = file.readinto(pixels) == len(pixels)
        except OSError:
            return None
        return finished(image, self._ratio) if is_whole and checksum == _checksum(pixels) else None

    def write(self, pictures: Iterable[QPixmap]) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("wb") as file:
                for picture in pictures:
                    image = picture.toImage().convertToFormat(_FORMAT)
                    pixels = bytes(image.constBits())
                    file.write(_checksum(pixels) + pixels)
            newest_first = sorted(self._path.parent.iterdir(), key=lambda path: path.stat().st_mtime_ns, reverse=True)
            for old in newest_first[_FILES_KEPT:]:
                old.unlink()
