"""Forty Thieves: two decks, ten columns built down in suit, one pass through the stock, and no solver."""

import random
from enum import Enum

from patience.engine.errors import IllegalMove
from patience.engine.formats import Formats
from patience.engine.game import Policy
from patience.engine.ids import GameId
from patience.engine.rules import Outcome, Standing
from patience.engine.stats import Record
from patience.engine.stats_format import StatsFormat
from patience.games.cards.deck import DECK, card_of
from patience.games.cards.gestures import CardGestures
from patience.games.cards.piles import Move, Pile, Role
from patience.games.cards.shuffle import parse_deal
from patience.storage.settings import Setting
from patience.ui.cards.bar import CardBar
from patience.ui.cards.dealer import Dealer
from patience.ui.cards.game_ui import CardUi
from patience.ui.cards.statistics import CardStatistics
from patience.ui.cards.words import CardWords
from patience.ui.core.game_bar import Figure
from patience.ui.core.game_ui import GameEntry

# A position is a tuple of piles, each a tuple of cards with the exposed one last.
STOCK, WASTE, HOMES, COLUMNS = 0, 1, range(2, 10), range(10, 20)
TURN = Move(STOCK, WASTE)
Reason = Enum("Reason", {"NO_FIT": "That card does not fit there.", "NO_MOVE": "There is no such move."})


def takes(state, target, card):
    if target in HOMES:
        return card == card_of(len(state[target]) + 1, HOMES.index(target) % 4)
    return target in COLUMNS and (not state[target] or state[target][-1] == card + 4)


class Rules:
    def opening(self, deal):
        cards = sorted([*DECK, *DECK], reverse=True)
        if parse_deal(deal) != 1:  # Deal 1 is in order, and wins itself.
            random.Random(deal).shuffle(cards)
        return (tuple(cards[:64]), *[()] * 9, *(tuple(cards[64 + column :: 10]) for column in range(10)))

    def legal_moves(self, state):
        sources = [pile for pile in (WASTE, *COLUMNS) if state[pile]]
        moves = [Move(pile, to) for to in (*HOMES, *COLUMNS) for pile in sources if takes(state, to, state[pile][-1])]
        return moves + [TURN] * bool(state[STOCK])

    def apply(self, state, move):
        if move not in self.legal_moves(state):
            raise IllegalMove(Reason.NO_FIT)
        piles = list(state)
        piles[move.target] += piles[move.source][-1:]
        piles[move.source] = piles[move.source][:-1]
        return tuple(piles)

    def automatic_moves(self, state):
        moves = []
        while homeward := [move for move in self.legal_moves(state) if move.target in HOMES]:
            moves.append(homeward[0])
            state = self.apply(state, homeward[0])
        return moves

    def standing(self, state):
        left = 104 - sum(len(state[home]) for home in HOMES)
        return Standing(won=not left, left=left)

    def outcome(self, state):
        if self.standing(state).won:
            return Outcome.WON
        return Outcome.PLAYING if self.legal_moves(state) else Outcome.STUCK

    def format_move(self, state, move):
        return f"{move.source}-{move.target}"

    def parse_move(self, state, text):
        return Move(*map(int, text.split("-")))

    def finishing_moves(self, state):
        return []

    def continues(self, previous, move):
        return False

    def scores(self, move):
        return move.target not in HOMES

    def only_shuffles(self, state):
        return False

    def canonical_key(self, state):
        return state


class Thieves:
    id = "thieves"
    policy = Policy(
        leaving_loses=True, restart_undoable=False, has_par=False, records=frozenset({Record.TIME}), has_solver=False
    )

    def presets(self):
        return ["forty"]

    def rules(self, params):
        return Rules()

    def quick_deal(self, params, rng, budget=None):
        return str(rng.randint(2, 32000))

    new_deal = quick_deal

    def formats(self):
        return Formats()

    def stats_format(self):
        return StatsFormat(self.id)

    def solver(self, params=None):
        return None

    teacher = search_is_compiled = solver


class Gestures(CardGestures):
    def piles(self, state):
        piles = {STOCK: Pile(Role.STOCK, 0, face_down=len(state[STOCK]))}
        for role, indexes in ((Role.WASTE, [WASTE]), (Role.HOME, HOMES), (Role.COLUMN, COLUMNS)):
            for number, index in enumerate(indexes):
                piles[index] = Pile(role, number, state[index], run=int(role is not Role.HOME and bool(state[index])))
        return piles

    def move(self, state, source, target, cards):
        return self._first(state, source, cards, HOMES if target in HOMES else [target])

    def click(self, state, source, cards):
        return self._first(state, source, cards, range(20))

    def all_home(self, state):
        return Rules().automatic_moves(state)

    def _first(self, state, source, cards, targets):
        for move in Rules().legal_moves(state):
            if move.source == source and move.target in targets and cards in (None, 1):
                return move
        raise IllegalMove(Reason.NO_MOVE)


class ThievesDealer(Dealer):
    def ways(self):
        return [self.any_way()]

    def daily_id(self, params, day):
        return GameId(Thieves.id, params, str(day.toordinal()))


class Bar(CardBar):
    def figure(self, session):
        return Figure(str(len(session.state[STOCK])), "Stock")


class Words(CardWords):
    def variant_name(self, session):
        return "Forty Thieves"


class Ui(CardUi):
    bar_class = Bar

    def __init__(self, services):
        super().__init__(services, Gestures(), ThievesDealer(services, Thieves.id, Setting("thieves_way", "any")))
        self.words = Words(services, self.gestures, self.dealer)

    def statistics(self):
        return CardStatistics(self.services.play.store.history, Thieves.id, {"forty": "Forty Thieves"})


ENTRY = GameEntry(Thieves.id, "Forty Thieves", "cards", Ui)
