"""A solver in a process of its own, where Ctrl-C cannot reach it.

PySAT answers Ctrl-C by jumping out of the solver wherever it is. Now and then that is inside
`malloc`, which leaves the whole interpreter locked or its memory corrupt.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from operator import methodcaller

from loopmodel.isolation import isolated
from loopmodel.model import Assignment, Literals
from loopmodel.targets.sat.engine import Engine

Call = Callable[[Engine], Assignment | None]
Reply = tuple[Assignment | None, str | None]


class ForkedEngine(Engine):
    def __init__(self, start: Callable[[], Engine]) -> None:
        self._child = isolated(lambda notify: _obey(start()))
        # Clauses and phases travel with the next question, to save a trip.
        self._waiting: list[Call] = []
        _, self.chosen_solver = next(self._child)

    def load(self, blocks: Sequence[Literals]) -> None:
        self._ask(methodcaller("load", blocks))

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        self._waiting.append(methodcaller("add", list(clauses)))

    def prefer(self, literals: Sequence[int]) -> None:
        self._waiting.append(methodcaller("prefer", literals))

    def solve(self, assumptions: Sequence[int]) -> Assignment | None:
        return self._ask(methodcaller("solve", assumptions))

    def close(self) -> None:
        self._child.close()

    def _ask(self, question: Call) -> Assignment | None:
        calls, self._waiting = [*self._waiting, question], []
        answer, self.chosen_solver = self._child.send(calls)
        return answer


def _obey(engine: Engine) -> Generator[Reply, list[Call], None]:
    answer = None
    while True:
        for call in (yield answer, engine.chosen_solver):
            answer = call(engine)
