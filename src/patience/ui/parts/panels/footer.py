"""The one place where messages appear, at the foot of the table, with the coach's verdict beside it."""

from functools import cached_property

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QLayout, QVBoxLayout, QWidget

from patience.ui.kit.actions import FINISH
from patience.ui.kit.language import tr
from patience.ui.kit.messages import Message, Tone
from patience.ui.kit.theme import BAD, GOLD, GOOD, IVORY, ON_ALARM, SKY
from patience.ui.kit.widgets import ActionButton, Run, empty, glyph, label, row, set_style_name
from patience.ui.parts.table.text_size import table_font, usual_footer

_COLOURS = {Tone.HINT: SKY, Tone.GOOD: GOOD, Tone.BAD: BAD, Tone.WARNING: GOLD}
_MARGIN = 5
_PADDING = 13
_GAP = 8
_ICON = 18
_WIDEST_LINE = 1300
# A long message is set smaller before it takes room from the cards. Only buttons that do not fit go below "small".
_SHARES = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5)
_SMALL_SHARE, _SMALL_POINTS = 0.7, 9


def _pill(parent: QWidget) -> QFrame:
    frame = QFrame(parent)
    frame.setObjectName("card")
    frame.setMinimumHeight(32)
    frame.hide()
    return frame


def _glyph(message: Message, ratio: float) -> QPixmap:
    return glyph(message.tone.value, ratio, ON_ALARM if message.urgent else _COLOURS.get(message.tone, IVORY), _ICON)


def _set_alarm(pill: QFrame, *, urgent: bool) -> None:
    set_style_name(pill, "alarm" if urgent else "card")


class _Coach:
    def __init__(self, table: QWidget) -> None:
        self.pill, self.icon, self.verdict = _pill(table), QLabel(), label()
        row(self.icon, self.verdict, parent=self.pill).setContentsMargins(9, 3, 9, 3)


class Footer(QObject):
    def __init__(self, table: QWidget, run: Run) -> None:
        """`table` gets every click that misses a button."""
        super().__init__(table)
        self._table = table
        self._run = run
        self._shown: tuple[Message, str, bool] | None = None
        self._coaching = False
        self.urgent = False
        self.offers: list[ActionButton] = []
        self.pill = _pill(table)
        self.text, self.notice = label(), label(name="gold")
        self._icon, self._offers = QLabel(), row()
        self._line = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        for part in (row(self._icon, self.text, spacing=_GAP), self._offers):
            self._line.addLayout(part)
            self._line.setAlignment(part, Qt.AlignmentFlag.AlignCenter)
        centred = row(None)
        centred.addLayout(self._line)
        centred.addStretch()
        column = QVBoxLayout(self.pill)
        column.setContentsMargins(_PADDING - 1, 2, _PADDING - 1, 2)
        column.setSpacing(3)
        column.addWidget(self.notice, alignment=Qt.AlignmentFlag.AlignCenter)
        column.addLayout(centred)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)

    @cached_property
    def _coach(self) -> _Coach:
        return _Coach(self._table)

    @property
    def coach(self) -> QFrame:
        return self._coach.pill

    @property
    def verdict(self) -> QLabel:
        return self._coach.verdict

    @property
    def height(self) -> int:
        """How much of the table the message needs."""
        return 0 if self.pill.isHidden() else self.pill.height() + _MARGIN

    def show(self, message: Message, notice: str, *, keyed: bool) -> None:
        """`notice` is about storage, and outlasts the messages. `keyed` buttons name their keys."""
        if (message, notice, keyed) == self._shown:
            return
        self._shown = message, notice, keyed
        self.urgent = message.urgent
        self.text.setText(message.text)
        self.notice.setText(notice)
        self.text.setVisible(bool(message.text))
        self.notice.setVisible(bool(notice))
        self._icon.setVisible(bool(message.tone.value))
        if message.tone.value:
            self._icon.setPixmap(_glyph(message, self._table.devicePixelRatioF()))
        empty(self._offers)
        _set_alarm(self.pill, urgent=message.urgent)
        self.offers = [
            ActionButton(offer, self._run, "main" if offer == FINISH else "offer") for offer in message.offers
        ]
        for button in self.offers:
            self._offers.addWidget(button)
            button.show()
        self.pill.setVisible(bool(message.text or notice))
        self.arrange()

    def show_coach(self, verdict: Message | None) -> None:
        if verdict is None and not self._coaching:
            return
        self._coaching = verdict is not None
        if verdict is None:
            self.coach.hide()
        else:
            _set_alarm(self.coach, urgent=verdict.urgent)
            self._coach.icon.setPixmap(_glyph(verdict, self._table.devicePixelRatioF()))
            self.verdict.setText(verdict.text)
            self.coach.setToolTip(verdict.text)
            self.verdict.setAccessibleName(tr("Coach: {verdict}.", verdict=verdict.text))
        self.arrange()

    def forget(self) -> None:
        """The language or the screen has changed."""
        self._shown = None

    def arrange(self) -> None:
        """An urgent message takes the whole width of the strip that the games leave free."""
        table = self._table
        left = self._place_coach() + _MARGIN
        if self.pill.isHidden():
            return
        whole = table.width() - left - _MARGIN
        room = min(whole, _WIDEST_LINE) - 2 * _PADDING
        for share in _SHARES:
            self._set_text(room, share)
            is_small = share <= _SMALL_SHARE or self.text.font().pointSizeF() <= _SMALL_POINTS
            if self.pill.width() <= whole and (self.height <= usual_footer(table) or is_small):
                break
        if self.urgent:
            self.pill.resize(whole, self.pill.height())
        self.pill.move(max(left, (table.width() - self.pill.width()) // 2), table.height() - self.height)

    def _place_coach(self) -> int:
        """Returns its right edge. It gives way to an urgent message, which says the same, and is brief beside any."""
        if not self._coaching:
            return 0
        self.coach.setVisible(not self.urgent)
        if self.urgent:
            return 0
        self.verdict.setFont(table_font(self._table))
        is_wide = self.verdict.sizeHint().width() > self._table.width() / 7
        self.verdict.setVisible(self.pill.isHidden() or not is_wide)
        self.coach.adjustSize()
        self.coach.move(_MARGIN, self._table.height() - self.coach.height() - _MARGIN)
        return _MARGIN + self.coach.width()

    def _set_text(self, room: int, share: float) -> None:
        font = table_font(self._table, share)
        for widget in (self.text, self.notice, *self.offers):
            widget.setFont(font)
        buttons = self._label_buttons(room)
        sentence = room - _ICON - _GAP
        # Buttons that would squeeze the sentence go under it.
        is_stacked = buttons > room / 2 and _one_line(self.text) / 2 > sentence - buttons - 40
        self._line.setDirection(QBoxLayout.Direction.TopToBottom if is_stacked else QBoxLayout.Direction.LeftToRight)
        self._line.setSpacing(3 if is_stacked else _GAP)
        _fit(self.text, sentence if is_stacked else sentence - buttons)
        _fit(self.notice, room)
        for layout in self.pill.findChildren(QLayout):
            layout.invalidate()
        self.pill.resize(self.pill.sizeHint().expandedTo(self.pill.minimumSize()))

    def _label_buttons(self, room: int) -> int:
        """Returns their width. Their keys are the first thing to go."""
        wants_keys = self._shown is not None and self._shown[2]
        for keyed in (wants_keys, False):
            for button in self.offers:
                button.show_action(button.action, keyed=keyed)
            width = sum(button.sizeHint().width() + _GAP for button in self.offers)
            if width < room * 0.75:
                break
        return width


def _one_line(text: QLabel) -> int:
    return text.fontMetrics().size(0, text.text()).width() + 3


def _fit(text: QLabel, most: int) -> None:
    wanted = _one_line(text)
    text.setWordWrap(wanted > most)
    width = max(1, min(wanted, most))
    text.setMinimumSize(0, 0)
    text.setFixedSize(width, text.heightForWidth(width) if wanted > most else text.sizeHint().height())
