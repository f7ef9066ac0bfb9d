import json
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from storage.keeping import ENGLISH, FREECELL, deals, keep, told, win
from support import game, game_id, posix, result

from patience.engine.results import Columns, best_finishes, columns_of
from patience.engine.stats import Tally
from patience.play.scorekeeper import Scorekeeper
from patience.storage.folder import Folder
from patience.storage.history import History
from patience.storage.history.file import HistoryFile
from patience.storage.history.lines import line_of


def lines_of(data):
    return (data / "history.jsonl").read_text().splitlines()


def write_lines(path, results):
    path.write_text("".join(line_of(each) + "\n" for each in results))


def many(count):
    chance = random.Random(count)
    return [
        result(str(chance.randint(1, 90)), won=chance.random() < 0.7, day=day, seconds=day + 0.5, score=40, par=day)
        for day in range(count)
    ]


def forget_index(reopen):
    folder = reopen().folder
    folder.close()
    (folder.cache / "history.sqlite").unlink()


def without_steps(results):
    return [each._replace(steps=None) for each in results]


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        (lambda lines: [lines[0], b"\0" * 99 + b"\n", lines[2]], "13"),
        (lambda lines: [lines[0], b'{"format":1,"id":[]}\n[]\n', *lines[1:]], "123"),
        (lambda lines: [*lines[:2], lines[2][:40]], "12"),
        (lambda lines: [lines[0][:-1], b"\xff", *lines[1:]], "123"),
    ],
)
def test_a_damaged_history_keeps_its_other_lines(reopen, data, damage, left):
    reopen().history.merge([result(deal, day=int(deal)) for deal in "123"])
    path = data / "history.jsonl"
    path.write_bytes(broken := b"".join(damage(path.read_bytes().splitlines(True))))
    store = reopen()
    store.history.add(result("4", day=4))
    assert "damaged" in told(store) and next(data.glob("history*damaged*")).read_bytes() == broken
    assert "".join(deals(reopen())) == "".join(json.loads(line)["deal"] for line in lines_of(data)) == left + "4"


@posix
def test_a_history_that_is_a_link_stays_one(reopen, data, tmp_path):
    target = tmp_path / "synced.jsonl"
    target.write_text(line_of(result("1")) + "\n{broken\n")
    data.mkdir()
    (data / "history.jsonl").symlink_to(target)
    store = reopen()
    assert (deals(store), "broken" in target.read_text()) == (["1"], False)
    store.reset()
    assert ((data / "history.jsonl").is_symlink(), target.read_text()) == (True, "")


@pytest.mark.parametrize(
    "change", [{"game": "spider"}, {"params": "penguin"}, {"deal": "0"}, {"grade": "superb"}, {"format": 3}]
)
def test_a_line_of_an_unknown_game_is_kept_and_not_counted(reopen, data, tmp_path, change):
    data.mkdir()
    theirs = json.dumps(json.loads(line_of(result("5"))) | change)
    (data / "history.jsonl").write_text(f"{theirs}\n{line_of(result('1'))}\nbroken\n")
    store = reopen()
    assert (store.history.kinds(), deals(store), "kept, but not counted" in told(store)) == ([FREECELL], ["1"], True)
    store.back_up(tmp_path / "backup.json")
    store.reset()
    assert lines_of(data) == [theirs]
    for _ in range(2):
        reopen(tmp_path / "other").restore(tmp_path / "backup.json")
    assert [json.loads(line) for line in lines_of(tmp_path / "other")][1:] == [json.loads(theirs)]


def test_games_keep_their_order_when_the_clock_goes_back(reopen, data, tmp_path, set_clock):
    set_clock(1500)
    keep(reopen(), win(game("1")))
    set_clock(0)
    store = reopen()
    keep(store, game("2", "1a"))
    Scorekeeper(store).begin(game("3"))
    assert store.history.tally(FREECELL).streak == 0
    forget_index(reopen)
    assert deals(reopen()) == ["1", "2"]
    reopen().back_up(tmp_path / "backup.json")
    other = reopen(tmp_path / "other")
    other.restore(tmp_path / "backup.json")
    assert deals(other) == ["1", "2"]


def test_a_format_1_line_from_the_future_keeps_its_place(reopen, data):
    data.mkdir()
    write_lines(data / "history.jsonl", [result("1"), result("2", day=40_000), result("3", won=False, day=2)])
    store = reopen()
    assert (deals(store), store.history.tally(FREECELL).streak) == (["1", "2", "3"], 0)


@posix
def test_a_line_dated_1969_is_not_damaged(reopen, data, set_clock):
    keep(reopen(), win(game("1")))
    set_clock(-30_000)
    keep(reopen(), win(game("2")))
    forget_index(reopen)
    store = reopen()
    assert (deals(store), store.history.last(FREECELL).ended.year < 1970, told(store)) == (["1", "2"], True, "")


@pytest.mark.parametrize(
    "name",
    [
        "history (conflicted copy 2026-12-20).jsonl",
        "history.sync-conflict-20261220-101500-ABCDEFG.jsonl",
        "history-LAPTOP.jsonl",
        "history (1).jsonl",
        "history 2.jsonl",
        "history_conflict-20261220-101500.jsonl",
    ],
)
def test_a_conflict_copy_is_merged_by_id(reopen, data, name):
    results = many(51)
    reopen().history.merge(results)
    (data / "history.jsonl").rename(data / name)
    write_lines(data / "history.jsonl", results[:20])
    store = reopen()
    assert told(store) == f"31 games from {name} were added to the history."
    assert store.history.whole().results == results
    store.reset()
    store.catch_up()
    assert (deals(store), len(list(data.glob("backups/merged-*")))) == ([], 1)


def test_a_file_that_only_looks_like_a_conflict_copy_is_left_alone(reopen, data):
    store = reopen()
    (data / "history-of-art.jsonl").write_text('{"painter": "Vermeer"}\n')
    store.catch_up()
    assert (told(store), (data / "history-of-art.jsonl").exists()) == ("", True)


def test_a_history_that_has_shrunk_is_noticed_and_can_be_made_good(reopen, data):
    results = [each._replace(steps="1a") for each in many(51)]
    reopen().history.merge(results)
    write_lines(data / "history.jsonl", results[:20])
    store = reopen()
    assert (store.history.tally(FREECELL).played, "31 games have gone" in told(store)) == (20, True)
    (kept,) = data.glob("backups/vanished-*")
    assert store.restore(kept).added == 31
    assert store.history.whole().results == results


def test_a_par_that_comes_after_the_win_is_appended(reopen, data):
    store = reopen()
    store.history.add(result("1", id="x", steps="1a"))
    before = lines_of(data)
    store.history.fill_in_par("x", 33)
    assert (store.history.last(FREECELL).par, lines_of(data)[:-1]) == (33, before)
    forget_index(reopen)
    assert [(each.par, each.steps) for each in reopen().history.whole().results] == [(33, "1a")]


def test_a_late_par_counts_the_game_once(reopen, data):
    store, session = reopen(), win(game("1"))
    keep(store, session)
    Scorekeeper(store).begin(game("2"))
    store.note_par(session, 29)
    store = reopen()
    assert ([each.par for each in store.history.whole().results], store.waiting(FREECELL).par) == ([29], None)
    assert store.history.tally(FREECELL)[:3] == (1, 1, 1)


def test_starting_and_finishing_do_not_read_a_long_history(reopen, monkeypatch):
    store, results = reopen(), many(300)
    store.history.merge(results)
    keep(store, game("7", "1a"))
    monkeypatch.setattr(History, "_read_all", lambda _: pytest.fail("the whole history was read"))
    for played in range(301, 341):
        store = reopen()
        keep(store, game("7", "1a"))
        assert store.history.tally(FREECELL).played == played
    store.close()
    history = reopen().history
    assert len(history.attempts(game_id("7"))) == 40 + sum(each.deal == "7" for each in results)
    assert history.steps_of(history.last(FREECELL)) == "1a"


@pytest.mark.parametrize("count", [1, 300])
def test_the_index_gives_what_the_file_holds(reopen, count):
    results = many(count)
    reopen().history.merge(results)
    history = reopen().history
    table, expected = history.table(FREECELL), without_steps(results)
    won = {each.deal for each in results if each.won}
    assert [table[row] for row in range(-count, count)] == expected * 2
    assert (list(table), table[-5:], list(reversed(table))) == (expected, expected[-5:], expected[::-1])
    assert history.deals_played(FREECELL) == {each.deal: each.deal in won for each in results}
    for name in Columns.NAMES:
        assert getattr(columns_of(table), name) == getattr(columns_of(results), name)
    assert history.attempts(game_id("7")) == [each for each in expected if each.deal == "7"]
    assert [history.find(each.id) for each in results[::20]] == results[::20]


@pytest.mark.parametrize(
    "spoil", [lambda data: b"", lambda data: data[1:], lambda data: data[:16384].ljust(len(data), b"?")]
)
def test_a_damaged_index_is_made_again(reopen, spoil):
    results, store = many(300), reopen()
    store.history.merge(results)
    store.close()
    index = store.folder.cache / "history.sqlite"
    index.write_bytes(spoiled := spoil(index.read_bytes()))
    for _ in range(2):
        store = reopen()
        assert store.history.results(FREECELL) == without_steps(results)
        assert (store.history.tally(FREECELL), told(store)) == (Tally().plus(results), "")
    store.close()
    assert index.read_bytes() != spoiled


def test_the_index_is_kept_under_a_name_that_needs_quoting(reopen, tmp_path, monkeypatch):
    monkeypatch.setenv("PATIENCE_CACHE_DIR", str(tmp_path / "Мой 100%25 #1 & co"))
    store = reopen()
    store.history.merge(many(3))
    store.close()
    assert (store.folder.cache / "history.sqlite").stat().st_size > 0


def test_play_needs_no_cache_folder(reopen, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("PATIENCE_CACHE_DIR", str(tmp_path / "file"))
    keep(reopen(), win(game("1")))
    keep(store := reopen(), game("2", "1a"))
    assert (deals(store), told(store), store.folder.failures) == (["1"], "", {})


def test_a_line_that_another_computer_appends_is_read_by_itself(reopen, data, monkeypatch):
    store = reopen()
    store.history.add(result("1"))
    with (data / "history.jsonl").open("a") as file:
        file.write(line_of(result("2", day=2)) + "\n")
    monkeypatch.setattr(History, "_read_all", lambda _: pytest.fail("the whole history was read"))
    store.catch_up()
    assert (deals(store), store.history.tally(FREECELL).streak) == (["1", "2"], 2)


finishes = st.builds(
    lambda name, number, won, assisted, moves: result(
        name, id=f"{name}{number}", won=won, assisted=assisted, moves=moves
    ),
    st.sampled_from(["1", "2", "english"]),
    st.integers(0, 3),
    st.booleans(),
    st.booleans(),
    st.integers(18, 20),
)


@given(st.lists(finishes, min_size=1, max_size=10))
def test_the_running_totals_are_those_of_the_whole_file(tmp_path_factory, results):
    folder = Folder(tmp_path_factory.mktemp("history"))
    history = History(folder)
    for each in results:
        history.add(each)
    written = best_finishes(HistoryFile(history.path).read().results)
    assert {each.id for each in written} == {each.id for each in results}
    for kind in (FREECELL, ENGLISH):
        expected = Tally().plus(each for each in written if each.kind == kind)
        assert history.tally(kind) == History(folder).tally(kind) == expected
        best, of_kind = history.best(kind), history.results(kind)
        assert (best is None) == (not of_kind) and not any(each.beats(best) for each in of_kind)
        assert columns_of(history.table(kind)).time == [each.time for each in of_kind]
    folder.close()


def test_a_reader_writes_nothing(data):
    data.mkdir()
    (data / "history.jsonl").write_text(line_of(result()) + "\nbroken\n")
    folder = Folder(data, read_only=True)
    assert History(folder).tally(FREECELL).played == 1
    assert (os.listdir(data), "is damaged" in str(folder.notices[0])) == (["history.jsonl"], True)  # noqa: PTH208
