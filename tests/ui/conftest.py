import sys

import pytest
from PySide6.QtGui import QFont
from support.player import Player

from patience.ui.kit.language import set_language


@pytest.fixture(scope="session", autouse=True)
def known_font(qapp):
    """Offscreen, Windows and macOS name no font. Both have Arial, and on Linux Liberation Sans has its measures."""
    if sys.platform != "linux":
        qapp.setFont(QFont(["Arial", "Liberation Sans"], 9))


@pytest.fixture
def sit(qtbot, data, hasty_search):
    """Open the window; a second call quits and opens it again. Under qtbot any exception or Qt warning fails a test."""
    seated = []

    def sit(name=None, **settings):
        if seated:
            seated.pop().leave()
        seated.append(Player.at(data, name, **settings))
        return seated[0]

    yield sit
    for player in seated:
        player.leave()
    set_language("en")
