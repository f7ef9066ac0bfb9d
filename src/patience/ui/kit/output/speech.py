"""What a screen reader hears, and the piles and holes that it can visit."""

import sys
from functools import cache
from itertools import zip_longest

from PySide6.QtCore import QObject, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import isValid

_FOCUS_WAIT_MILLISECONDS = 50
_FOCUS_WAITS = 10


def announce(widget: QWidget, text: str) -> None:
    """Say it once. What is said in one turn of the event loop is joined, since each saying may cut off the last."""
    if text and QAccessible.isActive():
        _announcer().add(widget, text)


def say_on_arrival(widget: QWidget, text: str) -> None:
    """For a widget that is about to take the focus, when `text` has just been announced."""
    if not QAccessible.isActive():
        widget.setAccessibleDescription(text)  # At start-up the reader has yet to connect.
    elif _hears_announcements():
        widget.setAccessibleDescription("")
    else:
        # An old Orca that is busy would drop what is said just then.
        widget.setAccessibleDescription(_announcer().take())


def skip_on_opening(label: QLabel) -> None:
    """As a dialog opens, Orca reads out each label that is related to no widget."""
    label.setBuddy(label)


def say_on_opening(dialog: QWidget, text: str) -> None:
    """In place of all its labels. As the dialog's description, Orca 48 would say it twice."""
    for label in dialog.findChildren(QLabel):
        if label.buddy() is None:
            skip_on_opening(label)
    unseen = QLabel(dialog)
    unseen.setAccessibleName(text)
    unseen.resize(1, 1)


def table_name_is_spoken() -> bool:
    """Whether a screen reader says it unasked when it changes. Qt hides a plain view from VoiceOver."""
    return sys.platform != "darwin"


@cache
def _announcer() -> "_Announcer":
    return _Announcer()


class _Announcer(QObject):
    def __init__(self) -> None:
        from patience.ui.kit.output.old_orca import OldOrca

        super().__init__(QApplication.instance())
        self._texts: list[str] = []
        self._source: QWidget | None = None
        self._waits = 0
        self._old_orca = OldOrca(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._say)

    def add(self, widget: QWidget, text: str) -> None:
        self._texts.append(text)
        self._source = widget
        self._waits = 0
        self._timer.start(0)

    def take(self) -> str:
        """What is waiting to be said."""
        self._timer.stop()
        texts, self._texts = self._texts, []
        # A heading has no full stop, but a voice needs one to pause.
        earlier = [f"{text}." if text[-1].isalnum() else text for text in texts[:-1]]
        return " ".join(earlier + texts[-1:])

    def _say(self) -> None:
        focused = QApplication.focusWidget()
        # Between a dialog and its window nothing has the focus, and its return would cut us off.
        if focused is None and self._waits < _FOCUS_WAITS:
            self._waits += 1
            self._timer.start(_FOCUS_WAIT_MILLISECONDS)
            return
        text = self.take()
        source = focused or (self._source if isValid(self._source) else None)
        if source is None:
            return
        if _hears_announcements():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
        else:
            self._old_orca.say(source, text)


def _hears_announcements() -> bool:
    if sys.platform != "linux" or not QApplication.platformName().startswith(("xcb", "wayland")):
        return True
    from patience.ui.kit.output.atspi import hears_announcements

    return hears_announcements()


class Places:
    """Scene items are invisible to a screen reader, so an empty label with a name lies over each place."""

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent
        self._labels: list[QLabel] = []

    def show(self, names: list[str], rects: list[QRectF]) -> None:
        while len(self._labels) < len(names):
            self._labels.append(label := QLabel(self._parent))
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            label.show()
        # Spare labels stay, nameless: Orca stalls for seconds over a board's worth of them that have gone.
        for label, name, rect in zip_longest(self._labels, names, rects):
            if label.accessibleName() != (name or ""):
                label.setAccessibleName(name or "")
            label.setGeometry(rect.toRect() if rect is not None else QRect())
