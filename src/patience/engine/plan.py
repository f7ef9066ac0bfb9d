"""The one remembered line that hints follow, so that they never go round in a circle."""

from collections.abc import Sequence
from typing import Generic

from patience.engine.rules import M, Rules, S
from patience.engine.search import Verdict


class Plan(Generic[S, M]):
    def __init__(self, rules: Rules[S, M], state: S, line: Sequence[M], verdict: Verdict) -> None:
        self.verdict = verdict
        self._next: dict[S, M] = {}
        for move in line:
            self._next[state] = move
            state = rules.apply(state, move)

    def move_from(self, state: S) -> M | None:
        return self._next.get(state)
