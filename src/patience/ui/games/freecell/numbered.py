"""The numbered deals and the daily ones: their ids, and how they have gone."""

import datetime

from PySide6.QtCore import QCryptographicHash

from patience.engine.ids import GameId, Kind
from patience.games.freecell import deals
from patience.games.freecell.game import FREECELL
from patience.games.freecell.variant import PLAIN, Variant
from patience.storage.history.history import History

PLAIN_KIND = Kind(FREECELL.id, PLAIN.id)


def deal_id(number: int, variant: Variant = PLAIN) -> GameId:
    return GameId(FREECELL.id, variant.id, str(number))


def _sha256(text: bytes) -> bytes:
    """Qt's, since the bar asks at every launch, and Python's would load 3 MiB of OpenSSL."""
    return bytes(QCryptographicHash.hash(text, QCryptographicHash.Algorithm.Sha256).data())


def daily_id(day: datetime.date) -> GameId:
    return deal_id(deals.daily_deal(day, _sha256))


def numbers_played(history: History) -> dict[int, bool]:
    """Whether each deal of plain FreeCell that was played was ever won."""
    played = history.deals_played(PLAIN_KIND)
    return dict(zip(map(int, played), played.values(), strict=True))
