import json

import pytest

from patience.assets import resource
from patience.games.pegs import pagoda
from patience.games.pegs.aim import Aim
from patience.games.pegs.board import board_named, boards, course
from patience.games.pegs.classes import position_class, possible_finishes
from patience.games.pegs.notation import shortest_known
from patience.games.pegs.symmetry import symmetries


def never_rises(board, weights):
    return all(weights[jump.source] + weights[jump.over] >= weights[jump.target] for jump in board.jumps)


@pytest.mark.parametrize("name", ["english", "french"])
def test_every_shipped_function_holds_for_every_jump(name):
    board = board_named(name)
    data = json.loads(resource("tables", f"{name}.pagodas.json").read_bytes())
    assert [tuple(place) for place in data["places"]] == list(board.places)
    assert data["pagodas"]
    for _, *weights in data["pagodas"]:
        assert len(weights) == len(board.holes)
        assert never_rises(board, weights)


@pytest.mark.parametrize("board", boards().values(), ids=str)
def test_every_function_in_use_holds_for_every_jump(board):
    for finish in board.holes:
        functions = pagoda.pagodas(board, finish)
        assert functions
        assert all(never_rises(board, weights) for weights in functions)


def test_figures_use_the_functions_of_the_board_that_they_stand_on():
    english, diamond = board_named("english"), board_named("diamond")
    assert set(pagoda.pagodas(diamond, diamond.goal)) == set(pagoda.shipped(english, english.goal))


def test_a_false_function_is_dropped(monkeypatch):
    board = board_named("english")
    false = tuple(int(hole == board.goal) for hole in board.holes)
    monkeypatch.setattr(pagoda, "shipped", lambda *_: iter([false]))
    functions = pagoda.pagodas(board, board.goal)
    assert functions
    assert false not in functions


@pytest.mark.parametrize("board", [board for board in (boards() | course()).values() if board.shortest], ids=str)
def test_slack_follows_a_solution_and_never_runs_out(board):
    aim, pegs = Aim(board, [board.goal]), board.start
    slack = aim.slack(pegs)
    for index in map(aim.jumps.index, shortest_known(board)):
        pegs, slack = pegs ^ aim.flips[index], slack - aim.costs[index]
        assert slack == aim.slack(pegs)
        assert aim.heavy_enough(slack)
    assert pegs == 1 << board.goal


def test_corner_pegs_alone_are_too_light():
    board = board_named("english")
    aim = Aim(board, [board.goal])
    assert not aim.heavy_enough(aim.slack(sum(1 << board.hole_named[name] for name in ("c1", "e1", "a3", "g5"))))


@pytest.mark.parametrize("board", boards().values(), ids=str)
def test_no_jump_changes_the_class(board):
    assert {position_class(board, sum(1 << hole for hole in jump)) for jump in board.jumps} == {0}


@pytest.mark.parametrize(
    ("name", "finishes", "mirrors"),
    [("english", "d1 a4 d4 g4 d7", 8), ("french", "a3 d3 g3 d6", 8), ("triangle", "1 5 7 10 13", 6)],
)
def test_finishes_and_symmetries(name, finishes, mirrors):
    board = board_named(name)
    assert [board.names[hole] for hole in possible_finishes(board, board.start)] == finishes.split()
    assert len(symmetries(board)) == mirrors


def test_the_class_rules_out_french_from_the_centre():
    board = board_named("french")
    assert possible_finishes(board, (1 << 37) - 1 ^ 1 << board.hole_named["d4"]) == ()
