"""What FreeCell results add up to: badges, the deals won and lost, and the daily streak."""

import datetime
from collections.abc import Iterable
from enum import Enum

from patience.engine.results import Result
from patience.games.freecell.deals import CLASSIC, UNWINNABLE, daily_deal


class Badge(Enum):
    """The value is the longest time that earns it."""

    PRO = 150
    EXPERT = 360


# By whole seconds, as the clock shows them. A table, since the statistics look up every game ever played.
_BADGES = {second: badge for badge in reversed(Badge) for second in range(badge.value + 1)}


def badge_of(result: Result) -> Badge | None:
    time = result.time
    return None if time is None else _BADGES.get(int(time))


def deals_played(results: Iterable[Result]) -> dict[int, bool]:
    """Whether each deal that was played was ever won."""
    played: dict[int, bool] = {}
    for result in results:
        number = int(result.start)
        played[number] = result.won or played.get(number, False)
    return played


def next_not_won(played: dict[int, bool], after: int = 0) -> int | None:
    """The next classic deal that can still be added to the wins, going round past the last."""
    numbers = (*CLASSIC[after:], *CLASSIC[:after])
    return next((number for number in numbers if number != UNWINNABLE and not played.get(number)), None)


class Dailies:
    """A day's deal counts however it was opened, from that day on."""

    def __init__(self, results: Iterable[Result]) -> None:
        self._by_deal: dict[str, list[Result]] = {}
        for result in results:
            self._by_deal.setdefault(result.start, []).append(result)

    def _attempts(self, day: datetime.date) -> list[Result]:
        return [result for result in self._by_deal.get(str(daily_deal(day)), ()) if result.ended.date() >= day]

    def won(self, day: datetime.date) -> bool | None:
        """None if it was not played."""
        attempts = self._attempts(day)
        return any(result.won for result in attempts) if attempts else None

    def won_on_the_day(self, day: datetime.date) -> bool:
        return any(result.won and result.ended.date() == day for result in self._attempts(day))

    def streak(self, today: datetime.date) -> int:
        """Today's deal may still be won, so it does not break the streak."""
        days = 0
        while self.won_on_the_day(today - datetime.timedelta(days + 1)):
            days += 1
        return days + self.won_on_the_day(today)
