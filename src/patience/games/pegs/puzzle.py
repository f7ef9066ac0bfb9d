"""What a player sets out to solve, and the parser of the files that describe boards and figures."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from patience.engine.errors import BadInput, IllegalMove, phrase, quoted
from patience.games.pegs import notation, rules
from patience.games.pegs.rules import Position
from patience.games.pegs.shape import DIRECTIONS, Hole, Jump, Place, Shape, bits_of

LONGEST_SIDE = 26  # Files are named by one letter.
_NO_TEXT: Mapping[str, str] = MappingProxyType({})


class Puzzle(NamedTuple):
    """A board as it starts, a course figure, a problem or a numbered puzzle."""

    id: str  # "english", "cross", "english:c1:f4", "hard:17".
    shape: Shape
    pegs: int
    goal: Hole
    fewest_moves: int | None = None  # In the shortest known solution.
    proven: bool = False  # That no solution is shorter.
    shortest: tuple[Jump, ...] = ()  # That solution, if it is on file.
    title: Mapping[str, str] = _NO_TEXT  # By language. Only boards and figures have one.
    lesson: Mapping[str, str] = _NO_TEXT  # What a figure teaches.

    def __hash__(self) -> int:
        return hash((self.id, self.position))

    @property
    def position(self) -> Position:
        return Position(self.shape, self.pegs, self.goal)


def parse_shape(shape_id: str, data: Mapping[str, object]) -> Shape:
    """Raises BadInput."""
    lattice = data.get("lattice", "square")
    if not isinstance(lattice, str) or lattice not in DIRECTIONS:
        raise _bad_field("lattice")
    shape = Shape(shape_id, translated_field(data, "title"), lattice, _marks(data))
    if not shape.jumps:
        raise BadInput(phrase("This board has no three holes in a line."))
    return shape


def parse_puzzle(puzzle_id: str, shape: Shape, data: Mapping[str, object]) -> Puzzle:
    """Raises BadInput."""
    marks = _marks(data)
    if tuple(marks) != shape.places:
        raise BadInput(phrase("The rows do not fit the board “{name}”."), name=shape.id)
    pegs = bits_of(shape.hole_at[place] for place, mark in marks.items() if mark == "o")
    position = checked_position(shape, pegs, notation.parse_hole(shape, text_field(data, "goal")))

    shortest = _solution(position, text_field(data, "shortest")) if "shortest" in data else ()
    proven = data.get("proven", False)
    if not isinstance(proven, bool) or (proven and not shortest):
        raise _bad_field("proven")
    fewest_moves = notation.count_moves(shortest) or None
    title = translated_field(data, "title")
    lesson = translated_field(data, "lesson") if "lesson" in data else _NO_TEXT
    return Puzzle(puzzle_id, shape, pegs, position.goal, fewest_moves, proven, shortest, title, lesson)


def checked_position(shape: Shape, pegs: int, goal: Hole) -> Position:
    """A position to start a game from. Raises BadInput."""
    if not pegs:
        raise BadInput(phrase("There are no pegs on this board."))
    if pegs == shape.full:
        raise BadInput(phrase("There is no empty hole on this board."))
    return Position(shape, pegs, goal)


def text_field(data: Mapping[str, object], name: str) -> str:
    value = data.get(name)
    if not isinstance(value, str):
        raise _bad_field(name)
    return value


def _bad_field(name: str) -> BadInput:
    return BadInput(phrase("The field “{name}” is missing or wrong."), name=name)


def translated_field(data: Mapping[str, object], name: str) -> Mapping[str, str]:
    texts = data.get(name)
    if not isinstance(texts, dict) or "en" not in texts or not all(isinstance(text, str) for text in texts.values()):
        raise _bad_field(name)
    return texts


def _marks(data: Mapping[str, object]) -> dict[Place, str]:
    """Each hole, row by row: "o" with a peg and "." without."""
    rows = data.get("rows")
    if not isinstance(rows, list) or not rows or not all(isinstance(row, str) for row in rows):
        raise _bad_field("rows")
    if len(rows) > LONGEST_SIDE or max(map(len, rows)) > LONGEST_SIDE:
        raise BadInput(phrase("A board may be at most {size} by {size} holes."), size=LONGEST_SIDE)
    marks = {}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark in "o.":
                marks[x, y] = mark
            elif mark != " ":
                text = phrase("Row {row} has “{mark}”, which is neither a peg nor a hole.")
                raise BadInput(text, row=y + 1, mark=quoted(mark))
    return marks


def _solution(position: Position, text: str) -> tuple[Jump, ...]:
    try:
        line = notation.parse_line(position.shape, text)
        solved = rules.played(position, line).solved
    except IllegalMove:
        solved = False
    if not solved:
        raise BadInput(phrase("The solution does not end with one peg in the goal."))
    return line
