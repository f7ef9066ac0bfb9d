"""Runs the clock only while its game can be seen."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from patience.storage.saves import AnySession
from patience.ui.controller import Controller

UNFOCUSED_SECONDS = 10.0


class Timekeeper(QObject):
    ticked = Signal()
    paused_changed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.paused = False
        self.paused_itself = False  # For want of focus; it then resumes when the player returns.
        self._controller = controller
        self._hidden_by: set[str] = {"not shown"}
        self._focused = True
        self._running: AnySession | None = None
        self._tick = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._tick.timeout.connect(self._on_tick)
        self._away = QTimer(self, singleShot=True)
        self._away.timeout.connect(lambda: self.pause(True, itself=True))

    def hide_by(self, cause: str, hidden: bool) -> None:
        (self._hidden_by.add if hidden else self._hidden_by.discard)(cause)
        self.update()

    def pause(self, paused: bool, *, itself: bool = False) -> None:
        if paused != self.paused:
            self.paused, self.paused_itself = paused, itself
            self.update()
            self.paused_changed.emit()

    def focus(self, focused: bool) -> None:
        self._focused = focused
        if focused and self.paused_itself:
            self.pause(False)
        self.update()

    def update(self) -> None:
        controller, session = self._controller, self._controller.session
        in_play = session.started and not session.outcome.recorded
        seen = not (self.paused or self._hidden_by or controller.replacement)
        wanted = session if in_play and seen else None
        if wanted is not self._running:
            stopped, self._running = self._running, wanted
            self._tick.stop()
            # A game that ended or was replaced has had its clock stopped, and is saved or gone.
            if stopped and stopped.clock.running:
                stopped.clock.stop()
                controller.keeper.save(stopped)
            if wanted:
                wanted.clock.start()
                self._on_tick()
        if not wanted or self._focused or not controller.keeper.settings.now.pause_unfocused:
            self._away.stop()
        elif not self._away.isActive():
            self._away.start(round(UNFOCUSED_SECONDS * 1000))

    def _on_tick(self) -> None:
        if self._running:
            self._tick.start(1001 - int(self._running.clock.read() * 1000) % 1000)
            self.ticked.emit()
