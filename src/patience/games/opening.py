"""What a player can ask to open."""

from typing import NamedTuple


class Opening(NamedTuple):
    game: str
    start: str | None = None  # None for the game in progress.
    practice: bool = False
