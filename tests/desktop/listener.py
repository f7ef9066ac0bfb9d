"""A screen reader's ear, run by the system's Python: prints each announcement, and on a line of input every name."""

import json
import sys

import pyatspi
from gi.repository import GLib


def names(thing):
    yield thing.name
    for child in thing:
        if child is not None:
            yield from names(child)


def read_out(*_):
    sys.stdin.readline()
    print(json.dumps([name for name in names(pyatspi.Registry.getDesktop(0)) if name]), flush=True)
    return True


pyatspi.Registry.registerEventListener(
    lambda event: print(json.dumps(event.any_data), flush=True), "object:announcement"
)
# As a screen reader does: Qt reports a changed name only if somebody listens, and names are cached.
pyatspi.Registry.registerEventListener(lambda _event: None, "object:property-change:accessible-name")
GLib.io_add_watch(sys.stdin, GLib.IO_IN, read_out)
print("[]", flush=True)
pyatspi.Registry.start()
