"""patience show: print positions."""

import argparse
import json
from typing import Any

from patience.cli.sources import Game, Games
from patience.games.freecell.cards import SUITS, card_code
from patience.games.freecell.game import deal_number
from patience.games.paste import position_text


def run(options: argparse.Namespace) -> int:
    for index, game in enumerate(Games(options)):
        if options.json:
            print(json.dumps(identity(game) | _position(game) | clock(game)))
        else:
            print("\n" * (index > 0) + position_text(game.session), end="")
    return 0


def identity(game: Game) -> dict[str, Any]:
    session = game.session
    if session.rules.game == "freecell":
        return {"game": "freecell", "deal": deal_number(session.start)}
    return {"game": "pegs", "board": session.start}


def clock(game: Game) -> dict[str, Any]:
    return {"elapsed": game.session.clock.read()} if game.saved else {}


def _position(game: Game) -> dict[str, Any]:
    session, state = game.session, game.session.state
    score = session.rules.score(state)
    if session.rules.game == "freecell":
        return {
            "cells": [None if card is None else card_code(card) for card in state.cells],
            "homes": dict(zip(SUITS, state.homes, strict=True)),
            "columns": [list(map(card_code, column)) for column in state.columns],
            "moves": session.moves,
            "won": score.won,
        }
    return {
        "pegs": [state.board.names[hole] for hole in state.peg_holes],
        "jumps": session.at,
        "moves": session.moves,
        "grade": score.grade,
    }
