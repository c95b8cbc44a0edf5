"""Repair by windows: a few variables are solved afresh while all the others are held.

So repair only ever finds solutions, and proves nothing. It takes turns with a search of the whole
model, whose cuts converge where the clues are tight, and diverge where they leave room to spare.
"""

from collections.abc import Callable, Sequence
from functools import cached_property
from math import inf
from typing import TYPE_CHECKING

import numpy as np

from loopmodel.model import Assignment, Literals, Model

if TYPE_CHECKING:
    from loopmodel.targets.sat.repair.clause_index import ClauseIndex
    from loopmodel.targets.sat.repair.mending import Mender

# Tight clues leave a solver little to decide. So repair's turn comes when rounds that made no
# progress have taken this many decisions, where a round itself counts as a few.
_PATIENCE, _DECISIONS_FOR_A_ROUND = 4_000, 30
# The effort that failed windows may take in a first turn, and in varying a solution.
_ALLOWANCE, _ALLOWANCE_TO_VARY = 20_000, 10_000
# Patience and allowance grow by this factor with each turn.
_GROWTH = 1.5


class Repair:
    """Watches a search's wrong answers, and mends the best of them when the search stalls.

    `clauses` gives those of the lowered model, which has that many variables. Nothing is prepared
    before the first window, so a search that never stalls pays nothing.
    """

    def __init__(
        self,
        model: Model,
        clauses: Callable[[], Sequence[Literals]],
        variable_count: int,
        seed: int,
    ) -> None:
        self._model, self._clauses = model, clauses
        self._variable_count, self._seed = variable_count, seed
        self._added: list[Sequence[int]] = []
        self._added_arrays: list[Literals] = []
        self.effort = 0
        self.begin(())

    def add_clause(self, clause: Sequence[int]) -> None:
        """One that the model lacks. Cuts must stay out, since they forbid pieces that are held."""
        self._added.append(clause)

    def begin(self, assumptions: Sequence[int]) -> None:
        """Take up a new question."""
        self._assumptions = assumptions
        self._turns, self._fewest_cuts, self._stalled = 0, inf, 0

    def is_due(self, assignment: Assignment, cut_count: int, decisions: int) -> bool:
        """Take note of a round. One that needs fewer cuts than any before it is progress."""
        if cut_count >= self._fewest_cuts:
            self._stalled += decisions + _DECISIONS_FOR_A_ROUND
        if cut_count <= self._fewest_cuts:
            self._best, self._fewest_cuts = assignment, cut_count
        return self._stalled >= _PATIENCE * _GROWTH**self._turns

    def take_turn(self) -> Assignment:
        """The best assignment since the last turn, mended. It may still have flaws."""
        mender, assignment = self._mender, self._best.copy()
        if not self._turns:
            mender.forget_failures()
        mender.mend(assignment, self._extra_clauses(), _ALLOWANCE * _GROWTH**self._turns)
        self._turns, self._fewest_cuts, self._stalled = self._turns + 1, inf, 0
        self.effort = mender.effort
        return assignment

    def varied(self, solution: Assignment) -> Assignment | None:
        """An answer to the present question that is close to a solution of an earlier one."""
        assignment = solution.copy()
        is_found = self._mender.vary(assignment, self._extra_clauses(), _ALLOWANCE_TO_VARY)
        self.effort = self._mender.effort
        return assignment if is_found else None

    def _extra_clauses(self) -> "ClauseIndex":
        from loopmodel.targets.sat.repair.clause_index import ClauseIndex

        arrays = self._added_arrays
        arrays += (np.array(clause, dtype=np.int64) for clause in self._added[len(arrays) :])
        assumed = np.array(self._assumptions, dtype=np.int64)
        lengths = np.append(np.fromiter(map(len, arrays), np.int64), np.ones_like(assumed))
        return ClauseIndex(np.concatenate((*arrays, assumed)), lengths, self._variable_count)

    @cached_property
    def _mender(self) -> "Mender":
        from loopmodel.targets.sat.repair.mending import Mender

        constraints = self._model.graph_constraints
        return Mender(constraints, self._clauses(), self._variable_count, self._seed)
