import desktop
import pytest
from support import PATIENCE

from patience.storage.folder import Folder
from patience.storage.keeper import Keeper

# X key codes: places on the keyboard, named by what the US layout has there.
CODES = {
    **{
        key: first + place
        for first, row in ((10, "1234567890"), (24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
        for place, key in enumerate(row)
    },
    **{"Esc": 9, "Return": 36, "Ctrl": 37, "Shift": 50, "/": 61, "Space": 65, "Caps": 66, "Num": 77, "Pad3": 89},
    **{"Up": 111, "Left": 113, "Right": 114, "Down": 116},
}


class Seat:
    """The real program under a real X server, seen only through what it saves."""

    def __init__(self, screen, data):
        self.screen, self._data = screen, data

    def open(self, *arguments):
        return self.screen.open(*PATIENCE, *arguments)

    def type(self, keys, milliseconds=20):
        chords = keys.split() if isinstance(keys, str) else keys
        # The zero keeps xdotool from reading code 9 as the digit.
        codes = ["+".join(f"{CODES[key]:02}" for key in chord.split("+")) for chord in chords]
        self.screen.run("xdotool", "key", "--delay", milliseconds, *codes)

    @property
    def keeper(self):
        return Keeper(Folder(self._data, read_only=True))

    def has_saved(self, slot, steps):
        def played():
            session = self.keeper.game(slot)
            return session and " ".join(step.text for step in session.played)

        desktop.eventually(lambda: played() == steps, 10)
        return played() == steps


@pytest.fixture
def seat(data):
    if not desktop.AVAILABLE:
        pytest.skip("needs Xvfb, openbox, xdotool and setxkbmap")
    with desktop.desktop() as screen:
        yield Seat(screen, data)
