"""One line from a second launch to the first, on Linux and macOS. QtNetwork would add a twentieth to each start."""

import contextlib
import os
import socket
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QSocketNotifier

_LINE_LIMIT = 1 << 16
_READ_SECONDS = 1.0  # The window waits meanwhile, but a launch writes as soon as it has connected.


def _path(name: str) -> Path:
    # Not under $TMPDIR, on which two launches may disagree; nor in the data folder, which may be read-only or deleted.
    return Path(f"/tmp/{name}-{os.getuid()}")


def send(name: str, line: bytes, seconds: float) -> bool:
    """True if a server has taken it."""
    try:
        if _path(name).lstat().st_uid != os.getuid():
            return False  # Anyone can make a file in /tmp.
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(seconds)
            connection.connect(str(_path(name)))
            connection.sendall(line)
            return bool(connection.recv(16))
    except OSError:
        return False


class Server(QObject):
    def __init__(self, name: str, received: Callable[[bytes], None], parent: QObject) -> None:
        super().__init__(parent)
        self._path, self._received = _path(name), received
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.setblocking(False)
        self._notifier = QSocketNotifier(QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._accept)
        with contextlib.suppress(OSError):
            self._path.unlink(missing_ok=True)  # Left by a crash: nobody answered there.
            self._socket.bind(str(self._path))
            self._path.chmod(0o600)
            self._socket.listen()
            self._notifier.setSocket(self._socket.fileno())
            self._notifier.setEnabled(True)

    def close(self) -> None:
        if self._notifier.isEnabled():
            self._notifier.setEnabled(False)
            self._path.unlink(missing_ok=True)
        self._socket.close()

    def _accept(self) -> None:
        try:
            connection, _ = self._socket.accept()
            connection.settimeout(_READ_SECONDS)
            with connection, connection.makefile("rb") as stream:
                line = stream.readline(_LINE_LIMIT)
                connection.sendall(b"ok\n")
        except OSError:
            return  # That launch has gone, or will ask again.
        if line.endswith(b"\n"):
            self._received(line)
