"""What is asked of a model that has been loaded into one SAT solver or several."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Self

from loopmodel.model import Assignment, Exclusion, Model


class IncrementalSearch(ABC):
    """It can be asked many questions, and keeps what it learns from one to the next."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def solve(
        self, assumptions: Sequence[int] = (), phases: Sequence[int] = ()
    ) -> Assignment | None:
        """A solution of the whole model in which the assumptions hold, or None if none exists.

        The `phases` are advice: literals to try first, in each round anew.
        """

    @abstractmethod
    def core(self) -> list[int]:
        """Those of the assumptions that the last None rests on, and perhaps more of them."""

    @abstractmethod
    def add_clause(self, clause: list[int]) -> None:
        """One on the model's own variables."""

    @abstractmethod
    def prefer(self, literals: Sequence[int]) -> None:
        """Try these literals first."""

    @abstractmethod
    def close(self) -> None:
        """Free the solvers."""

    def assignments(self) -> Iterator[Assignment]:
        """Every solution, once for each value of the answer variables."""
        exclusion = None
        while (assignment := self.solve()) is not None:
            yield assignment
            exclusion = exclusion or Exclusion(self._model)
            self.add_clause(exclusion.clause(assignment))
