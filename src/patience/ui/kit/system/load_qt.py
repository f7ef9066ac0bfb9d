"""Importing PySide without the work that it would do at every launch, which is a fifth of the start-up."""

import builtins
import contextlib
import marshal
import re
import zlib
from collections.abc import Callable
from importlib.util import MAGIC_NUMBER
from typing import Any

from patience.storage.location import cache_path

_compile_pattern, _compile_source = re.compile, builtins.compile
_LONG_PATTERN = 2000


class _LaterPattern:
    """A regular expression that is compiled when one of its methods is first called."""

    def __init__(self, pattern: str, flags: int) -> None:
        self._pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Callable[..., object]:
        return lambda *given, **named: getattr(_compile_pattern(self._pattern, self._flags), name)(*given, **named)


def _compile_long_patterns_later(pattern: Any, flags: int = 0) -> Any:
    """They read C++ signatures, for the message of a TypeError."""
    is_long = isinstance(pattern, str) and len(pattern) > _LONG_PATTERN
    return _LaterPattern(pattern, flags) if is_long else _compile_pattern(pattern, flags)


def _compile_modules_once(source: Any, *given: Any, **named: Any) -> Any:
    """Those that are built into PySide's library as source, for which Python keeps no bytecode."""
    if named or given[1:] != ("exec",) or not isinstance(source, bytes):
        return _compile_source(source, *given, **named)
    key = MAGIC_NUMBER + ascii(given).encode() + source
    path = cache_path() / "bytecode" / f"{zlib.crc32(key):08x}"
    with contextlib.suppress(OSError, zlib.error):
        stored = zlib.decompress(path.read_bytes())  # Which checks that the file is whole.
        if stored.startswith(key):
            return marshal.loads(stored.removeprefix(key))
    code = _compile_source(source, *given)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(zlib.compress(key + marshal.dumps(code), level=0))
    return code


def load_qt() -> None:
    plain_import = builtins.__import__
    re.compile, builtins.compile = _compile_long_patterns_later, _compile_modules_once
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        re.compile, builtins.compile = _compile_pattern, _compile_source
        # Its import hook reads the source of every later module, for `from __feature__ import` and `import *`.
        builtins.__import__ = plain_import
