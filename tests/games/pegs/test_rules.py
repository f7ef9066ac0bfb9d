from collections import Counter

import pytest
from support import game

from patience.engine.errors import BadInput
from patience.games.paste import moves_text
from patience.games.pegs import rules
from patience.games.pegs.board import board_named, boards, course
from patience.games.pegs.rules import Position
from patience.games.pegs.symmetry import image, symmetries


def levels(name):
    """After each number of jumps, the positions with the number of ways to reach them."""
    level = Counter([game(name).state])
    while level:
        yield level
        below = Counter()
        for state, ways in level.items():
            for jump in rules.legal_jumps(state):
                below[rules.apply(state, jump)] += ways
        level = below


@pytest.mark.parametrize(
    ("name", "holes", "jumps", "empty", "goal"),
    [("english", 33, 76, "d4", "d4"), ("french", 37, 92, "d2", "d6"), ("triangle", 15, 36, "1", "1")],
)
def test_the_boards(name, holes, jumps, empty, goal):
    board = board_named(name)
    assert (len(board.holes), len(board.jumps), board.names[board.goal]) == (holes, jumps, goal)
    assert [board.names[hole] for hole in board.holes if not board.start >> hole & 1] == [empty]


def test_english_move_trees():
    tree, turns = levels("english"), symmetries(board_named("english"))
    first = [next(tree) for _ in range(8)]
    assert [level.total() for level in first[1:7]] == [4, 12, 60, 400, 2960, 24600]
    distinct = [{min(image(turn, state.pegs) for turn in turns) for state in level} for level in first]
    assert list(map(len, distinct)) == [1, 1, 2, 8, 39, 171, 719, 2757]


def test_the_whole_triangle():
    tree = list(levels("triangle"))
    winning = {Position(board_named("triangle"), 1)}
    assert (sum(map(len, tree)), tree[-1][next(iter(winning))]) == (3016, 6816)
    for level in reversed(tree):
        winning |= {s for s in level if any(rules.apply(s, jump) in winning for jump in rules.legal_jumps(s))}
    assert len(winning) == 370


@pytest.mark.parametrize("board", [*boards().values(), *course().values()], ids=lambda board: board.id)
def test_each_shortest_solution_is_perfect(board):
    session = game(board.id, " ".join(board.shortest))
    assert rules.grade(session.state) == "perfect"
    assert session.moves == {"english": 18, "french": 20, "triangle": 10}.get(board.id, len(board.shortest))
    assert moves_text(session).split() == list(board.shortest)


def test_the_course_has_the_traditional_figures():
    sizes = {"cross": 6, "plus": 9, "fireplace": 11, "pyramid": 16, "arrow": 17, "diamond": 24}
    assert [(name, figure.start.bit_count()) for name, figure in course().items()] == list(sizes.items())


@pytest.mark.parametrize(
    ("pegs", "grade"),
    [
        ("d4", "perfect"),
        ("d1", "genius"),
        ("d4 d1", "excellent"),
        ("d4 d1 a4", "very-good"),
        ("d4 d1 a4 g4", "good"),
        ("d4 d1 a4 g4 d7", None),
        ("d4 d3", None),
    ],
)
def test_grades(pegs, grade):
    board = board_named("english")
    assert rules.grade(Position(board, sum(1 << board.hole_named[name] for name in pegs.split()))) == grade


@pytest.mark.parametrize("text", ["D2-D4,F3-D3", "d2–d4\r\nf3 — d3", "Bergholt's opening\nd2−d4 f3-d3"])
def test_moves_as_people_type_them(text):
    assert game("english", text).text == "d2-d4,f3-d3"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d4-d2", "no peg there"),
        ("d1-d3", "hole is taken"),
        ("d2-d4 d4-d2", r"move 2 \(d4-d2\): There is no peg to jump over"),
        ("b3-d4", "in a line"),
        ("a1-a3", "no hole “a1”"),
        ("d2", "not a move"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        game("english", text)
