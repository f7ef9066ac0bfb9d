import datetime
import hashlib

import pytest
from support import DATA, result

from patience.engine.errors import BadInput
from patience.games.freecell import deals
from patience.games.freecell.cards import card_code
from patience.games.freecell.records import Badge, Dailies, badge_of, deals_played, next_not_won


def line(number):
    return f"{number}\t" + " / ".join(" ".join(map(card_code, column)) for column in deals.deal(number).columns)


def test_the_reference_deals():
    lines = (DATA / "deals.tsv").read_text().splitlines()
    assert len(lines) == 47
    assert [line(int(text.split()[0])) for text in lines] == lines


def test_the_checksum_of_all_classic_deals():
    text = "".join(line(number) + "\n" for number in deals.CLASSIC)
    assert hashlib.sha256(text.encode()).hexdigest() == (
        "8a2a8989362064b896686b0b65bfef921846cd07c7473d7571add42882429957"
    )


def test_daily_deals_never_change():
    assert [deals.daily_deal(datetime.date(*day)) for day in ((2026, 12, 25), (2027, 1, 1))] == [26360, 29813]


def test_no_daily_deal_is_unwinnable():
    numbers = {deals.daily_deal(datetime.date.fromordinal(day)) for day in range(600_000, 900_000)}
    assert {11981, 11983} <= numbers <= set(deals.CLASSIC) - {11982}


@pytest.mark.parametrize(("text", "number"), [("#617", 617), (" 11 982 ", 11982), ("8589934591", 2**33 - 1)])
def test_deal_numbers_as_typed(text, number):
    assert deals.parse_deal(text) == number


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("0", "no deal 0"),
        ("-1", "no deal -1"),
        ("8589934592", "no deal"),
        ("9" * 9999, "no deal"),
        ("1x", "not a deal"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_deal_numbers(text, cause):
    with pytest.raises(BadInput, match=cause):
        deals.parse_deal(text)


@pytest.mark.parametrize(
    ("seconds", "badge"), [(150.9, Badge.PRO), (151, Badge.EXPERT), (360.9, Badge.EXPERT), (361, None)]
)
def test_badges_go_by_the_time_on_the_clock(seconds, badge):
    assert badge_of(result(seconds=seconds)) is badge
    assert badge_of(result(seconds=seconds, assisted=True)) is None


def test_the_next_deal_not_won_skips_wins_and_11982_and_goes_round():
    played = deals_played([result("1"), result("1", won=False), result("2", won=False), result("11983")])
    assert [next_not_won(played, after) for after in (0, 11981, 32000)] == [2, 11984, 2]


def test_only_a_win_on_the_day_extends_the_daily_streak():
    def day(number):
        return datetime.date(2026, 1, number)

    def daily(number, played_on, won=True):
        return result(str(deals.daily_deal(day(number))), day=played_on, won=won)

    dailies = Dailies([daily(1, 1), daily(2, 3), daily(3, 3), daily(4, 4), daily(5, 5, won=False), daily(9, 5)])
    assert [dailies.won(day(number)) for number in (2, 5, 6, 9)] == [True, False, None, None]
    assert [dailies.streak(day(number)) for number in (4, 5, 6)] == [2, 2, 0]
