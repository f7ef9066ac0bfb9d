"""An unexpected error goes to a log, and the player is told where."""

import sys
import time
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from patience import __version__
from patience.ui.kit.language import tr

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox

LOG_NAME = "errors.log"
_LOG_LIMIT = 1 << 20


class CrashReporter:
    def __init__(self, folder: Path) -> None:
        self._log = folder / LOG_NAME
        self.box: QMessageBox | None = None

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        import platform
        import traceback

        from PySide6.QtWidgets import QMessageBox

        report = "".join(traceback.format_exception(kind, error, trace))
        if sys.stderr is not None:
            print(report, file=sys.stderr)
        heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Patience {__version__}  {platform.platform()}"
        try:
            if self._log.exists() and self._log.stat().st_size > _LOG_LIMIT:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{heading}\n{report}\n")
            details = tr("Your game is saved. The details are in {path}", path=self._log)
        except OSError:
            details = report[-1500:]
        # One at a time: an error while painting would come again with every frame.
        if self.box is None or not self.box.isVisible():
            text = "\n\n".join([tr("Something went wrong."), details])
            self.box = QMessageBox(QMessageBox.Icon.Warning, "Patience", text)
            self.box.setTextFormat(Qt.TextFormat.PlainText)
            self.box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            self.box.setWindowIcon(QApplication.windowIcon())
            self.box.show()
