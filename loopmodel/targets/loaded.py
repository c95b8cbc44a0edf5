"""A model that stays loaded, and is asked again under assumptions."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

import numpy as np

from loopmodel.model import Assignment, Model


class Loaded(Protocol):
    def additions(self) -> Model:
        """Where to define literals for the questions up to the next call of this."""

    def solve(self, assumptions: Sequence[int]) -> Assignment | None:
        """None means that it is proved that there is no solution in which they hold."""

    def core(self) -> list[int]:
        """Assumptions that the last None rests on."""

    def close(self) -> None: ...


class Reloading:
    """For a solver that cannot be asked again: each question is a model of its own."""

    def __init__(self, model: Model, search: Callable[[Model], Iterator[Assignment]]) -> None:
        self._model, self._extended, self._search = model, model, search
        self._assumed: list[int] = []

    def additions(self) -> Model:
        self._extended = self._model.copy()
        return self._extended

    def solve(self, assumptions: Sequence[int]) -> Assignment | None:
        question, self._assumed = self._extended.copy(), list(assumptions)
        question.clause(np.array(assumptions, dtype=np.int64))
        return next(self._search(question), None)

    def core(self) -> list[int]:
        return self._assumed

    def close(self) -> None:
        """Nothing is kept."""
