"""A second launch hands its arguments to the first."""

import json
import os
import sys
import time
import zlib
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from patience import assets
from patience.engine.errors import BadInput
from patience.play.requests import Request, decode, encode
from patience.storage.fields import parse_json
from patience.storage.folder import Folder

if sys.platform == "win32":
    from patience.ui.kit.system.windows_pipe import Server, send
else:
    from patience.ui.kit.system.unix_socket import Server, send

_WAIT_SECONDS = 10.0
# Wayland lets a window come forward only with the token that the desktop gave to the launch. Qt reads it from here.
_TOKEN = "XDG_ACTIVATION_TOKEN"


def server_name(folder: Path) -> str:
    path = os.fsencode(folder.resolve())  # The same bytes, whatever the locale of each launch.
    return f"patience-{zlib.crc32(path):08x}{zlib.adler32(path):08x}"


def claim_or_hand_over(folder: Folder, request: Request | None, language: str | None) -> bool:
    """True if the folder is ours; False if the copy that has it has taken the request."""
    # A pair, since an earlier release that is still running comes forward for any pair that ends in a language.
    message = [{"request": encode(request), "token": os.environ.get(_TOKEN, "")}, language]
    line = json.dumps(message).encode() + b"\n"
    deadline = time.monotonic() + _WAIT_SECONDS
    # Ask before locking: if the folder was deleted, the lock went with it, and the window is still there.
    while not send(server_name(folder.path), line, _WAIT_SECONDS):
        if folder.claim():
            return True
        if time.monotonic() > deadline:
            raise BadInput("Another copy of Patience is using {folder}, and does not answer.", folder=folder.path)
        time.sleep(0.05)  # The other copy may be just starting, or just quitting.
    return False


class Listener(Server):
    """`requested` must activate the window before it returns, while the launch's token is at hand."""

    def __init__(
        self, folder: Folder, requested: Callable[[Request | None, str | None], None], parent: QObject
    ) -> None:
        super().__init__(server_name(folder.path), self._obey, parent)
        self._requested = requested

    def _obey(self, line: bytes) -> None:
        match parse_json(line.decode(errors="replace")):
            case [{"request": request, "token": str(token)}, language]:
                self._come_forward(decode(request), language if language in assets.languages() else None, token)
            case _:  # From another release.
                self._requested(None, None)

    def _come_forward(self, request: Request | None, language: str | None, token: str) -> None:
        if token:
            os.environ[_TOKEN] = token
        try:
            self._requested(request, language)
        finally:
            os.environ.pop(_TOKEN, None)
