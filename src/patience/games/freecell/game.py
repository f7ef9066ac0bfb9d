"""FreeCell as the engine sees it."""

from patience.engine.rules import Outcome, Score
from patience.games.freecell import deals, notation, rules
from patience.games.freecell.position import Move, Position


def deal_number(start: str) -> int | None:
    """A game starts from a deal number, or from the text of a board."""
    return int(start) if start.isdecimal() and len(start) <= len(str(deals.LAST_DEAL)) else None


class FreeCell:
    game = "freecell"
    giving_up_loses = True

    def start(self, start: str) -> Position:
        if "\n" not in start:
            return deals.deal(deals.parse_deal(start))
        from patience.games.freecell.boardfile import read_board

        return read_board(start)

    def slot(self, start: str) -> str:
        return self.game

    def legal_moves(self, state: Position) -> list[Move]:
        return list(rules.legal_moves(state))

    def apply(self, state: Position, move: Move) -> Position:
        return rules.apply(state, move)

    def automatic_moves(self, state: Position) -> list[Move]:
        return rules.automatic_moves(state)

    def finishing_moves(self, state: Position) -> list[Move]:
        return rules.finishing_moves(state) if rules.can_finish(state) else []

    def continues(self, previous: Move, move: Move) -> bool:
        return False

    def outcome(self, state: Position) -> Outcome:
        if not state.cards_left:
            return Outcome.WON
        return Outcome.PLAYING if None in state.cells or any(rules.legal_moves(state)) else Outcome.STUCK

    def score(self, state: Position) -> Score:
        return Score(won=not state.cards_left, left=state.cards_left)

    def format_move(self, state: Position, move: Move) -> str:
        return notation.format_move(state, move)

    def parse_move(self, state: Position, text: str) -> Move:
        return notation.parse_move(state, text)


FREECELL = FreeCell()
