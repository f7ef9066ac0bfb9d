import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QObject
from PySide6.QtNetwork import QLocalSocket
from support import linux, posix

from patience.engine.ids import GameId
from patience.play.requests import OpenGame
from patience.storage.folder import Folder
from patience.ui.kit.system.instance import Listener, claim_or_hand_over, server_name

LAUNCH = """
import sys
from pathlib import Path
from patience.engine.ids import GameId
from patience.play.requests import OpenGame
from patience.storage.folder import Folder
from patience.ui.kit.system.instance import claim_or_hand_over
request = OpenGame(GameId("freecell", "cells2", "3"), practice=True)
print("first" if claim_or_hand_over(Folder(Path(sys.argv[1])), request, sys.argv[2]) else "second")
"""
REQUEST = OpenGame(GameId("freecell", "cells2", "3"), practice=True)


class FirstCopy(QObject):
    def __init__(self, path, qtbot):
        super().__init__()
        self.folder, self.asked, self._qtbot = Folder(path), [], qtbot
        assert claim_or_hand_over(self.folder, None, None)
        self.listener = Listener(self.folder, self._requested, self)

    def _requested(self, request, language):
        self.asked.append((request, language, os.environ.get("XDG_ACTIVATION_TOKEN")))

    def launch(self, language="ru", **environment):
        command = [sys.executable, "-c", LAUNCH, self.folder.path, language]
        with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True) as second:
            self._qtbot.waitUntil(lambda: second.poll() is not None, timeout=30_000)
            return second.stdout.read().strip()

    def quit(self):
        self.listener.close()
        self.folder.close()


@pytest.fixture
def first(qtbot, tmp_path, monkeypatch):
    monkeypatch.delenv("XDG_ACTIVATION_TOKEN", raising=False)
    copy = FirstCopy(tmp_path / "Пасьянс", qtbot)
    yield copy
    copy.quit()


def test_the_request_the_language_and_waylands_token_are_handed_over(first):
    assert first.launch(XDG_ACTIVATION_TOKEN="click-7") == "second"
    assert first.launch("a language that is not ours") == "second"
    assert first.asked == [(REQUEST, "ru", "click-7"), (REQUEST, None, None)]
    assert "XDG_ACTIVATION_TOKEN" not in os.environ


@linux
def test_a_cyrillic_folder_is_the_same_under_an_ascii_locale(first):
    assert first.launch(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0") == "second"


@posix
def test_a_deleted_folder_still_has_one_window(first):
    shutil.rmtree(first.folder.path)
    assert first.launch() == "second"


def connect_as_release_1(first):
    address = server_name(first.folder.path)
    launch = QLocalSocket()
    launch.connectToServer(address if sys.platform == "win32" else f"/tmp/{address}-{os.getuid()}")
    assert launch.waitForConnected(5000)
    return launch


def test_an_earlier_release_brings_the_window_forward(first, qtbot):
    launch = connect_as_release_1(first)
    with qtbot.waitSignal(launch.readyRead):
        launch.write(b'[["freecell", "1"], null]\n')
        launch.flush()
    assert first.asked == [(None, None, None)]


@pytest.mark.parametrize("hangs_up", [True, False])
def test_a_launch_that_stops_in_mid_line_asks_nothing_and_holds_up_no_other(first, hangs_up):
    launch = connect_as_release_1(first)
    launch.write(b'[{"request"')
    launch.flush()
    if hangs_up:
        launch.close()
    assert first.launch() == "second"
    assert first.asked == [(REQUEST, "ru", None)]


@posix
def test_only_its_user_can_reach_the_window_and_nothing_is_left_behind(first):
    address = Path(connect_as_release_1(first).fullServerName())
    assert address.stat().st_mode & 0o077 == 0
    first.quit()
    assert not address.exists()


def test_after_the_first_has_quit_the_next_is_first(first):
    first.quit()
    assert first.launch() == "first"
