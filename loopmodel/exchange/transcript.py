"""A SAT search that keeps its formula, and every cut with the constraint that it came from."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from loopmodel.lowering.clauses import to_clauses
from loopmodel.lowering.encodings.encoding import ENCODINGS, Cut, Refinement, Separator
from loopmodel.model import Assignment, GraphConstraint, Model
from loopmodel.puzzle.solution import Solution
from loopmodel.running.compiling import Compiled
from loopmodel.targets import Settings, Stats
from loopmodel.targets.sat.dimacs import Formula
from loopmodel.targets.sat.search import SatSearch


class KeptCut(NamedTuple):
    cut: Cut
    constraint: GraphConstraint


class Transcript:
    """Stands between a search and its encoding, and takes note of what passes."""

    def __init__(self, compiled: Compiled, settings: Settings) -> None:
        self.compiled, self.settings = compiled, settings
        self.cuts: list[KeptCut] = []
        # The clause which says that the answer is not the first solution, once there is one.
        self.differs: list[int] | None = None
        self._lowered = compiled.model

    def solutions(self, stats: Stats) -> Iterator[Solution]:
        """No solution, the only one, or two."""
        model = self.compiled.model
        with SatSearch(model, self.settings, stats, self._lower) as search:
            if (first := search.solve()) is None:
                return
            yield self.compiled.solution(first)
            # The usual, shorter clause would also rule out this loop with stray ones beside it,
            # and those have to be cut if the formula is to hold nothing but the solution.
            self.differs = np.where(first[model.answer], -model.answer, model.answer).tolist()
            search.add_clause(self.differs)
            if (second := search.solve()) is not None:
                yield self.compiled.solution(second)

    def formula(self) -> Formula:
        """The clauses of the encoding, and then the cuts in order."""
        return formula_of(self._lowered).with_clauses(kept.cut.clause for kept in self.cuts)

    def _lower(self, model: Model) -> tuple[Model, list[Separator]]:
        encoding, kept = ENCODINGS.get(str(self.settings.encoding)), []
        self._lowered = model.copy()
        for constraint in model.graph_constraints:
            self._lowered.graph_constraints = [constraint]
            self._lowered, separators = encoding.lower(self._lowered)
            kept += [self._noting(separator, constraint) for separator in separators]
        return self._lowered, kept

    def _noting(self, separator: Separator, constraint: GraphConstraint) -> Separator:
        def separate(assignment: Assignment) -> Refinement | None:
            if refinement := separator(assignment):
                self.cuts += [KeptCut(cut, constraint) for cut in refinement.cuts]
            return refinement

        return separate


def formula_of(lowered: Model) -> Formula:
    blocks = to_clauses(lowered)
    return Formula.of_blocks(lowered.variable_count, blocks)
