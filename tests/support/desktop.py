"""A private X server with a window manager, for what only a real desktop can show. Linux only."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

AVAILABLE = sys.platform == "linux" and all(map(shutil.which, ("Xvfb", "openbox", "xdotool", "setxkbmap")))


def eventually(holds: Callable[[], object], seconds: float = 30) -> bool:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


class Desktop:
    def __init__(self, home: Path) -> None:
        self._running: list[subprocess.Popen[Any]] = []
        unset = ("QT_", "XDG_", "WAYLAND_", "DBUS_", "AT_SPI_")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(unset)}
        self.environment |= {"HOME": str(home), "XDG_RUNTIME_DIR": str(home)}

    def start(self, *command: object, **options: Any) -> "subprocess.Popen[Any]":
        self._running.append(subprocess.Popen(list(map(str, command)), env=self.environment, **options))
        return self._running[-1]

    def serve(self, *command: object) -> str:
        """Start a server, and return the address that it prints when it is ready."""
        server = self.start(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert server.stdout
        return str(server.stdout.readline().strip())

    def start_session_bus(self) -> None:
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = self.serve("dbus-daemon", "--session", "--print-address")

    def run(self, *command: object) -> str:
        words = list(map(str, command))
        return subprocess.run(
            words, env=self.environment, check=True, capture_output=True, text=True, timeout=90
        ).stdout

    def open(self, *command: object, **options: Any) -> "subprocess.Popen[Any]":
        """Start a program, and wait until its window has the keyboard."""
        program = self.start(*command, **options)
        if not eventually(lambda: self.focused("pid") == str(program.pid)):
            raise RuntimeError(f"No window came for {command}.")
        return program

    def focused(self, fact: str) -> str:
        """The "pid" or the "name" of the window that has the keyboard."""
        try:
            return self.run("xdotool", "getactivewindow", f"getwindow{fact}").strip()
        except subprocess.CalledProcessError:
            return ""

    def close(self) -> None:
        for process in reversed(self._running):
            process.terminate()
            process.communicate()


@contextlib.contextmanager
def desktop(screen: str = "1280x900") -> Iterator[Desktop]:
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        contextlib.closing(Desktop(Path(home))) as own,
    ):
        # Without -noreset the server forgets the layout whenever its last client leaves.
        own.environment["DISPLAY"] = ":" + own.serve("Xvfb", "-displayfd", 1, "-noreset", "-screen", 0, f"{screen}x24")
        ready = Path(home, "ready")
        own.start("openbox", "--startup", f"touch {ready}", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        if not eventually(ready.exists):
            raise RuntimeError("The window manager did not start.")
        yield own
