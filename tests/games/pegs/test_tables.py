import json
from itertools import pairwise

import pytest

from patience.assets import resource
from patience.games.pegs import tables
from patience.games.pegs.aim import KEY_SHIFT, Aim
from patience.games.pegs.board import Board, board_named
from patience.games.pegs.notation import shortest_known
from patience.games.pegs.tables import NO_TABLES

ENGLISH = board_named("english")


def load(board, path=None):
    return list(tables.loading(board, path or tables.table_path(board)))[-1]


def test_the_tables_stay_small():
    assert 0 < sum(path.stat().st_size for path in resource("tables").iterdir()) < 10_000_000


@pytest.mark.parametrize("name", ["english", "french"])
def test_the_shortest_solution_passes_through_every_level(name):
    board = board_named(name)
    aim, levels, pegs, met = Aim(board, [board.goal]), load(board).goal, board.start, 0
    for jump in shortest_known(board):
        pegs ^= sum(1 << hole for hole in jump)
        if pegs.bit_count() in levels:
            assert aim.canonical(pegs) >> KEY_SHIFT in levels[pegs.bit_count()]
            met += 1
    assert met == len(levels) == 3


def test_english_keys_are_sorted_and_nothing_else_finishes_so_early():
    loaded = load(ENGLISH)
    assert all(a < b for keys in loaded.goal.values() for a, b in pairwise(keys))
    assert [len(keys) for keys in loaded.elsewhere.values()] == [0, 0, 0]


def test_round_trip(tmp_path):
    goal, elsewhere = {20: [*range(0, 90_000, 7), 2**32 - 1], 25: []}, {20: [5]}
    path = tmp_path / "table.xz"
    path.write_bytes(tables.encode(ENGLISH, goal, elsewhere))
    assert [{n: list(keys) for n, keys in levels.items()} for levels in load(ENGLISH, path)] == [goal, elsewhere]


@pytest.mark.parametrize("change", ["goal", "start", "holes"])
def test_a_table_is_not_used_for_a_changed_board(change):
    data = json.loads(resource("boards", "english.json").read_bytes())
    assert load(Board("english", data)).goal
    if change == "goal":
        data["goal"] = "d1"
    elif change == "start":
        data["rows"][3] = "oo.oooo"
    else:
        data["rows"][6] = " ooo   "
    assert load(Board("english", data)) is NO_TABLES


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[:-1],
        lambda data: data[:40_000] + bytes([data[40_000] ^ 1]) + data[40_001:],
    ],
    ids=["empty", "half", "last byte", "flipped bit"],
)
def test_a_damaged_table_is_not_used(tmp_path, damage):
    path = tmp_path / "english.xz"
    path.write_bytes(damage(tables.table_path(ENGLISH).read_bytes()))
    assert load(ENGLISH, path) is NO_TABLES


def test_a_missing_table_is_no_error():
    assert load(board_named("triangle")) is NO_TABLES
