"""Running a MIP solver afresh for each round of cuts, and for each further solution."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from time import perf_counter

import numpy as np

from loopmodel.lowering.encodings.encoding import Separator, separate
from loopmodel.lowering.sums import Sums
from loopmodel.model import TRUE, Assignment, Exclusion, Model, assignment_of
from loopmodel.targets import Incumbent, Settings, Stats
from loopmodel.targets.mip.encodings import DoubleCut
from loopmodel.targets.mip.program import Program, at_least
from loopmodel.targets.mip.solvers import Found, solve

# How far a solver's bound may be above the truth, by rounding.
_TOLERANCE = 0.01
_MOST_SOLUTIONS_IN_A_ROUND = 1024


class MipSearch:
    def __init__(
        self, lowered: Model, separators: list[Separator], settings: Settings, stats: Stats
    ) -> None:
        started = perf_counter()
        self._model, self._separators = lowered, separators
        self._settings, self._stats = settings, stats
        self._program = Program.of(lowered)
        stats.variables, stats.constraints = len(self._program.least), len(self._program.rows)
        stats.compile_seconds += perf_counter() - started

    def assignments(self, exclusion: Exclusion) -> Iterator[Assignment]:
        self._program = replace(self._program, costs=np.zeros_like(self._program.costs))
        while found := self._solve():
            if (assignment := self._unless_cut(found)) is not None:
                yield assignment
                self._add([_row(exclusion.clause(assignment), 1)])

    def improving(self) -> Iterator[Incumbent]:
        """The solvers report nothing until they stop, so early rounds stop at a few solutions."""
        assert self._model.objective is not None
        sign, costs = -1 if self._model.objective.maximise else 1, self._program.costs
        bound = cheapest = int(costs[0] + np.minimum(costs[1:], 0).sum())
        most_solutions = 1
        while found := self._solve(most_solutions):
            bound = ceil(max(found.bound - _TOLERANCE, bound))
            if (assignment := self._unless_cut(found)) is None:
                continue
            cost = int(costs @ found.values)
            yield Incumbent(assignment, sign * min(bound, cost))
            if bound >= cost:
                return
            terms = np.flatnonzero(costs)[None]
            self._add([Sums(terms, costs[terms], *np.array([[cheapest], [cost - 1], [TRUE]]))])
            most_solutions = min(2 * most_solutions, _MOST_SOLUTIONS_IN_A_ROUND)

    def _solve(self, most_solutions: int | None = None) -> Found | None:
        self._stats.begin_round()
        return solve(self._program, self._settings, most_solutions)

    def _unless_cut(self, found: Found) -> Assignment | None:
        assignment = assignment_of(found.values[: self._model.variable_count] > 0)
        if not (refinement := separate(self._separators, assignment)):
            return assignment
        self._add([_row(cut.clause, 1 + isinstance(cut, DoubleCut)) for cut in refinement.cuts])
        self._stats.cuts += len(refinement.cuts)
        return None

    def _add(self, blocks: list[Sums]) -> None:
        self._program = self._program.with_sums(blocks)


def _row(literals: list[int], least_true: int) -> Sums:
    return at_least(np.array([literals], dtype=np.int64), least_true)
