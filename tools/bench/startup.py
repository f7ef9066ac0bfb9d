"""Start-up, side by side with an empty Qt window and KPatience (Debian: kpat), on a private X server."""

import argparse
import compileall
import operator
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from support import game
from support.desktop import Desktop, desktop

import patience
from bench.figures import report, resident_mib
from bench.histories import write_history
from patience.engine.search import Budget
from patience.play.options import LAST_GAME, has_played
from patience.play.scorekeeper import Scorekeeper
from patience.storage.folder import Folder
from patience.storage.store import Store

EMPTY = """
from PySide6.QtWidgets import *
application = QApplication([])
view = QGraphicsView(scene := QGraphicsScene())
view.resize(1100, 700)
view.show()
application.exec()
"""
# A game of each kind, and the one that KPatience opens beside it.
GAMES = {"Klondike": ("klondike:617", "klondike"), "FreeCell": ("617", "freecell"), "pegs": ("english", "freecell")}
MOST_MIB = 90


class Launch(NamedTuple):
    cpu: float
    mib: float


class Command(NamedTuple):
    words: list[object]
    data: Path | None = None  # Found as in a launch from an icon, which has no options.


def launch(screen: Desktop, command: Command) -> Launch:
    """Until the program, all threads included, has used under 2 ms of CPU in half a second."""
    screen.environment["XDG_DATA_HOME"] = str(command.data.parent if command.data else "")
    program = screen.open(*command.words, stderr=subprocess.DEVNULL)
    clock, before = ~program.pid << 3 | 2, -1.0  # What clock_getcpuclockid returns on Linux.
    while (cpu := time.clock_gettime(clock)) - before > 0.002:
        before = cpu
        time.sleep(0.5)
    measured = Launch(cpu, resident_mib(program.pid))
    program.terminate()
    program.wait()
    return measured


def with_a_game_in_progress(path: Path, name: str) -> Path:
    store, session = Store(Folder(path)), game(name)
    session.play(session.rules.legal_moves(session.state)[0])
    session.rating = session.solver.rate(session.opening, Budget())  # As in any save that the window wrote.
    Scorekeeper(store).begin(session)
    store.settings.set(LAST_GAME, session.game.id)
    store.settings.set(has_played(session.game.id), True)
    store.history.tally(session.kind)
    store.close()
    return path


def check_opened(path: Path) -> None:
    """A launch that had opened some other game would have saved that one too."""
    if len(list(Path(path, "saves").glob("*.json"))) != 1:
        raise RuntimeError(f"The window did not open the game that waits in {path}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--installed", metavar="PROGRAM", help="also time this packaged program")
    parser.add_argument("--earlier", metavar="PYTHON", help="also time the release that this Python has installed")
    options = parser.parse_args()
    # As in any installed copy, even where Python is told not to write bytecode.
    compileall.compile_dir(Path(patience.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch, desktop("1920x1200") as screen:
        screen.start_session_bus()  # KPatience does not start without one.
        for name in ("PATIENCE_DATA_DIR", "PATIENCE_CACHE_DIR"):
            screen.environment.pop(name, None)  # The private desktop has a home folder of its own.

        def folder(name: str) -> Path:
            return Path(scratch, name, "patience")

        ours: list[object] = [sys.executable, "-m", "patience"]
        commands = {"empty window": Command([sys.executable, "-c", EMPTY])}
        targets = []
        for title, (name, peer) in GAMES.items():
            commands[title] = Command(ours, with_a_game_in_progress(folder(title), name))
            targets += [(title, "empty window", 1.6), (title, f"KPatience, {peer}", 0.7)]
            if kpat := shutil.which("kpat") or shutil.which("kpat", path="/usr/games"):
                commands[f"KPatience, {peer}"] = Command([kpat, "--gametype", peer])
        write_history(folder("long"), 100_000)
        commands["with 100,000 games"] = Command(ours, with_a_game_in_progress(folder("long"), "617"))
        targets += [("with 100,000 games", "FreeCell", 1.2), ("installed", "FreeCell", 1.3), ("FreeCell", "earlier", 1)]
        if options.installed:
            commands["installed"] = Command([options.installed], folder("FreeCell"))
        if options.earlier:
            saved = with_a_game_in_progress(folder("earlier"), "617")
            commands["earlier"] = Command([options.earlier, "-m", "patience"], saved)
        # The first round only warms the caches.
        rounds = [[launch(screen, command) for command in commands.values()] for _ in range(options.rounds + 1)][1:]
        for title in GAMES:
            check_opened(folder(title))
    cpu = {}
    for name, launches in zip(commands, zip(*rounds, strict=True), strict=True):
        cpu[name] = [each.cpu for each in launches]
        seconds, mib = map(statistics.median, zip(*launches, strict=True))
        target = f"{MOST_MIB} MiB" if name in GAMES else ""
        report(name, f"{seconds * 1000:.0f} ms of CPU, {mib:.0f} MiB", target, met=mib <= MOST_MIB)
    for one, other, most in targets:
        if one in cpu and other in cpu:
            # Round by round, since the machine's speed drifts.
            ratio = statistics.median(map(operator.truediv, cpu[one], cpu[other]))
            report(f"{one} / {other}", f"{ratio:.2f}x", f"{most}x", met=ratio <= most)


if __name__ == "__main__":
    main()
