from collections import Counter

import pytest

from patience.engine.search import Budget, Verdict
from patience.games.freecell import deals, difficulty, solver
from patience.games.freecell.difficulty import Difficulty, random_deal_of, rate
from patience.games.freecell.weights import RATING

compiled = pytest.mark.skipif(not difficulty.AVAILABLE, reason="needs the compiled search")


@compiled
def test_the_rating_follows_the_fewest_cells_that_win():
    by_cells = [Difficulty.EASY, Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD, Difficulty.VERY_HARD]
    for number in range(1, 101):
        tries = [(RATING, difficulty.POSITIONS)]
        verdicts = [solver.search(deals.deal(number), tries, Budget(60), cells).verdict for cells in range(4)]
        assert rate(number, Budget(60)) is by_cells[[*verdicts, Verdict.WINNABLE].index(Verdict.WINNABLE)]


@compiled
def test_ratings_are_the_same_on_every_machine():
    letters = "".join(rate(number, Budget(60)).value[0] for number in range(1, 61))
    assert letters == "hemhhveehmevmmmmmmmmvmmhhmhmmemhmhmvhemhmmmmmmmhvmehmemeveem"


@compiled
def test_every_rating_has_a_useful_share():
    counts = Counter(rate(number, Budget(60)) for number in range(1, 401))
    assert all(25 <= counts[level] <= 200 for level in Difficulty)


@compiled
def test_the_memory_cap_does_not_change_a_rating():
    assert [rate(n, Budget(60, 1000)) for n in range(1, 20)] == [rate(n, Budget(60)) for n in range(1, 20)]


@compiled
@pytest.mark.parametrize("level", Difficulty)
def test_a_random_deal_has_the_rating_asked_for(level):
    number = random_deal_of(level, Budget(60))
    assert number in deals.CLASSIC
    assert rate(number, Budget(60)) is level


@compiled
def test_the_unwinnable_deal_is_very_hard_but_never_drawn(monkeypatch):
    assert rate(deals.UNWINNABLE, Budget(60)) is Difficulty.VERY_HARD
    other = next(number for number in deals.CLASSIC if rate(number, Budget(60)) is Difficulty.VERY_HARD)
    monkeypatch.setattr(deals, "random_deal", iter([deals.UNWINNABLE, other]).__next__)
    assert random_deal_of(Difficulty.VERY_HARD, Budget(60)) == other


def test_no_rating_without_budget():
    cancelled = Budget()
    cancelled.cancel()
    for budget in (cancelled, Budget(0)):
        assert rate(1, budget) is None
        assert random_deal_of(Difficulty.EASY, budget) is None


def test_no_rating_without_the_compiled_search(monkeypatch):
    monkeypatch.setattr(difficulty, "AVAILABLE", False)
    assert rate(1, Budget()) is None
    assert random_deal_of(Difficulty.EASY, Budget()) is None
