"""A game may have no solver and no teacher."""

import pytest

from patience.cli import main
from patience.games import GAMES
from patience.play.events import NO_SOLVER, Refused, SearchFailed
from patience.play.learning.caption import Offer
from patience.play.learning.learning import Learning
from patience.play.options import COACH


@pytest.fixture(autouse=True)
def no_solver(hasty_search, monkeypatch):
    monkeypatch.setattr(type(GAMES["freecell"]), "solver", lambda _game, _params: None)
    monkeypatch.setattr(type(GAMES["freecell"]), "policy", GAMES["freecell"].policy._replace(has_solver=False))
    monkeypatch.setattr(type(GAMES["freecell"]), "teacher", lambda _game: None)


def test_help_is_refused_and_marks_nothing(sit):
    seat = sit("1")
    play = seat.play
    play.change(COACH, True)
    seat.move("1a")
    for ask in (play.hints.hint, play.hints.back, play.hints.explain, play.review.show_solution):
        ask()
        seat.work()
    assert seat.told(Refused) == [NO_SOLVER] * 4
    assert (play.session.assisted, play.coach.session, play.session.rating) == (False, None, None)
    play.switcher.show_game("pegs")
    seat.work()
    assert seat.told(SearchFailed) == []


def test_a_game_is_reviewed_without_analysis_and_gives_no_exercise(sit):
    seat = sit("1")
    play = seat.play
    seat.move("1a 2b")
    play.switcher.restart()
    play.switcher.give_up()
    play.review.open(seat.store.history.last(play.session.kind))
    play.review.step(-1)
    seat.move("3b")
    seat.work()
    assert (play.review.viewing.progress, play.shown.text, play.session.assisted) == (None, "1a,3b", False)
    play.review.close()
    learning = Learning(play, lambda _caption: None)
    learning.begin_exercises("freecell")
    assert (learning.caption.offer, seat.told(SearchFailed)) == (Offer.PLAY, [])


@pytest.mark.parametrize(("command", "cause"), [("solve", "has no solver"), ("rate", "has no ratings")])
def test_the_command_line_says_so(command, cause, capsys):
    assert main([command, "1"]) == 2
    assert cause in capsys.readouterr().err
