"""The shipped tables: at a few peg counts, every position that play can reach and still finish with one peg."""

import json
import lzma
import sys
from array import array
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import IO, NamedTuple

from patience.assets import resource
from patience.games.pegs.aim import Levels
from patience.games.pegs.board import Board
from patience.games.pegs.pages import zeroed

_FORMAT = 1
_CHUNK = 8192  # Keys decoded in one call, which holds the GIL.
_KEY_BYTES = 4


class Tables(NamedTuple):
    goal: Levels
    elsewhere: Levels  # Only the positions that cannot reach the goal.


NO_TABLES = Tables({}, {})


def table_path(board: Board) -> Path:
    return resource("tables", f"{board.id}.xz")


def _identity(board: Board) -> list[object]:
    return [_FORMAT, board.lattice, [list(place) for place in board.places], board.start, board.goal]


def encode(board: Board, goal: Mapping[int, Sequence[int]], elsewhere: Mapping[int, Sequence[int]]) -> bytes:
    """A line of JSON, then for each level the gaps between its sorted keys, all in one xz stream."""
    sizes = [[[count, len(keys)] for count, keys in levels.items()] for levels in (goal, elsewhere)]
    header = json.dumps({"board": _identity(board), "levels": sizes}).encode()
    # Padded, so that the compressor's idea of alignment matches the keys.
    parts = [header + b" " * (~len(header) % _KEY_BYTES) + b"\n"]
    for keys in (*goal.values(), *elsewhere.values()):
        parts.append(_little_endian(array("I", (b - a for a, b in pairwise([0, *keys])))).tobytes())
    options = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 22, "lc": 2, "lp": 2}
    return lzma.compress(b"".join(parts), filters=[options])


def load(board: Board, path: Path) -> Tables:
    """No tables if the file is missing, damaged or made for another board: the search is right without them."""
    try:
        with lzma.open(path) as file:
            header = json.loads(file.readline())
            if header["board"] != _identity(board):
                return NO_TABLES
            tables = Tables(*({count: _read_keys(file, size) for count, size in own} for own in header["levels"]))
            # The stream's checksum is verified only on reading to its end.
            return NO_TABLES if file.read(1) else tables
    except (OSError, EOFError, lzma.LZMAError, ValueError, KeyError, TypeError, OverflowError):
        return NO_TABLES


def _read_keys(file: IO[bytes], size: int) -> memoryview:
    if not size:
        return memoryview(array("I"))
    keys = zeroed(_KEY_BYTES * size).cast("I")
    last = 0
    for first in range(0, size, _CHUNK):
        count = min(_CHUNK, size - first)
        gaps = _little_endian(array("I", file.read(_KEY_BYTES * count)))
        keys[first : first + count] = array("I", accumulate(gaps, initial=last))[1:]
        last = keys[first + count - 1]
    return keys


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
