"""Text as people really save and type it."""

import codecs
import os
import re
import stat
import unicodedata
from pathlib import Path
from typing import BinaryIO

from patience.engine.errors import BadInput, Refusal, phrase
from patience.engine.search import MIB

TEXT_LIMIT = MIB

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = "[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]"
_DASHES = "[\u2010-\u2015\u2212\u2796]"
_SEPARATORS = "[\\s,;\"'“”‘’«»]+"


def too_large(limit: int) -> BadInput:
    return BadInput(phrase("This is over the limit of {limit} MiB."), limit=limit // MIB)


def read_stream(stream: BinaryIO, limit: int = TEXT_LIMIT) -> str:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise too_large(limit)
    return decode(data)


def read_file(path: Path, limit: int = TEXT_LIMIT) -> str:
    try:
        if path.is_dir():
            raise BadInput(phrase("This is a folder, not a file."))
        with path.open("rb") as file:
            status = os.fstat(file.fileno())
            if stat.S_ISREG(status.st_mode) and status.st_size > limit:
                raise too_large(limit)
            return read_stream(file, limit)
    except FileNotFoundError:
        raise BadInput(phrase("There is no such file.")) from None
    except (OSError, ValueError) as error:
        raise BadInput(phrase("The file cannot be read: {cause}."), cause=cause_of(error)) from None


def cause_of(error: Exception) -> Refusal | str:
    """Why a file operation failed, in words that can be translated where the cause is a common one."""
    import errno

    known = {
        errno.ENOSPC: phrase("the disk is full"),
        errno.EDQUOT: phrase("the disk is full"),
        errno.EROFS: phrase("the disk is read-only"),
        errno.EACCES: phrase("permission is denied"),
        errno.EPERM: phrase("permission is denied"),
        errno.ENOENT: phrase("the folder does not exist"),
        errno.EAGAIN: phrase("another copy of Patience is using the folder"),
    }
    if isinstance(error, OSError):
        return Refusal(known[error.errno]) if error.errno in known else error.strerror or str(error)
    return str(error)


def wide_encoding(data: bytes) -> str | None:
    """The name of the encoding, if it is UTF-16 or UTF-32."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if abs(even - odd) > len(head) / 4:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def decode(data: bytes) -> str:
    if encoding := wide_encoding(data):
        return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Only titles, dashes and spaces can be in a code page, and the Windows pages agree on the last two.
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


def tidy_lines(text: str) -> list[str]:
    """The lines, with plain spaces, digits and dashes, and nothing invisible."""
    if len(text) > TEXT_LIMIT:
        raise too_large(TEXT_LIMIT)
    text = re.sub(_DASHES, "-", re.sub(_INVISIBLE, "", unicodedata.normalize("NFKC", text)))
    return re.split("\r\r\n|\r\n|[\r\n\u2028]", text.removesuffix("\n").removesuffix("\r"))


def words_of(line: str) -> list[str]:
    return [word for word in re.split(_SEPARATORS, line) if word]


def is_rule(line: str) -> bool:
    """A line that only decorates: a row of dashes, a code fence."""
    return re.fullmatch(r"[-=_*~`+]{3,}", line.strip()) is not None


def quoted(word: str) -> str:
    """A piece of the input, fit to show in one line of a message."""
    return "".join(char if char.isprintable() else "?" for char in word[:40])


def on_line(number: int, cause: Refusal) -> BadInput:
    return BadInput(phrase("Line {line}: {cause}"), line=number, cause=cause)


def in_file(name: str, cause: Refusal) -> BadInput:
    return BadInput("{name}: {cause}", name=" ".join(name.splitlines()), cause=cause)
