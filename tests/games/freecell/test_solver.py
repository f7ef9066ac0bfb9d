import os
import random
import subprocess
import sys
import threading
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import read_jsonl

from patience.engine.errors import IllegalMove
from patience.engine.search import MIB, Budget, Verdict
from patience.games.freecell import plain_search, rules, solver
from patience.games.freecell.cards import CARD_BY_CODE, DECK, SUITS
from patience.games.freecell.deals import deal
from patience.games.freecell.position import CELLS, HOME, Position
from patience.games.freecell.solver import SOLVER
from patience.games.freecell.weights import QUICK, THOROUGH

compiled = pytest.mark.skipif(not solver.COMPILED, reason="needs the compiled search")
RECORDS = read_jsonl("freecell-positions.jsonl")
WON = Position((None,) * 4, (13,) * 4, ((),) * 8)
# Every ace under a king, in sequences of one suit: lost, but only after more than a million positions.
VAST = Position(
    (None,) * 4,
    (0,) * 4,
    (*((suit, *range(48 + suit, 27, -4)) for suit in range(4)), *(tuple(range(24 + suit, 3, -4)) for suit in range(4))),
)


@pytest.fixture(params=[pytest.param("kernel", marks=compiled), "plain"])
def either_search(request, monkeypatch):
    if request.param == "plain":
        monkeypatch.setattr(solver, "_search", plain_search.search)


def position_of(record):
    cells = (*(CARD_BY_CODE[code] for code in record["cells"]), None, None, None, None)[:4]
    columns = tuple(tuple(CARD_BY_CODE[code] for code in column) for column in record["columns"])
    return Position(cells, tuple(record["homes"][suit] for suit in SUITS), columns)


def wins(position, line):
    return reduce(rules.apply, line, position).cards_left == 0


@st.composite
def layouts(draw):
    """Any arrangement of the cards, with the number of cells to play it with."""
    chance = random.Random(draw(st.integers(0, 2**32)))
    level = chance.randrange(10)
    homes = tuple(level + chance.randrange(3) for _ in SUITS)
    cards = [card for card in DECK if card // 4 >= homes[card % 4]]
    chance.shuffle(cards)
    cells = chance.randrange(5)
    parked = [cards.pop() for _ in range(chance.randint(0, cells))]
    columns = [[] for _ in range(8)]
    width = chance.choice([1, 3, 6, 8, 8, 8, 8])
    for card in cards:
        chance.choice(columns[:width]).append(card)
    slots = (parked + [None] * 4)[:4]
    chance.shuffle(slots)
    return Position(tuple(slots), homes, tuple(map(tuple, columns))), cells


@compiled
def test_reference_verdicts():
    for record in RECORDS:
        position = position_of(record)
        answer = SOLVER.judge(position, Budget(60))
        assert answer.verdict.name.lower() == record["verdict"]
        assert wins(position, answer.line) == (answer.verdict is Verdict.WINNABLE)


def test_plain_search_gives_the_reference_verdicts():
    for record in RECORDS:
        if record["states"] < 120:
            verdict, _, _ = plain_search.search(position_of(record), 4, QUICK, None, Budget(60))
            assert verdict.name.lower() == record["verdict"]


@compiled
def test_the_plain_search_gets_out_of_a_dead_end():
    verdict, _, _ = plain_search.search(deal(617), 4, QUICK, 12_000, Budget(60))
    assert verdict is Verdict.WINNABLE


def test_both_searches_exhaust_exactly_as_many_positions():
    lost = [(position_of(record), 4) for record in RECORDS if record["verdict"] == "lost" and record["states"] < 3700]
    lost += [(deal(number), cells) for number in range(1, 40) for cells in (0, 1)]
    compared = 0
    for position, cells in lost:
        answer = solver.search(position, [(THOROUGH, 4000)], Budget(60), cells)
        if answer.verdict is Verdict.LOST:
            assert plain_search.search(position, cells, QUICK, None, Budget(60)) == (Verdict.LOST, [], answer.positions)
            compared += 1
    assert compared > 50


@compiled
def test_weights_and_detours_lose_no_position():
    extremes = [THOROUGH._replace(detour_every=2, detour_lead=500), QUICK._replace(move=900), QUICK._replace(gap=-900)]
    answers = [solver.search(deal(11982), [(weights, None)], Budget(60)) for weights in (THOROUGH, *extremes)]
    assert {(answer.verdict, answer.positions) for answer in answers} == {(Verdict.LOST, answers[0].positions)}


@compiled
@given(layouts())
def test_searches_agree_on_any_layout(layout):
    position, cells = layout
    answer = solver.search(position, [(THOROUGH, 50_000)], Budget(60), cells)
    verdict, _, _ = plain_search.search(position, cells, THOROUGH, 1500, Budget(60))
    assert verdict in (answer.verdict, Verdict.UNKNOWN)
    assert wins(position, answer.line) == (answer.verdict is Verdict.WINNABLE)


@compiled
@pytest.mark.parametrize("number", [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948])
def test_unwinnable_deals_are_proven(number):
    assert SOLVER.solve(deal(number), Budget(60)).verdict is Verdict.LOST


@compiled
def test_deals_are_won_in_few_moves():
    lines = {number: SOLVER.solve(deal(number), Budget(60)).line for number in range(1, 301)}
    assert all(wins(deal(number), line) for number, line in lines.items())
    assert sum(map(len, lines.values())) <= 92 * len(lines)


@compiled
def test_a_deal_with_one_narrow_way_through_fits_the_default_memory():
    assert SOLVER.solve(deal(338741497), Budget(60)).verdict is Verdict.WINNABLE


@pytest.mark.usefixtures("either_search")
class TestEitherSearch:
    def test_a_won_position_needs_no_move(self):
        for ask in (SOLVER.solve, SOLVER.judge, SOLVER.plan):
            answer = ask(WON, Budget())
            assert (answer.verdict, answer.line) == (Verdict.WINNABLE, ())

    @pytest.mark.parametrize("column", [tuple(reversed(DECK)), (*range(51, 3, -1), 0, 1, 2, 3)])
    def test_all_cards_in_one_column(self, column):
        position = Position((None,) * 4, (0,) * 4, ((),) * 7 + (column,))
        assert wins(position, SOLVER.solve(position, Budget(60)).line)

    def test_a_line_keeps_within_fewer_cells(self):
        position = deal(2)
        answer = solver.search(position, [(THOROUGH, None)], Budget(60), cells=2)
        assert answer.verdict is Verdict.WINNABLE
        for move in answer.line:
            if move.cards > 1:
                empty = position.columns.count(()) - (not position.columns[move.target])
                assert move.cards <= (position.cells.count(None) - 1) * 2**empty
            position = rules.apply(position, move)
            assert position.cells.count(None) >= 2

    @pytest.mark.parametrize("cells", [-1, 0, 5])
    def test_an_impossible_number_of_cells_is_refused(self, cells):
        position = rules.apply(deal(1), next(move for move in rules.legal_moves(deal(1)) if move.target in CELLS))
        with pytest.raises(ValueError, match="number of cells"):
            solver.search(position, [(QUICK, None)], Budget(), cells)

    @pytest.mark.parametrize("memory", [0, 100, 1000, MIB // 4])
    def test_full_memory_is_no_proof(self, memory):
        answer = SOLVER.solve(deal(11982), Budget(60, memory))
        assert answer.verdict is Verdict.UNKNOWN
        assert answer.positions <= len(solver.TRIES) * max(1, memory // 64)

    def test_a_passed_deadline_is_no_proof(self):
        assert SOLVER.solve(deal(11982), Budget(0)).verdict is Verdict.UNKNOWN

    def test_another_thread_cancels(self):
        budget = Budget(60)
        timer = threading.Timer(0.01, budget.cancel)
        timer.start()
        answer = solver.search(VAST, [(THOROUGH, None)], budget)
        timer.join()
        assert answer.verdict is Verdict.UNKNOWN


@compiled
@pytest.mark.parametrize(
    "position",
    [
        WON._replace(homes=(13, 13, 13, 12)),
        WON._replace(homes=(14, 13, 13, 13)),
        WON._replace(cells=(51, None, None, None)),
        WON._replace(cells=(-1, None, None, None)),
        WON._replace(columns=((),) * 9),
        Position((None,) * 4, (0,) * 4, ((7,) * 300,) * 8),
    ],
)
def test_the_kernel_refuses_what_is_not_one_deck(position):
    with pytest.raises(ValueError, match=r"card|columns"):
        SOLVER.solve(position, Budget())


@pytest.mark.parametrize(("line", "error"), [([(0, HOME, 1)], IllegalMove), ([(0, CELLS[0], 1)], RuntimeError)])
def test_a_line_that_the_rules_do_not_confirm_is_never_returned(monkeypatch, line, error):
    monkeypatch.setattr(solver, "_search", lambda *_: (Verdict.WINNABLE, line, 1))
    with pytest.raises(error):
        SOLVER.solve(deal(1), Budget())


@pytest.mark.parametrize(
    ("setting", "prelude"), [("1", ""), ("", "import sys; sys.modules['patience.games.freecell._kernel'] = None")]
)
def test_the_plain_search_takes_over(setting, prelude):
    script = f"""{prelude}
from patience.engine.search import Budget
from patience.games.freecell import deals, difficulty, solver
print(solver.COMPILED, solver.SOLVER.solve(deals.deal(2), Budget(60)).verdict.name, difficulty.AVAILABLE)"""
    environment = {**os.environ, "PATIENCE_PLAIN_SEARCH": setting}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.split() == ["False", "WINNABLE", "False"]
