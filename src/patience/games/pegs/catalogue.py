"""Everything that can be played, by name. A file is read when it is first needed."""

import datetime
import json
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache

from patience.assets import resource
from patience.engine.errors import BadInput, in_file, phrase, quoted
from patience.games.pegs import levels, notation, problems
from patience.games.pegs.puzzle import Puzzle, parse_puzzle, parse_shape, text_field, translated_field
from patience.games.pegs.shape import Hole, Shape

DAILY = "daily"
_BOARDS, _COURSE = "boards", "course"


class Category(Enum):
    """What a `GameId.params` names."""

    BOARD = auto()  # "english". With a deal, the player's own position on that board.
    FIGURE = auto()  # "cross"
    PROBLEM = auto()  # "english:c1:f4"
    LEVEL = auto()  # "hard", with a deal such as "17".
    DAILY = auto()  # "daily", with a deal such as "2026-12-25".

    @property
    def full_board(self) -> bool:
        """Whether a finish earns a grade. Anything else is solved or not."""
        return self in (Category.BOARD, Category.PROBLEM)


def category_of(params: str) -> Category:
    """Raises BadInput."""
    if params in levels.LEVELS:
        return Category.LEVEL
    if params == DAILY:
        return Category.DAILY
    if params in _ids(_BOARDS):
        return Category.BOARD
    if params in _ids(_COURSE):
        return Category.FIGURE
    _parse_problem(params)
    return Category.PROBLEM


def puzzle_of(params: str, deal: str = "") -> Puzzle:
    """Anything but the player's own position. Raises BadInput."""
    category = category_of(params)
    if category is Category.LEVEL:
        return numbered(params, levels.parse_number(deal))
    if category is Category.DAILY:
        return daily(levels.parse_day(deal))
    if deal:
        raise BadInput(phrase("“{name}” has no numbered puzzles."), name=params)
    if category is Category.PROBLEM:
        return _parse_problem(params)
    return board(params) if category is Category.BOARD else _figure(params)


def shape_of(params: str) -> Shape:
    """Raises BadInput."""
    if category_of(params) in (Category.LEVEL, Category.DAILY):
        return board(levels.BOARD).shape
    return puzzle_of(params).shape


def normal_params(params: str) -> str:
    """The spelling that saves and statistics go by: "english:D4:d4" is "english". Raises BadInput."""
    return _parse_problem(params).id if category_of(params) is Category.PROBLEM else params


def board_ids() -> tuple[str, ...]:
    return _in_order(_BOARDS)


def figure_ids() -> tuple[str, ...]:
    """Easiest first."""
    return _in_order(_COURSE)


def boards() -> dict[str, Puzzle]:
    return {board_id: board(board_id) for board_id in board_ids()}


def board_titles() -> dict[str, Mapping[str, str]]:
    """Without the cost of building each board."""
    return {board_id: translated_field(_read(_BOARDS, board_id), "title") for board_id in board_ids()}


def course() -> dict[str, Puzzle]:
    return {figure_id: _figure(figure_id) for figure_id in figure_ids()}


@cache
def board(board_id: str) -> Puzzle:
    """The board with its own start and goal. Raises BadInput."""
    if board_id not in _ids(_BOARDS):
        raise _no_such_board(board_id)
    data = _read(_BOARDS, board_id)
    try:
        return parse_puzzle(board_id, parse_shape(board_id, data), data)
    except BadInput as cause:
        raise in_file(f"{board_id}.json", cause) from None


def board_with(shape: Shape) -> Puzzle | None:
    """None if the shape is not one of ours."""
    if shape.id in _ids(_BOARDS) and board(shape.id).shape == shape:
        return board(shape.id)
    return None


def problem(shape: Shape, start: Hole, goal: Hole) -> Puzzle:
    """A full board but for `start`, whether or not it can be solved. Its id is its params."""
    own = board(shape.id)
    pegs = shape.full ^ 1 << start
    if (pegs, goal) == (own.pegs, own.goal):
        return own
    params = f"{shape.id}:{shape.names[start]}:{shape.names[goal]}"
    line, proven = problems.shortest_known(shape, start, goal)
    return Puzzle(params, shape, pegs, goal, notation.count_moves(line) or None, proven, line)


def numbered(level: str, number: int) -> Puzzle:
    entry = levels.entry(level, number)
    shape = board(levels.BOARD).shape
    return Puzzle(f"{level}:{number}", shape, entry.pegs, entry.goal, entry.fewest_moves, proven=True)


def daily(day: datetime.date) -> Puzzle:
    """One of the numbered puzzles, under its own id."""
    return numbered(*levels.of_day(day))


@cache
def _figure(figure_id: str) -> Puzzle:
    data = _read(_COURSE, figure_id)
    try:
        return parse_puzzle(figure_id, board(text_field(data, "board")).shape, data)
    except BadInput as cause:
        raise in_file(f"{figure_id}.json", cause) from None


def _parse_problem(params: str) -> Puzzle:
    board_id, *holes = params.split(":")
    shape = board(board_id).shape
    if len(holes) != 2:
        text = phrase("“{text}” is not a problem. Give the board, the start and the goal, as in english:c1:f4.")
        raise BadInput(text, text=quoted(params))
    return problem(shape, notation.parse_hole(shape, holes[0]), notation.parse_hole(shape, holes[1]))


def _no_such_board(name: str) -> BadInput:
    known = ", ".join([*board_ids(), *figure_ids()])
    return BadInput(phrase("There is no board “{name}”. The boards are: {known}."), name=quoted(name), known=known)


@cache
def _ids(folder: str) -> frozenset[str]:
    return frozenset(path.stem for path in resource(folder).iterdir() if path.suffix == ".json")


@cache
def _in_order(folder: str) -> tuple[str, ...]:
    def rank(name: str) -> tuple[float, str]:
        order = _read(folder, name).get("order")
        return order if isinstance(order, int) else float("inf"), name

    return tuple(sorted(_ids(folder), key=rank))


@cache
def _read(folder: str, name: str) -> Mapping[str, object]:
    try:
        data = json.loads(resource(folder, f"{name}.json").read_bytes())
    except (OSError, ValueError):
        data = None
    if not isinstance(data, dict):
        raise in_file(f"{name}.json", BadInput(phrase("This file does not describe a board.")))
    return data
