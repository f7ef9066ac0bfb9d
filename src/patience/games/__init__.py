"""The registry of games. Each is imported when it is first asked for, since a launch shows only one."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache

from patience.engine.game import SomeGame, some_game


@cache
def _freecell() -> SomeGame:
    from patience.games.freecell.game import FREECELL

    return some_game(FREECELL)


@cache
def _pegs() -> SomeGame:
    from patience.games.pegs.game import PEGS

    return some_game(PEGS)


@cache
def _klondike() -> SomeGame:
    from patience.games.klondike.game import KLONDIKE

    return some_game(KLONDIKE)


# By each game's id. The first is the one that a new player sees.
LOADERS: dict[str, Callable[[], SomeGame]] = {"freecell": _freecell, "pegs": _pegs, "klondike": _klondike}


class _Games(Mapping[str, SomeGame]):
    def __getitem__(self, name: str) -> SomeGame:
        return LOADERS[name]()

    def __iter__(self) -> Iterator[str]:
        return iter(LOADERS)

    def __len__(self) -> int:
        return len(LOADERS)


GAMES: Mapping[str, SomeGame] = _Games()
