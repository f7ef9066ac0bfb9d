import csv
import io

import pytest
from support import DATA, result

from patience.engine.errors import BadInput
from patience.storage.backup import SIZE_LIMIT, read_backup, write_backup
from patience.storage.export import history_csv


def test_restoring_merges_by_id_and_twice_changes_nothing(reopen, data, tmp_path):
    shared, worse, better = result("1"), result("english", won=False, id="x", day=2), result("english", id="x", day=5)
    mine, theirs = result("2", day=4), result("3", won=False, day=3)
    keeper = reopen()
    keeper.restore([shared, worse, mine])
    write_backup(tmp_path / "other.json", [shared, theirs, better])
    assert keeper.restore(read_backup(tmp_path / "other.json").results) == 2
    history = (data / "history.jsonl").read_bytes()
    assert keeper.restore([*read_backup(tmp_path / "other.json").results, worse]) == 0
    assert (data / "history.jsonl").read_bytes() == history
    assert reopen().history.finishes() == [shared, theirs, mine, better]
    assert reopen().history.tally("freecell").streak == 1


def test_a_reset_keeps_a_backup_that_brings_everything_back(reopen):
    keeper, results = reopen(), [result(day=1), result("french", day=2)]
    keeper.restore(results)
    kept = keeper.reset()
    assert keeper.history.tally("freecell").played == 0
    assert read_backup(kept) == (results, 0)


def test_a_backup_of_format_1_opens():
    (path,) = (DATA / "format-1" / "backups").iterdir()
    assert [(each.start, each.won) for each in read_backup(path).results] == [("5", False)]


def test_one_bad_entry_costs_only_itself(tmp_path):
    good = result()
    write_backup(tmp_path / "b.json", [good, result(left=-1)])
    assert read_backup(tmp_path / "b.json") == ([good], 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a backup"),
        ("[]", "not a backup"),
        ("[" * 100_000, "not a backup"),
        ('{"format": 1, "program": "patience", "results": [\n{"id', "Line 2: The backup is damaged"),
        ('{"format": 2, "program": "patience"}', "newer version"),
    ],
    ids=range(5),
)
def test_what_is_no_backup_is_refused(tmp_path, text, cause):
    (tmp_path / "b.json").write_text(text)
    with pytest.raises(BadInput, match=cause):
        read_backup(tmp_path / "b.json")


def test_a_backup_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "b.json").open("wb") as file:
        file.truncate(SIZE_LIMIT + 1)
    with pytest.raises(BadInput, match="limit of 256 MiB"):
        read_backup(tmp_path / "b.json")


def test_csv_keeps_text_from_becoming_a_formula():
    rows = list(csv.DictReader(io.StringIO(history_csv([result("617", seconds=99.5), result('=A1,"x"', id="@id")]))))
    assert (rows[0]["deal"], rows[0]["badge"], rows[0]["seconds"]) == ("617", "pro", "99.5")
    assert (rows[1]["id"], rows[1]["board"]) == ("'@id", '\'=A1,"x"')
