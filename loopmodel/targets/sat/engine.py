"""One interface over SAT solvers, and the wrappers that give every solver all of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from struct import iter_unpack

import numpy as np

from loopmodel.model import TRUE, Assignment, Literals
from loopmodel.targets.backend import OverBudgetError


class Engine(ABC):
    """An incremental SAT solver. Assignments need not have variables beyond those it began with."""

    # The solver now at work, where the settings leave that open.
    chosen_solver: str | None = None
    # If not, `solve` always runs to the end.
    takes_budgets = False

    @property
    def conflicts(self) -> int:
        """In all calls so far, as far as the solver counts them."""
        return 0

    def load(self, blocks: Sequence[Literals]) -> None:
        for block in blocks:
            # This makes one clause at a time, where `tolist` would make all their integers at once.
            self.add(iter_unpack(f"{block.shape[1]}q", np.ascontiguousarray(block, np.int64).data))

    @abstractmethod
    def add(self, clauses: Iterable[Sequence[int]]) -> None: ...

    @abstractmethod
    def solve(self, assumptions: Sequence[int], conflicts: int | None = None) -> Assignment | None:
        """None means proved unsatisfiable. A solver that gives up or fails must raise.

        After about so many `conflicts` in this call it raises OverBudgetError.
        It can then be asked again.
        """

    @abstractmethod
    def core(self) -> list[int]:
        """Assumptions of the last call, which gave None, that cannot hold together."""

    def prefer(self, literals: Sequence[int]) -> None:  # noqa: B027
        """Try these literals first, if the solver can be told so."""

    def close(self) -> None:  # noqa: B027
        """Free the solver."""


class Restarting(Engine):
    """Keeps the formula, and starts a solver that is not incremental afresh for each round."""

    def __init__(self, start: Callable[[], Engine]) -> None:
        self._start = start
        self._blocks: list[Literals] = []
        self._clauses: list[Sequence[int]] = []
        self._assumed: list[int] = []

    def load(self, blocks: Sequence[Literals]) -> None:
        self._blocks += blocks

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        self._clauses += clauses

    def core(self) -> list[int]:
        return self._assumed

    def solve(self, assumptions: Sequence[int], conflicts: int | None = None) -> Assignment | None:
        self._assumed = list(assumptions)
        with closing(self._start()) as engine:
            engine.load(self._blocks)
            engine.add([*self._clauses, *([literal] for literal in assumptions)])
            return engine.solve(())


def random_renaming(variable_count: int, random: "np.random.Generator") -> Literals:
    """A new name for each literal. The constants keep theirs, as engines rely on them."""
    renamed = np.append(TRUE, random.permutation(variable_count - 1) + 2)
    return np.concatenate(((0,), renamed, -renamed[::-1]))


class Escalating(Engine):
    """Begins with one solver, and moves the formula to another after so many conflicts in all."""

    takes_budgets = True

    def __init__(self, first: Engine, conflicts: int, start_second: Callable[[], Engine]) -> None:
        self._engine, self._start_second = first, start_second
        self.chosen_solver = first.chosen_solver
        self._first_budget, self._earlier_conflicts = conflicts, 0
        self._preferred: Sequence[int] = ()
        # What the second solver would have to be told; None once it has been.
        self._history: list[Callable[[Engine], None]] | None = []

    def load(self, blocks: Sequence[Literals]) -> None:
        self._tell(lambda engine: engine.load(blocks))

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        listed = list(clauses)
        self._tell(lambda engine: engine.add(listed))

    def prefer(self, literals: Sequence[int]) -> None:
        self._preferred = literals
        self._engine.prefer(literals)

    @property
    def conflicts(self) -> int:
        return self._earlier_conflicts + self._engine.conflicts

    def solve(self, assumptions: Sequence[int], conflicts: int | None = None) -> Assignment | None:
        if self._history is not None:
            left = max(self._first_budget - self.conflicts, 0)
            if conflicts is not None and conflicts < left:
                return self._engine.solve(assumptions, conflicts)
            if left:
                with suppress(OverBudgetError):
                    return self._engine.solve(assumptions, left)
            self._escalate()
            conflicts = conflicts and max(conflicts - left, 1)
        return self._engine.solve(assumptions, conflicts)

    def core(self) -> list[int]:
        return self._engine.core()

    def close(self) -> None:
        self._engine.close()

    def _tell(self, step: Callable[[Engine], None]) -> None:
        step(self._engine)
        if self._history is not None:
            self._history.append(step)

    def _escalate(self) -> None:
        self._earlier_conflicts = self._engine.conflicts
        self._engine.close()
        self._engine = self._start_second()
        self.chosen_solver = self._engine.chosen_solver
        for step in self._history or ():
            step(self._engine)
        self._history = None
        if self._preferred:
            self._engine.prefer(self._preferred)


class Shuffled(Engine):
    """Renames the variables and reorders the clauses, since most solvers take no seed."""

    def __init__(self, engine: Engine, variable_count: int, seed: int) -> None:
        self._engine, self.takes_budgets = engine, engine.takes_budgets
        self._assumed: Sequence[int] = ()
        self._random = np.random.default_rng(seed)
        self._renamed = random_renaming(variable_count, self._random)

    def load(self, blocks: Sequence[Literals]) -> None:
        order = self._random.permutation(len(blocks))
        self._engine.load([self._random.permutation(self._new_names(blocks[at])) for at in order])

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        self._engine.add(map(self._rename, clauses))

    @property
    def conflicts(self) -> int:
        return self._engine.conflicts

    def core(self) -> list[int]:
        renamed = set(self._engine.core())
        pairs = zip(self._assumed, self._rename(self._assumed), strict=True)
        return [literal for literal, new_name in pairs if new_name in renamed]

    def solve(self, assumptions: Sequence[int], conflicts: int | None = None) -> Assignment | None:
        self._assumed = assumptions
        assignment = self._engine.solve(self._rename(assumptions), conflicts)
        self.chosen_solver = self._engine.chosen_solver
        return None if assignment is None else assignment[self._renamed]

    def prefer(self, literals: Sequence[int]) -> None:
        self._engine.prefer(self._rename(literals))

    def close(self) -> None:
        self._engine.close()

    def _rename(self, literals: Sequence[int]) -> list[int]:
        renamed: list[int] = self._new_names(np.array(literals, dtype=np.int64)).tolist()
        return renamed

    def _new_names(self, literals: Literals) -> Literals:
        """Later variables keep their names."""
        is_later = np.abs(literals) > len(self._renamed) // 2
        return np.where(is_later, literals, self._renamed.take(literals, mode="wrap"))
