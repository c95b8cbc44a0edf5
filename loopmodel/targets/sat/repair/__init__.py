"""Repair by windows: a few variables are solved afresh while all the others are held.

So repair only ever finds solutions, and proves nothing. It takes turns with a search of the whole
model, whose cuts converge where the clues are tight, and diverge where they leave room to spare.
"""

from collections.abc import Callable, Sequence
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from loopmodel.model import Assignment, Literals, Model

if TYPE_CHECKING:
    from loopmodel.targets.sat.repair.clause_index import ClauseIndex
    from loopmodel.targets.sat.repair.mending import Mender

# What statistics call the search, where a window gave the solution.
REPAIR = "repair"
# Tight clues leave a solver little to decide. So repair's turn comes when rounds that made no
# progress have taken this many decisions, where a round itself counts as a few.
_PATIENCE, _DECISIONS_FOR_A_ROUND = 4_000, 30
# What it costs, for each literal, to prepare the first turn.
_DECISIONS_TO_PREPARE = 1
# The effort that failed windows may take in a first turn.
_ALLOWANCE = 20_000
# Each variation sorts the added clauses anew, so they may have only so many literals a variable.
_MOST_ADDED_TO_VARY = 20
# Patience and allowance grow by this factor with each turn that leaves no fewer flaws than the
# best one did, and after so many such turns in a row the search starts again elsewhere.
_GROWTH, _FRUITLESS_TURNS = 1.5, 3


class Repair:
    """Watches a search's wrong answers, and mends the best of them when the search stalls.

    `clauses` gives those of the lowered model. Nothing is prepared before the first window, so a
    search that never stalls pays nothing.
    """

    def __init__(self, model: Model, clauses: Callable[[], Sequence[Literals]], seed: int) -> None:
        self._model, self._clauses, self._seed = model, clauses, seed
        self._mender: Mender | None = None
        self._added: list[Sequence[int]] = []
        self._added_arrays: list[Literals] = []
        self.begin(())

    @property
    def effort(self) -> int:
        return self._mender.effort if self._mender else 0

    def add_clause(self, clause: Sequence[int]) -> None:
        """One that the model lacks. Cuts must stay out, since they forbid pieces that are held."""
        self._added.append(clause)

    def begin(self, assumptions: Sequence[int]) -> None:
        """Take up a new question."""
        self._assumptions = assumptions
        self._fewest_cuts, self._stalled = inf, 0
        self._fewest_flaws, self._fruitless_turns, self._restarts = inf, 0, 0

    def is_due(self, assignment: Assignment, cut_count: int, decisions: int) -> bool:
        """Take note of a round. One that needs fewer cuts than any before it is progress."""
        if cut_count >= self._fewest_cuts:
            self._stalled += decisions + _DECISIONS_FOR_A_ROUND
        if cut_count <= self._fewest_cuts:
            self.best, self._fewest_cuts = assignment, cut_count
        patience = _PATIENCE * _GROWTH ** (self._fruitless_turns + self._restarts)
        preparation = 0 if self._mender else _DECISIONS_TO_PREPARE * len(assignment)
        return self._stalled >= max(patience, preparation)

    def take_turn(self, start: Assignment) -> Assignment:
        """That assignment, usually the `best` since the last turn, mended as far as it would go."""
        (mender, extra), assignment = self._prepared(start), start.copy()
        if self._fewest_flaws == inf:
            mender.forget_failures()
        flaws = mender.mend(assignment, extra, self._allowance)
        self._fruitless_turns = 0 if flaws < self._fewest_flaws else self._fruitless_turns + 1
        self._fewest_flaws = min(self._fewest_flaws, flaws)
        self._fewest_cuts, self._stalled = inf, 0
        return assignment

    def gives_up(self) -> bool:
        """Whether to start again from somewhere else, since the last flaws will not go."""
        if self._fruitless_turns < _FRUITLESS_TURNS + self._restarts:
            return False
        self._fewest_flaws, self._fruitless_turns, self._restarts = inf, 0, self._restarts + 1
        return True

    def varied(self, solution: Assignment) -> Assignment | None:
        """An answer to the present question that is close to a solution of an earlier one."""
        if sum(map(len, self._added)) > _MOST_ADDED_TO_VARY * (len(solution) // 2):
            return None
        (mender, extra), assignment = self._prepared(solution), solution.copy()
        return assignment if mender.vary(assignment, extra, self._allowance) else None

    @property
    def _allowance(self) -> float:
        return _ALLOWANCE * _GROWTH**self._fruitless_turns

    def _prepared(self, assignment: Assignment) -> "tuple[Mender, ClauseIndex]":
        """The mender, and the clauses and assumptions that it must keep besides the model's."""
        from loopmodel.targets.sat.repair.clause_index import ClauseIndex
        from loopmodel.targets.sat.repair.mending import Mender

        variable_count, arrays = len(assignment) // 2, self._added_arrays
        if self._mender is None:
            constraints = self._model.graph_constraints
            self._mender = Mender(constraints, self._clauses(), variable_count, self._seed)
        arrays += (np.array(clause, dtype=np.int64) for clause in self._added[len(arrays) :])
        assumed = np.array(self._assumptions, dtype=np.int64)
        lengths = np.append(np.fromiter(map(len, arrays), np.int64), np.ones_like(assumed))
        extra = ClauseIndex(np.concatenate((*arrays, assumed)), lengths, variable_count)
        return self._mender, extra
