import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache, reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import read_jsonl

from patience.engine.search import Budget, Verdict
from patience.games.pegs import rules, solver
from patience.games.pegs.aim import End, Result
from patience.games.pegs.board import Board, board_named, boards, course
from patience.games.pegs.notation import format_moves, shortest_known
from patience.games.pegs.rules import Position
from patience.games.pegs.solver import COMPILED, PegSolver

ENGLISH, FRENCH, TRIANGLE = map(board_named, ("english", "french", "triangle"))
PLAIN, FASTEST = PegSolver(compiled=False), PegSolver()
VERDICTS = {"goal": Verdict.WINNABLE, "elsewhere": Verdict.ELSEWHERE, "lost": Verdict.LOST}
needs_kernel = pytest.mark.skipif(not COMPILED, reason="the kernel is not built")
either_search = pytest.mark.parametrize(
    "search", [pytest.param(PLAIN, id="plain"), pytest.param(FASTEST, id="compiled", marks=needs_kernel)]
)


def start(board):
    return Position(board, board.start)


def position(board, names):
    return Position(board, sum(1 << board.hole_named[name] for name in names))


def new_board(rows, goal, lattice="square"):
    return Board("new", {"title": {}, "rows": rows, "goal": goal, "lattice": lattice})


REFERENCE = [
    (position(board_named(row["board"]), row["pegs"]), VERDICTS[row["verdict"]])
    for row in read_jsonl("peg-positions.jsonl")
]
BIG_CROSS = new_board(["   ooo   "] * 3 + ["ooooooooo", "oooo.oooo", "ooooooooo"] + ["   ooo   "] * 3, "e5")
NINE_BY_NINE = new_board(["ooooooooo"] * 4 + ["oooo.oooo"] + ["ooooooooo"] * 4, "e5")
SHAPES = [
    ENGLISH,
    FRENCH,
    BIG_CROSS,
    NINE_BY_NINE,
    new_board(["oooooooo"] * 8, "h8"),  # Every bit of the kernel's word.
    new_board(["oooo", "oo.oo", "o ooo", "ooooo"], "b2"),
    new_board(["o" * length for length in range(1, 8)], "5", "triangle"),
]


def one_jump_on(states):
    return {rules.apply(state, jump) for state in states for jump in rules.legal_jumps(state)}


@cache
def ends(state):
    """Where one peg can end, by the rules alone."""
    if state.pegs_left == 1:
        return frozenset(state.peg_holes)
    return frozenset().union(*map(ends, one_jump_on([state])))


def truth(state):
    if state.board.goal in ends(state):
        return Verdict.WINNABLE
    return Verdict.ELSEWHERE if ends(state) else Verdict.LOST


def assert_proves(state, answer, verdict):
    assert answer.verdict is verdict
    if verdict is Verdict.LOST:
        assert answer.line == ()
    else:
        grade = rules.grade(reduce(rules.apply, answer.line, state))
        assert grade == ("perfect" if verdict is Verdict.WINNABLE else "genius")


@needs_kernel
def test_reference_positions():
    for state, verdict in REFERENCE:
        assert_proves(state, FASTEST.solve(state, Budget(60)), verdict)
        assert_proves(state, FASTEST.plan(state, Budget(60)), verdict)
        assert FASTEST.judge(state, Budget(60)).can_win is (verdict is Verdict.WINNABLE)


def test_reference_positions_in_plain_python():
    for state, verdict in REFERENCE:
        if verdict is Verdict.ELSEWHERE and state.pegs_left > 24:  # The full verdict takes seconds.
            assert PLAIN.judge(state, Budget(60)).can_win is False
        else:
            assert_proves(state, PLAIN.solve(state, Budget(60)), verdict)


@needs_kernel
def test_the_tables_change_no_verdict():
    bare = PegSolver(use_tables=False)
    for state, verdict in REFERENCE:
        if 21 <= state.pegs_left <= 24:
            assert bare.solve(state, Budget(60)).verdict is verdict


@either_search
def test_every_reachable_triangle_position(search):
    reachable, level = [], {start(TRIANGLE)}
    while level:
        reachable += level
        level = one_jump_on(level)
    answers = [search.solve(state, Budget(60)) for state in reachable]
    assert (len(answers), sum(answer.can_win for answer in answers)) == (3016, 370)
    for state, answer in zip(reachable, answers, strict=True):
        assert_proves(state, answer, truth(state))


@either_search
@pytest.mark.parametrize("board", SHAPES, ids=lambda board: f"{len(board.holes)} holes")
@given(data=st.data())
def test_any_shape_agrees_with_the_rules(search, board, data):
    # Played backwards from one peg and then perhaps spoilt, since pegs put down at random are nearly always lost.
    pegs = 1 << data.draw(st.just(board.goal) | st.sampled_from(board.holes))
    for _ in range(data.draw(st.integers(0, 8))):
        if undone := rules.legal_jumps(Position(board, ~pegs)):
            pegs ^= sum(1 << hole for hole in data.draw(st.sampled_from(undone)))
    state = Position(board, pegs)
    if (jumps := rules.legal_jumps(state)) and data.draw(st.booleans()):
        state = rules.apply(state, data.draw(st.sampled_from(jumps)))
    assert_proves(state, search.solve(state, Budget(60)), truth(state))
    assert_proves(state, search.plan(state, Budget(60)), truth(state))


@either_search
def test_a_position_that_play_cannot_reach_is_not_judged_by_the_tables(search):
    state = Position(ENGLISH, ENGLISH.start ^ position(ENGLISH, ["c1", "d1", "e1"]).pegs)
    assert state not in one_jump_on(one_jump_on(one_jump_on([start(ENGLISH)])))
    assert_proves(state, search.solve(state, Budget(60)), Verdict.WINNABLE)


@either_search
@pytest.mark.parametrize(
    ("pegs", "verdict"),
    [("d4", Verdict.WINNABLE), ("d1", Verdict.ELSEWHERE), ("c1", Verdict.ELSEWHERE), ("d1 d4", Verdict.LOST)],
)
def test_finished_positions(search, pegs, verdict):
    for ask in (search.solve, search.judge, search.plan):
        answer = ask(position(ENGLISH, pegs.split()), Budget())
        assert (answer.verdict, answer.line) == (verdict, ())


@either_search
@pytest.mark.parametrize("board", [ENGLISH, BIG_CROSS, NINE_BY_NINE], ids=["english", "45 holes", "81 holes"])
def test_no_time_means_unknown_and_a_guess(search, board):
    answer = search.solve(start(board), Budget(0))
    assert (answer.verdict, answer.can_win) == (Verdict.UNKNOWN, None)
    assert answer.guess in rules.legal_jumps(start(board))


@either_search
def test_unknown_keeps_what_is_proven(search):
    # The class rules out this goal with no search.
    state = start(new_board(["  ooo  ", " oo.oo ", *["ooooooo"] * 3, " ooooo ", "  ooo  "], "d4"))
    answer = search.solve(state, Budget(0))
    assert (answer.verdict, answer.goal_lost, answer.can_win) == (Verdict.UNKNOWN, True, False)
    assert answer.guess in rules.legal_jumps(state)


@either_search
def test_another_thread_can_cancel(search):
    budget = Budget(120)
    threading.Timer(0.1, budget.cancel).start()
    assert search.solve(start(BIG_CROSS), budget).verdict is Verdict.UNKNOWN
    assert budget.seconds_left > 0


@either_search
def test_little_memory_changes_no_verdict(search):
    for state, verdict in REFERENCE:
        if state.pegs_left <= 14:
            assert_proves(state, search.solve(state, Budget(60, memory=4096)), verdict)


def test_loading_survives_a_cancel_threads_and_a_release():
    search, cancelled = PegSolver(), Budget()
    state, verdict = next(case for case in REFERENCE if case[0].pegs_left > 24 and case[1] is Verdict.LOST)
    cancelled.cancel()
    assert search.solve(state, cancelled).verdict is Verdict.UNKNOWN
    with ThreadPoolExecutor(3) as pool:
        assert {answer.verdict for answer in pool.map(search.solve, [state] * 3, [Budget(60)] * 3)} == {verdict}
    search.release()
    assert search.solve(state, Budget(60)).verdict is verdict


@pytest.mark.parametrize("board", [board for board in (boards() | course()).values() if board.shortest], ids=str)
def test_the_plan_follows_the_shortest_solution(board):
    state, line = start(board), shortest_known(board)
    assert list(FASTEST.plan(state, Budget()).line) == line
    for played, jump in enumerate(line, 1):
        state = rules.apply(state, jump)
        plan = FASTEST.plan(state, Budget())
        assert_proves(state, plan, Verdict.WINNABLE)
        assert len(format_moves(board, plan.line)) == len(format_moves(board, line[played:]))


def test_the_plan_follows_a_mirror_image_of_the_shortest_solution():
    for jump in rules.legal_jumps(start(ENGLISH)):
        line = FASTEST.plan(rules.apply(start(ENGLISH), jump), Budget()).line
        assert len(format_moves(ENGLISH, [jump, *line])) == 18


@either_search
def test_plans_prefer_chains(search):
    states = [state for state, verdict in REFERENCE if state.board is ENGLISH and verdict is Verdict.WINNABLE]
    planned, found = (
        sum(len(format_moves(ENGLISH, ask(state, Budget(60)).line)) for state in states)
        for ask in (search.plan, search.solve)
    )
    assert planned < found


@either_search
@pytest.mark.parametrize("figure", course().values(), ids=str)
def test_figures_are_solved_by_search(search, figure):
    assert_proves(start(figure), search.solve(start(figure), Budget(60)), Verdict.WINNABLE)


def test_a_line_that_does_not_finish_is_never_returned(monkeypatch):
    monkeypatch.setattr(solver, "PlainSearch", lambda aim: lambda *_: Result(End.FOUND, (), 1))
    with pytest.raises(RuntimeError):
        PegSolver(compiled=False).solve(start(TRIANGLE), Budget())


def test_the_environment_can_turn_the_kernel_off():
    code = "from patience.games.pegs.solver import COMPILED; print(COMPILED)"
    environment = os.environ | {"PATIENCE_PLAIN_SEARCH": "1"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment, text=True).strip() == "False"
