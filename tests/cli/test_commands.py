import csv
import json
import os
import shutil
import subprocess
import sys

import pytest
from support import DATA, PATIENCE, game, linux, patience, posix

from patience import __version__


def rows(*arguments, **options):
    done = patience(*arguments, "--json", **options)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_show_prints_a_deal_as_freecell_solver_reads_it():
    assert patience("show", "617").stdout.splitlines()[:2] == ["7D TD TH KD 4C 4S JD", "AD 7S QC 5H QS TS KS"]


def test_show_plays_moves_first():
    (shown,) = rows("show", "1", "--moves", "-", stdin=b"6a 6b 6h")
    assert shown.pop("columns")[5] == ["7H", "QC", "AS"]
    assert shown == {
        "game": "freecell",
        "deal": 1,
        "cells": ["3D", "2C", None, None],
        "homes": {"C": 1, "D": 0, "H": 0, "S": 0},
        "moves": 3,
        "won": False,
    }


def test_show_a_peg_game():
    assert rows("show", "cross", "--moves", "-", stdin=b"d3-b3 d5-d3 e3-c3 b3-d3 d2-d4") == [
        {"game": "pegs", "board": "cross", "pegs": ["d4"], "jumps": 5, "moves": 5, "grade": "perfect"}
    ]


def test_every_way_to_name_a_deal(tmp_path):
    board = patience("show", "7").stdout
    (tmp_path / "моя доска.txt").write_text(board, "utf-16")
    shown = rows("show", "6-7", "daily:2026-12-25", tmp_path / "моя доска.txt", "-", stdin=board.encode())
    assert [row["deal"] for row in shown] == [6, 7, 26360, None, None]
    assert shown[1]["columns"] == shown[3]["columns"] == shown[4]["columns"]


def test_solve_gives_verdicts_with_lines_that_win():
    cards, lost, pegs = rows("solve", "617", "11982", "french")
    assert cards.keys() == {"game", "deal", "verdict", "solution", "positions", "seconds"}
    assert (cards["verdict"], game("617", " ".join(cards["solution"])).state.cards_left) == ("winnable", 0)
    assert (lost["verdict"], lost["solution"]) == ("lost", None)
    assert (pegs["verdict"], len(pegs["solution"])) == ("goal", 35)
    assert game("french", " ".join(pegs["solution"])).state.pegs_left == 1


def test_no_time_means_unknown_and_never_lost():
    assert [(row["verdict"], row["solution"]) for row in rows("solve", "11982", "--seconds", "0")] == [
        ("unknown", None)
    ]


def test_what_solve_prints_is_a_file_of_moves():
    assert rows("show", "617", "--moves", "-", stdin=patience("solve", "617").stdout.encode())[0]["won"]


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs Freecell Solver")
@pytest.mark.parametrize("moves", [b"", b"6a 6b 6h 6h 6c 6d"])
def test_freecell_solver_reads_our_boards_and_we_read_its_moves(tmp_path, moves):
    board = tmp_path / "board"
    board.write_text(patience("show", "1", "--moves", "-", stdin=moves).stdout)
    solved = subprocess.run(["fc-solve", "-m", "-snx", board], capture_output=True, check=True).stdout
    assert rows("show", board, "--moves", "-", stdin=solved)[0]["won"]


def test_saved_games_and_statistics_are_read_without_writing(data):
    shutil.copytree(DATA / "format-1", data)
    before = snapshot(data)
    assert [(row["deal"], row["moves"], row["elapsed"]) for row in rows("show", "saved:freecell")] == [(617, 2, 42.5)]
    (totals,) = rows("stats")
    assert (
        totals["freecell"].items()
        >= {"played": 3, "won": 2, "streak": 1, "best_streak": 1, "best_seconds": 143.2}.items()
    )
    assert totals["pegs"]["triangle"].items() >= {"played": 1, "fewest_pegs": 1, "fewest_moves": 10}.items()
    assert totals["pegs"]["french"]["best_seconds"] is None
    table = list(csv.DictReader(patience("stats", "--csv").stdout.splitlines()))
    assert [row["deal"] or row["board"] for row in table] == ["1", "2", "3", "triangle"]
    assert "played 3, won 2 (66.7%)" in patience("stats").stdout
    assert snapshot(data) == before


def test_only_play_loads_qt_or_makes_the_folder(data):
    code = """if True:
        import sys
        from patience.cli import main
        print([main(words.split()) for words in ("show 1", "solve triangle", "stats")], "PySide6" in sys.modules)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert (done.stdout.splitlines()[-1], data.exists()) == ("[0, 0, 0] False", False)


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["--deal", ""], b"", "deal number is empty"),
        (["--deal", "0"], b"", "no deal 0"),
        (["play", "8589934592"], b"", "no deal 8589934592"),
        (["play", "german"], b"", "The boards are: english, french, triangle"),
        (["show", "9-1"], b"", "backwards"),
        (["show", "daily:2026-13-01"], b"", "not a date"),
        (["show", "saved:freecell"], b"", "no saved game"),
        (["show", "nowhere.txt"], b"", "nowhere.txt: There is no such file"),
        (["show", "."], b"", "folder"),
        (["show", "-"], b"AS\nAS", "standard input: Line 2: AS appears twice"),
        (["show", "-"], b" " * (2**20 + 1), "limit of 1 MiB"),
        (["solve", "1", "--moves", "-"], b"1a\n2a", "Line 2, move 2 (2a): That cell is taken"),
        (["solve", "1", "--seconds", "nan"], b"", "not a number of seconds"),
        (["show", "1", "--moves", "-"], b"1a \x1b[2J", "is not a move"),
        (["stats", "--xml"], b"", "--xml"),
    ],
    ids=range(15),
)
def test_bad_input_gets_one_line_with_its_cause(data, arguments, stdin, cause):
    done = patience(*arguments, stdin=stdin)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines()), data.exists()) == (2, "", 1, False)
    assert cause in done.stderr and done.stderr.strip().isprintable()


@linux
def test_no_display_is_named_and_costs_no_game(data):
    shutil.copytree(DATA / "format-1", data)
    before = snapshot(data)
    unset = {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE"}
    done = patience("--deal", "5", env={name: value for name, value in os.environ.items() if name not in unset})
    assert (done.returncode, snapshot(data)) == (2, before)
    assert "no display" in done.stderr


@posix
def test_a_closed_pipe_is_no_error():
    with subprocess.Popen([*PATIENCE, "show", "1-32000"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_the_version_names_the_searches():
    plain = patience("--version", env=os.environ | {"PATIENCE_PLAIN_SEARCH": "1"}).stdout
    assert plain == f"Patience {__version__} (FreeCell search: plain Python; peg search: plain Python)\n"


def test_the_self_check_passes_without_touching_the_players_data(data):
    done = patience("--self-check")
    assert (done.returncode, done.stdout, data.exists()) == (0, "The self-check passed.\n", False)
