"""A card game's part of the bar: the deal's number and difficulty, and the menu under New."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from patience.engine.errors import phrase
from patience.engine.rules import M, S
from patience.engine.search import UNWINNABLE
from patience.engine.session import Session
from patience.games.cards.shuffle import deal_number
from patience.ui.cards import deal_actions as actions
from patience.ui.cards.deal_field import DealField
from patience.ui.cards.dealer import Dealer
from patience.ui.core.game_bar import GameBar, Heading
from patience.ui.core.services import Services
from patience.ui.kit.action import Action, Binding
from patience.ui.kit.cells import FittedLabel, stack
from patience.ui.kit.language import tr
from patience.ui.kit.widgets import row, set_style_name


class CardBar(GameBar[S, M]):
    subject: QWidget
    moves_tip = phrase("Moves, not counting those that send a card home")

    def __init__(self, services: Services, dealer: Dealer) -> None:
        self._play = services.play
        self._dealer = dealer
        self._roomy = True
        self._shown: object = None
        self.subject = QWidget()
        self.caption, self.field, self.difficulty = FittedLabel("quiet"), DealField(), FittedLabel("quiet")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._top = row(self.caption, self.field, spacing=4)
        stack(self._top, self.difficulty, self.subject)
        self.field.left.connect(services.commands.about_to_run)  # Which hands the focus back to the table.
        self.field.entered.connect(dealer.open_typed)

    def variant_heading(self, session: Session[S, M]) -> Heading:
        return Heading()

    def difficulty_of(self, session: Session[S, M]) -> str:
        """UNWINNABLE, a key of DIFFICULTIES, or nothing while it is not known."""
        return session.rating.difficulty if session.rating else ""

    def explain_difficulty(self, session: Session[S, M]) -> str:
        """For the tip."""
        return ""

    def bindings(self) -> list[Binding]:
        """All the actions that deal."""
        return [*self._dealer.bindings(), Binding(actions.TYPE_DEAL, self.field.begin_typing)]

    def heading(self, session: Session[S, M]) -> Heading:
        is_daily = session.game_id == self._dealer.daily_id(session.kind.params, datetime.date.today())
        return self.variant_heading(session)._replace(
            daily=tr("Daily deal") if is_daily and not session.practice else ""
        )

    def new_menu(self) -> Sequence[Sequence[Action]]:
        ways = [way.action for way in self._dealer.ways()]
        return [actions.NEW_DEAL, actions.RESTART], ways, [actions.DAILY_DEAL]

    def retranslate(self) -> None:
        self.caption.setText(tr("Game #") if self._roomy else tr("#"))
        self.field.setAccessibleName(tr("Game #"))
        self.field.setToolTip(f"{actions.TYPE_DEAL.label} ({actions.TYPE_DEAL.key})")
        self._shown = None

    def fit(self, points: float, *, roomy: bool) -> None:
        self._roomy = roomy
        self.caption.setText(tr("Game #") if roomy else tr("#"))
        self.field.set_points(points)
        self._top.setStretch(0, 4 if roomy else 1)
        self._top.setStretch(1, 5 if roomy else 4)

    def show_game(self, session: Session[S, M]) -> None:
        in_lesson = self._play.studying
        self.field.show_number(deal_number(session.game_id.deal))
        self.field.setVisible(self.field.hasFocus() or not in_lesson)
        shown = session.game_id, session.rating, session.practice, in_lesson
        if shown != self._shown:
            self._shown = shown
            self.caption.setVisible(not in_lesson)
            self.difficulty.setVisible(not in_lesson)
            self._show_difficulty(session)

    def _show_difficulty(self, session: Session[S, M]) -> None:
        difficulty = self.difficulty_of(session)
        if difficulty == UNWINNABLE:
            word = spoken = tr("Cannot be won")
        elif session.practice and not self._play.review.viewing:
            word = spoken = tr("Practice")
        elif difficulty in actions.DIFFICULTIES:
            word = tr(actions.DIFFICULTIES[difficulty])
            spoken = tr("Difficulty: {word}", word=word)
        else:
            word = spoken = ""
        self.difficulty.setText(word)
        self.difficulty.setAccessibleName(spoken)
        self.difficulty.setToolTip(self.explain_difficulty(session))
        set_style_name(self.difficulty, "gold" if difficulty == UNWINNABLE else "quiet")
