"""A new game is its own code and two registry lines."""

import json
from functools import cache
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel
from small_game import thieves
from small_game.thieves import ENTRY, STOCK, Thieves
from support.cards import card_point, drag_move, strays
from support.player import Player

from patience.cli import main
from patience.engine.ids import GameId
from patience.games import LOADERS
from patience.ui.games import GAME_ENTRIES


@pytest.fixture
def sit(qtbot, data, monkeypatch):
    monkeypatch.setitem(LOADERS, Thieves.id, cache(Thieves))
    GAME_ENTRIES.append(ENTRY)
    seated = []

    def sit():
        if seated:
            seated.pop().leave()
        seated.append(Player.at(data, animation="none"))
        return seated[0]

    yield sit
    seated[0].leave()
    GAME_ENTRIES.remove(ENTRY)


def open_deal(player, number):
    player.play.switcher.open(GameId("thieves", "forty", str(number)))


def test_a_card_game_with_two_decks_and_no_solver_is_played_saved_and_counted(sit, capsys):
    player = sit()
    player.push(player.window.bar.chooser)
    player.push(next(tile for tile in player.dialog.tiles if tile.choice.title == "Forty Thieves"))
    assert player.window.bar.chooser.title.text() == "Forty Thieves"
    player.press("G 1 Return")
    player.click(card_point(player, STOCK))
    assert player.heard[-1].startswith("Drawn: six of clubs.")
    player = sit()
    assert (player.session.at, len(player.scene.sprites), strays(player)) == (1, 104, [])
    player.press(["S"] * 63)
    assert player.window.overlays.panel.contents.title == "You won!" and strays(player) == []

    player.press("Ctrl+I")
    assert "Best time" in [label.text() for label in player.dialog.findChildren(QLabel)]
    for key in ("F1", "?", "Ctrl+,", "Ctrl+D", "V"):
        player.press(["Esc", key])
        player.settle()
    assert len(player.shown.steps) == 64 and player.shown is not player.session

    assert (main(["stats", "--json"]), main(["solve", "forty:7", "--json"])) == (0, 2)
    totals = json.loads(capsys.readouterr().out)
    assert (totals["thieves"]["forty"]["won"], totals["freecell"]["played"]) == (1, 0)


def test_it_is_played_by_drags_and_asking_for_help_does_no_harm(sit):
    player = sit()
    open_deal(player, 7)
    for _ in range(12):
        move = player.session.rules.legal_moves(player.session.state)[0]
        drag_move(player, move)
        assert player.session.steps[-1].moves[0] == move and strays(player) == []
    player.ask("H B Ctrl+K Ctrl+L U U")
    assert (player.session.at, player.session.assisted, strays(player)) == (10, False, [])


def test_its_results_are_kept_but_not_counted_without_it(sit, data, capsys, monkeypatch):
    player = sit()
    open_deal(player, 7)
    player.press("S N Y")
    history = (data / "history.jsonl").read_bytes()
    with monkeypatch.context() as patch:
        patch.delitem(LOADERS, "thieves")
        assert main(["stats", "--json"]) == 0
    assert "thieves" not in json.loads(capsys.readouterr().out)
    assert b"thieves" in history and (data / "history.jsonl").read_bytes() == history


def test_it_takes_under_200_lines():
    assert len(Path(thieves.__file__).read_text("utf-8").splitlines()) < 200
