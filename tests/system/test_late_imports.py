"""What a window that only shows a waiting game has no need to load."""

import datetime
import subprocess
import sys

import pytest
from bench.startup import with_a_game_in_progress

from patience.games import GAMES
from patience.games.freecell.deals import daily_deal
from patience.ui.games.freecell.numbered import daily_id

OPEN_AND_QUIT = """
import sys
at_first = set(sys.modules)
from patience.cli import main
from patience.ui.kit.system.application import make_application
from PySide6 import QtCore, QtWidgets
QtCore.QTimer.singleShot(200, make_application().exit)
main([])
print(*sys.modules.keys() - at_first, *vars(QtWidgets))
"""


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac's menus are filled at launch, and ask the teacher")
@pytest.mark.parametrize(("name", "game"), [("617", "freecell"), ("klondike:617", "klondike"), ("english", "pegs")])
def test_a_launch_loads_no_solver_no_other_game_and_no_costly_library(data, name, game):
    with_a_game_in_progress(data, name)
    done = subprocess.run([sys.executable, "-c", OPEN_AND_QUIT], capture_output=True, text=True, check=True)
    loaded = done.stdout.split()
    assert {each.split(".")[2] for each in loaded if each.startswith("patience.games.")} & {*GAMES} == {game}
    assert [each for each in loaded if ".solver" in each or each in ("hashlib", "QStyle", "QMessageBox")] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_registry_knows_each_games_id_and_whether_it_has_a_solver(game):
    assert GAMES[game.id] is game
    assert game.policy.has_solver == (game.solver(game.presets()[0]) is not None)


def test_the_window_and_the_command_line_agree_on_the_daily_deal():
    days = [datetime.date(2026, 1, 1) + datetime.timedelta(day) for day in range(400)]
    assert [daily_id(day).deal for day in days] == [str(daily_deal(day)) for day in days]
