"""The lazy loop: solve, cut what is wrong, and solve again on the same solver."""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import Self

from loopmodel.lowering.chain import encoding_used
from loopmodel.lowering.clauses import to_clauses
from loopmodel.lowering.encodings.encoding import ENCODINGS, Refinement, Separator, separate
from loopmodel.model import Assignment, Exclusion, Model
from loopmodel.targets.backend import Settings, Stats
from loopmodel.targets.sat.engine import Engine
from loopmodel.targets.sat.solvers import open_engine


class SatSearch:
    """A model loaded into a solver, which can be asked many questions. Settings are resolved."""

    def __init__(
        self,
        model: Model,
        settings: Settings,
        stats: Stats | None = None,
        lower: Callable[[Model], tuple[Model, list[Separator]]] | None = None,
    ) -> None:
        started = perf_counter()
        self._model = model
        self._stats = stats or Stats()
        lower = lower or ENCODINGS.get(str(settings.encoding)).lower
        lowered, self._separators = lower(model)
        blocks = to_clauses(lowered)
        self._engine: Engine = open_engine(settings, lowered.variable_count, self._stats)
        self._engine.load(blocks)
        if len(lowered.hints):
            self._engine.prefer(lowered.hints.tolist())
        self._stats.encoding_used = encoding_used(lowered)
        self._stats.variables = lowered.variable_count
        self._stats.constraints = sum(map(len, blocks))
        self._stats.compile_seconds += perf_counter() - started

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._engine.close()

    def add_clause(self, clause: list[int]) -> None:
        self._engine.add([clause])

    def prefer(self, literals: Sequence[int]) -> None:
        self._engine.prefer(literals)

    def solve(self, assumptions: Sequence[int] = ()) -> Assignment | None:
        """A solution of the whole model in which the assumptions hold, or None if none exists."""
        proposal: Sequence[int] = ()
        while True:
            self._stats.begin_round()
            assignment = self._engine.solve([*assumptions, *proposal])
            self._stats.solver = self._engine.chosen_solver or self._stats.solver
            if assignment is None:
                if not proposal:
                    return None
                proposal = ()
            elif refinement := separate(self._separators, assignment):
                self._refine(refinement)
                proposal = refinement.proposal
            else:
                return assignment

    def assignments(self) -> Iterator[Assignment]:
        """Every solution, once for each value of the answer variables."""
        exclusion = None
        while (assignment := self.solve()) is not None:
            yield assignment
            exclusion = exclusion or Exclusion(self._model)
            self.add_clause(exclusion.clause(assignment))

    def _refine(self, refinement: Refinement) -> None:
        self._engine.add([cut.clause for cut in refinement.cuts])
        self._stats.cuts += len(refinement.cuts)
        if refinement.phases:
            self._engine.prefer(refinement.phases)
