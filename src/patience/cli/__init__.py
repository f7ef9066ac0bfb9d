"""The command line."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from patience.cli.arguments import parse_arguments
from patience.engine.errors import Refusal

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run `patience` with those arguments, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except Refusal as refusal:
        print(f"patience: {refusal}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as with `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(f"patience: {error}", file=sys.stderr)
        return 1


def _run(argv: Sequence[str]) -> int:
    options = parse_arguments(argv)
    # Each command imports only what it needs, and only the window loads Qt.
    command = "version" if options.version else "selfcheck" if options.self_check else options.command or "play"
    status: int = import_module(f"patience.cli.{command}").run(options)
    if sys.stdout is not None:
        sys.stdout.flush()
    return status
