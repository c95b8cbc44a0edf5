"""A SAT search that keeps its formula, and every cut with the constraint that it came from."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from loopmodel.lowering.chain import encoding_used, to_clauses
from loopmodel.lowering.encodings.encoding import Cut, Encoding, Refinement, Separator
from loopmodel.model import Assignment, GraphConstraint, Model
from loopmodel.targets import Settings, Stats
from loopmodel.targets.sat.dimacs import Formula
from loopmodel.targets.sat.search import SatSearch


class KeptCut(NamedTuple):
    cut: Cut
    constraint: GraphConstraint


class Lowered(NamedTuple):
    """A model with no graph constraint, and each separator with the constraint that it is for."""

    model: Model
    separators: list[tuple[Separator, GraphConstraint]]


def lowered_in_turn(model: Model, encoding: Encoding) -> Lowered:
    lowered, found = model.copy(), []
    for constraint in model.graph_constraints:
        lowered.graph_constraints = [constraint]
        lowered, separators = encoding.lower(lowered)
        found += [(separator, constraint) for separator in separators]
    return Lowered(lowered, found)


class Transcript:
    """Stands between a search and its encoding, and takes note of what passes."""

    def __init__(self, model: Model, settings: Settings, lowered: Lowered) -> None:
        self.model, self.settings, self._lowered = model, settings, lowered.model
        self.cuts: list[KeptCut] = []
        # The clause which says that the answer is not the first solution, once there is one.
        self.differs: list[int] | None = None
        self.separators = [self._noting(*each) for each in lowered.separators]
        self.encoding_used = encoding_used(lowered.model)

    def assignments(self, stats: Stats) -> Iterator[Assignment]:
        """No solution, the only one, or two."""
        model, lowered = self.model, (self._lowered, self.separators)
        with SatSearch(model, self.settings, stats, lambda _: lowered) as search:
            if (first := search.solve()) is None:
                return
            yield first
            # The usual, shorter clause would also rule out this loop with stray ones beside it,
            # and those have to be cut if the formula is to hold nothing but the solution.
            self.differs = np.where(first[model.answer], -model.answer, model.answer).tolist()
            search.add_clause(self.differs)
            if (second := search.solve()) is not None:
                yield second

    def formula(self) -> Formula:
        """The clauses of the encoding, and then the cuts in order."""
        return formula_of(self._lowered).with_clauses(kept.cut.clause for kept in self.cuts)

    def _noting(self, separator: Separator, constraint: GraphConstraint) -> Separator:
        def separate(assignment: Assignment) -> Refinement | None:
            if refinement := separator(assignment):
                self.cuts += [KeptCut(cut, constraint) for cut in refinement.cuts]
            return refinement

        return separate


def formula_of(lowered: Model) -> Formula:
    blocks = to_clauses(lowered)
    return Formula.of_blocks(lowered.variable_count, blocks)
