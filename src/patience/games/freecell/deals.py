"""The numbered deals of Windows FreeCell, and the random and daily choice among them."""

import datetime
from collections.abc import Callable
from typing import TYPE_CHECKING

from patience.games.cards.deck import Card
from patience.games.cards.shuffle import shuffled
from patience.games.freecell.position import Position
from patience.games.freecell.variant import PLAIN, Variant

if TYPE_CHECKING:
    from random import Random

CLASSIC = range(1, 32001)
UNWINNABLE = 11982


def deal(number: int, variant: Variant = PLAIN) -> Position:
    cards = shuffled(number)
    cells: list[Card | None] = [None] * variant.cells
    for cell in reversed(variant.dealt_cells):
        cells[cell] = cards.pop()
    columns = [tuple(cards[column :: variant.columns]) for column in range(variant.columns)]
    return Position(tuple(cells), (0, 0, 0, 0), tuple(columns), variant)


def random_deal(rng: "Random") -> int:
    """An even draw from the classic deals that can be won in plain FreeCell."""
    return _winnable_classic(rng.randrange(len(CLASSIC) - 1))


def _sha256(text: bytes) -> bytes:
    import hashlib  # Loads OpenSSL, which most launches never need.

    return hashlib.sha256(text).digest()


def daily_deal(day: datetime.date, sha256: Callable[[bytes], bytes] = _sha256) -> int:
    digest = sha256(f"freecell-daily-{day.isoformat()}".encode())
    return _winnable_classic(int.from_bytes(digest[:4]) % (len(CLASSIC) - 1))


def _winnable_classic(index: int) -> int:
    number = CLASSIC[index]
    return number if number < UNWINNABLE else number + 1
