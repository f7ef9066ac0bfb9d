"""The history as CSV."""

import csv
import io
from collections.abc import Iterable

from patience.engine.results import Result
from patience.games.freecell.records import badge_of

COLUMNS = ("id", "ended", "game", "deal", "board", "won", "left", "grade", "badge", "moves", "seconds", "assisted")


def history_csv(results: Iterable[Result], line_end: str = "\r\n") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator=line_end)
    writer.writerow(COLUMNS)
    for result in results:
        cards = result.game == "freecell"
        badge = badge_of(result) if cards else None
        writer.writerow(
            (
                _as_text(result.id),
                result.ended.isoformat(timespec="seconds"),
                result.game,
                result.start if cards else "",
                "" if cards else _as_text(result.start),
                str(result.won).lower(),
                result.left,
                result.grade,
                badge.name.lower() if badge else "",
                result.moves,
                result.time,
                str(result.assisted).lower(),
            )
        )
    return text.getvalue()


def _as_text(value: str) -> str:
    """A restored backup can hold anything, and a spreadsheet runs what looks like a formula."""
    return f"'{value}" if value.lstrip().startswith(("=", "+", "-", "@")) else value
