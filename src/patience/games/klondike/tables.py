"""The shipped lists of deals that are proven winnable, so that no deal has to wait for a search."""

from functools import cache
from pathlib import Path

from patience.assets import resource

DAILY = "daily"


def table_path(draw: int, name: str) -> Path:
    return resource("klondike", f"draw{draw}-{name}.txt")


@cache
def deals_in(draw: int, name: str) -> tuple[int, ...]:
    """`name` is a difficulty, or DAILY."""
    return tuple(map(int, table_path(draw, name).read_bytes().split()))
