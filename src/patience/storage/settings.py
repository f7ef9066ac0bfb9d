"""The player's choices, and where they left off."""

from typing import Any, NamedTuple

from patience.storage.document import Document
from patience.storage.folder import Folder

LANGUAGES = ("en", "ru")

CHOICES = {
    "language": ("system", *LANGUAGES),
    "theme": ("system", "light", "dark"),
    "felt": ("green", "blue", "teal", "wine", "plum", "slate"),
    "animation": ("slow", "normal", "fast", "none"),
    "game": ("freecell", "pegs"),
}


class Settings(NamedTuple):
    language: str = "system"
    theme: str = "system"
    felt: str = "green"
    animation: str = "normal"
    four_colour: bool = False
    latin_ranks: bool = False
    left_handed: bool = False
    mark_next: bool = False
    autoplay: bool = True
    ask_before_loss: bool = True
    show_clock: bool = True
    pause_unfocused: bool = True
    coach: bool = False
    game: str = "freecell"
    board: str = "english"
    practice: bool = False  # Whether the practice game is on show.
    played_freecell: bool = False
    played_pegs: bool = False
    geometry: str = ""


class SettingsFile:
    def __init__(self, folder: Folder) -> None:
        self._document = Document(folder, "settings")
        self.now = Settings()
        fields = self._document.read()
        if fields is None:
            return
        self.now = Settings(
            **{
                name: fields.get(name, _fits(name, default), default)
                for name, default in Settings._field_defaults.items()
                if name in fields.values
            }
        )
        if fields.damaged:
            self._document.set_aside()
            self._document.write(self.now._asdict())

    def change(self, **values: Any) -> None:
        changed = self.now._replace(**values)
        if changed != self.now:
            self.now = changed
            self._document.write(changed._asdict())


def _fits(name: str, default: object) -> Any:
    return lambda value: type(value) is type(default) and value in CHOICES.get(name, (value,))
