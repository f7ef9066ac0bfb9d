"""One line from a second launch to the first, on Windows."""

import ctypes
import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalServer, QLocalSocket

_LINE_LIMIT = 1 << 16


def send(name: str, line: bytes, seconds: float) -> bool:
    """True if a server has taken it."""
    pipe = QLocalSocket()
    pipe.connectToServer(name)
    if not pipe.waitForConnected(500):
        return False
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(-1)  # Or the other copy could only flash its button.
    pipe.write(line)
    pipe.flush()
    return pipe.waitForReadyRead(round(seconds * 1000))


class Server(QLocalServer):
    def __init__(self, name: str, received: Callable[[bytes], None], parent: QObject) -> None:
        super().__init__(parent)
        self._received = received
        self.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self.newConnection.connect(self._accept)
        self.listen(name)

    def _accept(self) -> None:
        while pipe := self.nextPendingConnection():
            pipe.disconnected.connect(pipe.deleteLater)
            pipe.readyRead.connect(partial(self._read, pipe))
            self._read(pipe)

    def _read(self, pipe: QLocalSocket) -> None:
        if pipe.canReadLine():
            line = bytes(pipe.readLine(_LINE_LIMIT).data())
            pipe.write(b"ok\n")
            pipe.flush()
            self._received(line)
