"""The labels and buttons that lie on the table and along its edge."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPixmap
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QLayout, QPushButton, QWidget

from patience.ui.kit.action import Action
from patience.ui.kit.art.icons import icon
from patience.ui.kit.keys import key_label
from patience.ui.kit.theme import IVORY

ICON = 20
_MOST_SCALE, _MOST_POINTS = 1.5, 18  # To which text grows.

Run = Callable[[Action], None]


@lru_cache(maxsize=64)
def glyph(name: str, ratio: float, colour: str = IVORY, size: int = ICON) -> QPixmap:
    return icon(name, size, ratio, QColor(colour))


def label(text: str = "", name: str = "loud", *, size: float = 1, bold: bool = False) -> QLabel:
    """Always plain text: a file's name must not be read as markup."""
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    widget.setObjectName(name)
    if size != 1 or bold:
        font = widget.font()
        font.setPointSizeF(font.pointSizeF() * size)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        widget.setFont(font)
    return widget


def text_scale(window: QWidget) -> float:
    """Text grows with the window, as the table does."""
    most = min(_MOST_SCALE, _MOST_POINTS / QApplication.font().pointSizeF())
    return max(1.0, min(window.width() / 900, window.height() / 620, most))


def picture(pixmap: QPixmap) -> QLabel:
    widget = QLabel()
    widget.setPixmap(pixmap)
    return widget


def set_style_name(widget: QWidget, name: str) -> None:
    """The name by which the style sheet selects it, and what is in it."""
    if name == widget.objectName():
        return  # The first use of a style costs PySide 10 ms.
    widget.setObjectName(name)
    for each in (widget, *widget.findChildren(QWidget)):
        each.style().unpolish(each)
        each.style().polish(each)
        each.update()


def row(*widgets: QWidget | None, parent: QWidget | None = None, spacing: int = 6) -> QHBoxLayout:
    """None is a stretch."""
    layout = QHBoxLayout(parent) if parent else QHBoxLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for widget in widgets:
        if widget is None:
            layout.addStretch()
        else:
            layout.addWidget(widget)
    return layout


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def with_key(text: str, key: str) -> str:
    return f"{text}  ·  {key_label(key)}" if key else text


class ActionButton(QPushButton):
    """`kind` is "tool" for an icon in a bar, "offer" or "main" for words."""

    def __init__(self, action: Action, run: Run, kind: str = "tool") -> None:
        super().__init__()
        self.action = action
        self.setObjectName(kind)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)  # So that Enter presses it.
        self.setIconSize(QSize(ICON, ICON))
        self.clicked.connect(lambda: run(self.action))
        self.show_action(action)

    def show_action(self, action: Action, *, keyed: bool = True) -> None:
        """Also after the language or the screen has changed."""
        self.action = action
        key = key_label(action.key)
        self.setAccessibleName(action.button_label)
        tip = f"{action.label} ({key})" if key else action.label
        self.setToolTip(tip if self.objectName() == "tool" or action.short else "")
        if self.objectName() != "tool":
            self.setText(with_key(action.button_label, action.key if keyed else ""))
        elif action.icon:
            self.show_icon(action.icon)

    def show_icon(self, name: str) -> None:
        ratio = self.devicePixelRatioF()
        states = QIcon(glyph(name, ratio))
        states.addPixmap(glyph(name, ratio, "#55f6f2e7"), QIcon.Mode.Disabled)
        self.setIcon(states)
