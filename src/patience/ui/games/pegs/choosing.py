"""Choosing what to play. Each dialog is imported when it is first opened."""

import datetime
from collections.abc import Iterator
from functools import partial

from patience.engine.ids import GameId, Kind
from patience.engine.session import Session, of_game
from patience.games import GAMES
from patience.games.pegs import catalogue
from patience.games.pegs.game import PEGS
from patience.games.pegs.rules import Position
from patience.ui.core.services import Services
from patience.ui.games.pegs import actions, names
from patience.ui.games.pegs.progress import Progress, daily_id, game_id
from patience.ui.kit.action import Binding
from patience.ui.kit.language import in_language, tr
from patience.ui.kit.messages import Tone


class Choosing:
    def __init__(self, services: Services, progress: Progress) -> None:
        self._services = services
        self._play = services.play
        self._progress = progress
        self._draft: Position | None = None  # As the editor was left.

    def bindings(self) -> Iterator[Binding]:
        switcher = self._play.switcher
        yield Binding(actions.PICKER, self._picker)
        for number, (board, title) in enumerate(catalogue.board_titles().items(), 1):
            action = actions.show_board(in_language(title), number)
            yield Binding(action, partial(switcher.resume, Kind(PEGS.id, board)))
        if not self._play.studying:
            yield Binding(actions.next_action(self._play.shown.kind.params), self._next)
        yield Binding(actions.RESTART, switcher.restart)
        yield Binding(actions.DAILY, lambda: switcher.open(daily_id(datetime.date.today())))
        yield Binding(actions.PROBLEMS, self._problems)
        yield Binding(actions.EDITOR, self._editor)

    def _open(self, game: GameId) -> None:
        """A game that waits is resumed, unless it is over."""
        waiting = self._play.store.waiting(game.kind)
        if waiting and waiting.outcome.recorded:
            self._play.switcher.begin(Session(GAMES[PEGS.id], game))
        else:
            self._play.switcher.open(game)

    def _next(self) -> None:
        if game := self._progress.next_after(self._play.session.game_id):
            self._open(game)
        else:
            self._services.messages.say(tr("All the others of this kind are solved."), Tone.GOOD, actions.PICKER)

    def pick_from_anywhere(self) -> None:
        """The picker leads to actions that are bound only while pegs are on show."""
        if self._play.shown.game.id != PEGS.id:
            self._play.switcher.show_game(PEGS.id)
        self._picker()

    def _picker(self) -> None:
        from patience.ui.games.pegs.dialogs.picker import PickerDialog

        dialog = PickerDialog(self._services, self._progress)
        dialog.chose.connect(self._open)
        dialog.chose_level.connect(self._puzzles)
        self._services.dialogs.open(dialog)

    def _puzzles(self, level: str) -> None:
        from patience.ui.games.pegs.dialogs.puzzles import PuzzlesDialog

        dialog = PuzzlesDialog(self._services, self._progress, level)
        dialog.chose.connect(self._open)
        self._services.dialogs.open(dialog)

    def _problems(self) -> None:
        from patience.ui.games.pegs.dialogs.problems import ProblemsDialog

        dialog = ProblemsDialog(self._services, self._progress, catalogue.shape_of(self._play.shown.kind.params))
        dialog.chose.connect(self._open)
        self._services.dialogs.open(dialog)

    def _editor(self) -> None:
        from patience.ui.games.pegs.dialogs.editor import EditorDialog

        dialog = EditorDialog(self._services, self._position_to_edit())
        dialog.edited.connect(self._keep_draft)
        dialog.chose.connect(self._practise)
        self._services.dialogs.open(dialog)

    def _position_to_edit(self) -> Position:
        """Never the present position of a game that counts, for the editor's verdict on it would be a free hint."""
        session = of_game(PEGS, self._play.session)
        if session is None:
            return self._draft or catalogue.puzzle_of(PEGS.presets()[0]).position
        if session.practice and not self._play.studying:
            over = session.outcome.recorded
            return session.opening if over and names.is_own_position(session.game_id) else session.state
        return self._draft or session.opening

    def _keep_draft(self, position: Position) -> None:
        self._draft = position

    def _practise(self, position: Position) -> None:
        from patience.games.pegs.formats.pictures import write_picture

        own = game_id(position.shape.id, write_picture(position))
        self._play.switcher.begin(Session(GAMES[PEGS.id], own, practice=True))
