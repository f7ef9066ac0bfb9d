import random
from functools import cache

import pytest

from patience.engine.errors import IllegalMove
from patience.engine.search import Budget, Verdict
from patience.games.freecell import rules, solver
from patience.games.freecell.cards import CARD_BY_CODE
from patience.games.freecell.deals import deal
from patience.games.freecell.plan import tidy
from patience.games.freecell.position import CELLS, COLUMNS, HOME, Move, Position
from patience.games.freecell.solver import SOLVER


def autoplayed(position):
    for move in rules.automatic_moves(position):
        position = rules.apply(position, move)
    return position


def shape(position):
    return frozenset(position.cells), position.homes, frozenset(position.columns)


def walk(position, line):
    positions = [position]
    for move in line:
        positions.append(rules.apply(positions[-1], move))
    return positions


def starts(count):
    """Fresh deals, and positions after random moves from the opening or from the middle of a win."""
    chance = random.Random(7)
    for number in range(1, count + 1):
        position = deal(number)
        if number % 3 == 2:
            position = chance.choice(walk(position, SOLVER.solve(position, Budget(60)).line)[:60])
        for _ in range(chance.randrange(12) if number % 3 else 0):
            if moves := list(rules.legal_moves(position)):
                position = rules.apply(position, chance.choice(moves))
        yield position


@cache
def plans():
    """For each winnable start, the line and every position along it."""
    count, memory = (75, 1 << 27) if solver.COMPILED else (6, 1 << 22)
    answers = [(position, SOLVER.plan(position, Budget(60, memory))) for position in starts(count)]
    found = [(answer.line, walk(position, answer.line)) for position, answer in answers if answer.can_win]
    assert len(found) >= count // 2
    return found


def choices(line, positions):
    """The moves that autoplay would not make, as (position, card, where to): a card, "home", "cell" or "column"."""
    for move, position in zip(line, positions, strict=False):
        if not rules.automatic_moves(position):
            where = "home" if move.target == HOME else "cell" if move.target in CELLS else None
            where = where or (position.columns[move.target] or ("column",))[-1]
            yield position, position.pile(move.source)[-move.cards], where


def still_wins(position, wishes):
    for card, where in wishes:
        source = next((pile for pile in rules.SOURCES if card in position.pile(pile)), None)
        if source is None:
            continue
        cards = position.pile(source)
        places = {(position.columns[pile] or ("column",))[-1]: pile for pile in COLUMNS}
        places |= {position.pile(pile) or "cell": pile for pile in CELLS} | {"home": HOME}
        try:
            position = autoplayed(rules.apply(position, Move(source, places[where], len(cards) - cards.index(card))))
        except (KeyError, IllegalMove):
            return False
    return not position.cards_left


@pytest.mark.parametrize("autoplay", [True, False])
def test_following_the_hints_wins(autoplay):
    for line, positions in plans():
        hints = dict(zip(positions, line, strict=False))
        position, seen = positions[0], set()
        while position.cards_left:
            assert shape(position) not in seen
            seen.add(shape(position))
            position = rules.apply(position, hints[position])
            position = autoplayed(position) if autoplay else position


def test_the_moves_of_autoplay_come_first():
    for line, positions in plans():
        for at, position in enumerate(positions):
            automatic = rules.automatic_moves(position)
            assert list(line[at : at + len(automatic)]) == automatic


def test_no_move_only_reorders_cells_or_columns():
    for line, positions in plans():
        for move, position in zip(line, positions, strict=False):
            assert not (move.source in CELLS and move.target in CELLS)
            if move.source in COLUMNS and move.target in COLUMNS and not position.columns[move.target]:
                assert move.cards < len(position.columns[move.source])


def test_no_one_move_replaces_several():
    for line, positions in plans():
        stops = [position for position, _, _ in choices(line, positions)] + positions[-1:]
        order = {shape(position): at for at, position in enumerate(stops)}
        for at, position in enumerate(stops):
            for move in rules.legal_moves(position):
                assert order.get(shape(autoplayed(rules.apply(position, move))), 0) <= at + 1


def test_no_move_can_be_dropped_or_merged_with_the_same_cards_next():
    for line, positions in plans():
        made = list(choices(line, positions))
        for at, (position, card, where) in enumerate(made):
            rest = [wish[1:] for wish in made[at + 1 :]]
            assert at > 0 or still_wins(position, [(card, where), *rest])
            assert not still_wins(position, rest)
            if again := next((wish for wish in rest if wish[0] == card), None):
                rest.remove(again)
                assert not still_wins(position, [again, *rest])


def endgame(*columns):
    cards = [tuple(CARD_BY_CODE[code] for code in column.split()) for column in columns]
    homes = [13 - sum(card % 4 == suit for column in cards for card in column) for suit in range(4)]
    return Position((None,) * 4, tuple(homes), (*cards, *((),) * (8 - len(cards))))


def tidied_opening(position, *moves):
    """How a win that opens with those moves opens once it is tidied."""
    line = [*moves, *SOLVER.solve(walk(position, moves)[-1], Budget(60)).line]
    return [move for move in tidy(position, line, Budget(60)) if move.target != HOME]


def test_a_run_carried_card_by_card_becomes_one_move():
    position = endgame("KS QH JS TH QS JH", "KH")
    assert tidied_opening(position, Move(0, 8), Move(0, 1), Move(8, 1)) == [Move(0, 1, 2)]


def test_a_card_parked_and_taken_back_stays_put():
    position = endgame("KS QH JS TH QS JH", "KH")
    assert tidied_opening(position, Move(0, 8), Move(8, 0), Move(0, 1, 2)) == [Move(0, 1, 2)]


def test_a_run_moved_twice_moves_once():
    position = endgame("KS QH JS TH QS JH", "KH")
    assert len(tidied_opening(position, Move(0, 2, 2), Move(2, 1, 2))) == 1


def test_a_line_that_does_not_win_is_refused():
    with pytest.raises(ValueError, match="does not win"):
        tidy(deal(1), [Move(0, 8)], Budget(60))


def test_a_spent_budget_keeps_the_line():
    line = SOLVER.solve(deal(2), Budget(60)).line
    assert tidy(deal(2), line, Budget(0)) == list(line)


@pytest.mark.skipif(not solver.COMPILED, reason="needs the compiled search")
def test_plans_are_shorter_than_first_solutions():
    solved = sum(len(SOLVER.solve(positions[0], Budget(60)).line) for _, positions in plans())
    assert sum(len(line) for line, _ in plans()) < 0.95 * solved


@pytest.mark.skipif(not solver.COMPILED, reason="needs the compiled search")
def test_a_lost_position_has_no_plan():
    answer = SOLVER.plan(deal(11982), Budget(60))
    assert (answer.verdict, answer.line) == (Verdict.LOST, ())
