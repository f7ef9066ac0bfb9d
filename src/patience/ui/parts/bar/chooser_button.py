"""The button that names the game on the table, and opens the chooser."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from patience.ui.core.game_bar import Heading
from patience.ui.core.game_ui import GameEntry
from patience.ui.kit.actions import CHOOSE_GAME
from patience.ui.kit.cells import CellButton, FittedLabel, Icon, stack
from patience.ui.kit.language import tr
from patience.ui.kit.widgets import Run, row, set_style_name
from patience.ui.parts.bar.layout import Plan


class ChooserButton(CellButton):
    def __init__(self, run: Run) -> None:
        super().__init__(CHOOSE_GAME, run)
        self.setObjectName("offer")
        self._icon, self._texts = Icon(size=1.3), QWidget()
        self.title, self.detail = FittedLabel(size=1.1, bold=True), FittedLabel("quiet")
        for text in (self.title, self.detail):
            text.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        stack(self.title, self.detail, self._texts)
        self._row = row(self._icon, self._texts, Icon("down", size=0.65), parent=self, spacing=0)
        self._row.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def show_heading(self, entry: GameEntry, heading: Heading) -> None:
        title, detail = heading.title or tr(entry.title), heading.daily or heading.variant
        self._icon.show_icon(entry.icon)
        self.title.setText(title)
        self.detail.setText(detail)
        self.detail.setVisible(bool(detail))
        set_style_name(self.detail, "gold" if heading.daily else "quiet")
        name = ", ".join(filter(None, (title, heading.variant, heading.daily)))
        self.setAccessibleName(tr("{name}. Choose a game.", name=name))

    def fit(self, plan: Plan) -> None:
        self._icon.setVisible(plan.roomy or not plan.name)
        self._texts.setVisible(plan.name)
        gap = self._icon.width() // 4
        self._row.setContentsMargins(gap + 1, 0, gap, 0)
        self._texts.setContentsMargins(gap if plan.roomy else 0, 0, 0, 0)
