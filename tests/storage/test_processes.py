"""What can happen to a running program, done to a real one."""

import contextlib
import ctypes
import json
import os
import signal
import time

import pytest
from support import linux, patience, posix
from support.remote import Remote
from support.script import keys_of, won_game
from trials.kills import IN_THE_WINDOW, WINDOWLESS, Soak

WIN = " ".join(keys_of(won_game("1")))


@pytest.fixture
def launch(data):
    running = []

    def launch(*arguments, **options):
        running.append(Remote(data, *arguments, **options))
        return running[-1]

    yield launch
    assert [program.kill() for program in running] == [""] * len(running)


@pytest.fixture
def silence(data):
    """A limit on the size of files makes the sound library complain."""
    data.mkdir()
    (data / "settings.json").write_text('{"format": 2, "sound": false}')


def kill(program):
    program.process.kill()
    program.process.wait()


def stats():
    return json.loads(patience("stats", "--json").stdout)["freecell"]


def wait_for(program, words):
    deadline = time.monotonic() + 20
    while words not in (message := program.press()["message"]):
        assert time.monotonic() < deadline, message
        time.sleep(0.1)


def test_a_killed_game_reopens_at_the_last_move_with_its_redo_tail(launch):
    first = launch("--deal", "617")
    before = first.press("1 C 2 C U")
    kill(first)
    after = launch().press("Y")
    assert (after["id"], after["at"], stats()["played"]) == (before["id"], 2, 0)


@pytest.mark.parametrize("computers", [1, 2])
def test_kills_at_random_instants(tmp_path, computers):
    soak = Soak(tmp_path, WINDOWLESS, seed=1, computers=computers)
    for _ in range(60):
        soak.round()
        if len(soak.witness.counted) >= 4 and soak.witness.sights_of_failure and (not soak.sync or soak.sync.conflicts):
            soak.settle()
            return
    pytest.fail("too little was played")


def test_kills_of_the_window(tmp_path):
    soak = Soak(tmp_path, IN_THE_WINDOW)
    for _ in range(2):
        soak.round()
    assert list(tmp_path.glob("data/saves/*.json"))


def test_the_kill_trial_fails_when_a_game_is_not_saved(tmp_path):
    soak = Soak(tmp_path, WINDOWLESS, never_saved="freecell.json")
    with pytest.raises(AssertionError, match="a game was lost"):
        for _ in range(60):
            soak.round()


@posix
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_signal_saves_the_clock_and_exits(launch, name):
    program = launch("--deal", "617")
    program.press("1 C")
    time.sleep(0.3)
    seconds = program.press("H Ctrl+I")["seconds"]
    program.process.send_signal(getattr(signal, name))
    assert program.process.wait(20) == 0
    saved = json.loads(patience("show", "saved:freecell", "--json").stdout)
    assert saved["moves"] == 1 and saved["elapsed"] >= round(seconds, 3) >= 0.3


def test_a_second_launch_hands_over_its_deal_and_counts_the_loss(launch):
    first = launch("--deal", "617")
    first.press("1 C")
    assert patience("--deal", "617").returncode == 0
    assert (first.press()["at"], stats()["played"]) == (1, 0)
    assert patience("--deal", "5").returncode == 0
    wait_for(first, "counts as a loss")
    assert (first.press()["deal"], stats()["played"]) == ("5", 1)


def test_a_bad_second_launch_leaves_the_game_alone(launch):
    first = launch("--deal", "617")
    before = first.press("1 C")
    assert patience("--deal", "0").returncode == 2
    assert (first.press()["id"], stats()["played"]) == (before["id"], 0)


def obey_permissions():
    """Root writes anywhere, unless it gives up CAP_DAC_OVERRIDE."""
    if os.uname().sysname == "Linux" and os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(24, 1, 0, 0, 0) == 0


@posix
def test_play_goes_on_in_a_read_only_folder_and_is_saved_later(launch, data):
    data.mkdir(0o555)
    program = launch("--deal", "1", preexec_fn=obey_permissions)
    shown = program.press(WIN)
    assert shown["over"] and "data cannot be saved: permission is denied" in shown["message"]
    program.press("G 5 Return 1 C")
    assert not any(data.iterdir())
    data.chmod(0o755)
    wait_for(program, "Saving works again")
    kill(program)
    assert (stats()["played"], stats()["won"], launch().press()["at"]) == (1, 1, 1)


@linux
def test_a_disk_that_fills_in_mid_line_loses_nothing(launch, data, silence):
    import resource

    program = launch("--deal", "1")
    program.press(WIN + " G 1 Return")
    history = (data / "history.jsonl").read_bytes()
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (len(history) + 50, resource.RLIM_INFINITY))
    assert "history.jsonl" in program.press(WIN)["message"]
    assert (data / "history.jsonl").stat().st_size == len(history)
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    wait_for(program, "Saving works again")
    assert stats()["won"] == 2


@linux
def test_quitting_with_a_win_that_is_on_no_disk_asks_first(launch, silence):
    import resource

    program = launch("--deal", "1")
    program.press()
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    program.press(WIN + " Ctrl+Q")
    assert program.press("Esc")["over"]
    resource.prlimit(program.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    with contextlib.suppress(EOFError):
        program.press("Ctrl+Q")
    assert (program.process.wait(20), stats()["won"]) == (0, 1)


@posix
def test_a_second_launch_after_the_folder_was_deleted_finds_the_first(launch, data):
    first = launch("--deal", "617")
    first.press("1 C")
    data.rename(data.with_name("bin"))  # At a stroke, since the program may be saving.
    first.press("2 C")
    assert patience().returncode == 0
    assert json.loads(patience("show", "saved:freecell", "--json").stdout)["moves"] == 2


def test_the_window_opens_on_a_folder_of_damaged_files(launch, data):
    (data / "saves").mkdir(parents=True)
    for name, text in (("settings.json", "[]"), ("history.jsonl", "{"), ("saves/freecell.json", "")):
        (data / name).write_text(text)
    program = launch()
    # With no settings it opens on the chooser, and the notices wait for the table.
    assert program.press("Return")["message"].count("damaged.") == 3
    assert program.press("1 C")["at"] == 1
    assert len(list(data.rglob("*.damaged-*"))) == 3
