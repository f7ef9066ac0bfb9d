"""When Qt cannot start, the player learns why."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QLibraryInfo
from support import linux

pytestmark = linux
START = "from patience.ui.kit.system.application import make_application as make; application = make()"


def start(script=START, stderr=subprocess.PIPE, **settings):
    unset = ("QT_", "DISPLAY", "WAYLAND_", "XDG_SESSION_TYPE")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(unset)} | settings
    return subprocess.run([sys.executable, "-c", script], env=environment, stderr=stderr, text=True, check=False)


@pytest.fixture
def without_xcb_cursor(tmp_path):
    """Qt's X11 library, changed to ask for a release of libxcb-cursor that does not exist."""
    library = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath), "libQt6XcbQpa.so.6")
    changed = library.read_bytes().replace(b"libxcb-cursor.so.0", b"libxcb-cursor.so.9")
    (tmp_path / library.name).write_bytes(changed)
    return {"LD_LIBRARY_PATH": str(tmp_path), "DISPLAY": "no display"}


@pytest.fixture
def box(tmp_path):
    """A zenity that writes down what it is to show."""
    zenity = tmp_path / "zenity"
    zenity.write_text('#!/bin/sh\necho "$@" >"$0.shown"\n')
    zenity.chmod(0o755)
    return zenity.with_suffix(".shown")


def test_no_display():
    done = start()
    assert done.returncode == 2 and done.stderr.endswith("neither DISPLAY nor WAYLAND_DISPLAY is set\n")


def test_a_wrong_display_is_not_blamed_on_a_library():
    done = start(DISPLAY="no display")
    assert done.returncode == 2 and "could not connect to display" in done.stderr and "cursor" not in done.stderr


def test_a_missing_library_is_named_and_a_script_gets_no_box(without_xcb_cursor, box):
    done = start(**without_xcb_cursor, PATH=str(box.parent))
    assert done.returncode == 2 and done.stderr.count("\n") == 1
    assert "libxcb-cursor.so.9, which is missing" in done.stderr and "no display" not in done.stderr
    assert not box.exists()


def test_a_package_names_the_missing_library_too(without_xcb_cursor):
    as_pyinstaller_does = """
import ctypes
plain = ctypes.CDLL
def wrapped(name):
    try:
        return plain(name)
    except OSError as error:
        raise OSError("Failed to load dynlib/dll") from error
ctypes.CDLL = wrapped
"""
    done = start(as_pyinstaller_does + START, **without_xcb_cursor)
    assert done.returncode == 2 and "libxcb-cursor.so.9, which is missing" in done.stderr


def test_started_from_an_icon_it_shows_a_box(without_xcb_cursor, box):
    assert start(stderr=subprocess.DEVNULL, **without_xcb_cursor, PATH=str(box.parent)).returncode == 2
    assert "libxcb-cursor.so.9, which is missing" in box.read_text()
