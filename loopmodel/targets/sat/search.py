"""The lazy loop: solve, cut what is wrong, and solve again on the same solver."""

from collections.abc import Callable, Sequence
from time import perf_counter

from loopmodel.lowering.chain import encoding_used, to_clauses
from loopmodel.lowering.encodings.encoding import ENCODINGS, Refinement, Separator, separate
from loopmodel.model import Assignment, Model, true_literals
from loopmodel.targets.backend import OverBudgetError
from loopmodel.targets.sat.effort import CONFLICT, effort_of
from loopmodel.targets.sat.incremental import IncrementalSearch
from loopmodel.targets.sat.repair import Repair
from loopmodel.targets.sat.solvers import open_engine
from loopmodel.targets.settings import Settings, Stats

# Repair is the best cure for a search of many rounds, so then it is mostly conflicts that count.
_DISCOUNT_WITH_REPAIR = 8


class SatSearch(IncrementalSearch):
    """One lowering of a model in one solver. Settings are resolved."""

    def __init__(
        self,
        model: Model,
        settings: Settings,
        stats: Stats | None = None,
        lower: Callable[[Model], tuple[Model, list[Separator]]] | None = None,
        repairs: bool = False,
    ) -> None:
        started = perf_counter()
        super().__init__(model)
        self._stats = stats or Stats()
        lower = lower or ENCODINGS.get(str(settings.encoding)).lower
        lowered, self._separators = lower(model)
        blocks = to_clauses(lowered)
        self.variable_count, self._clause_count = lowered.variable_count, sum(map(len, blocks))
        self._engine = open_engine(settings, self.variable_count, self._stats)
        self._engine.load(blocks)
        if len(lowered.hints):
            self._engine.prefer(lowered.hints.tolist())
        self._repair = None
        if repairs and self._separators:
            self._repair = Repair(model, lambda: blocks, settings.seed)
        self._encoding_used = encoding_used(lowered)
        self.takes_budgets = self._engine.takes_budgets
        # Whoever wants to hear of cuts puts a list here.
        self.new_cuts: list[list[int]] | None = None
        self._last: Assignment | None = None
        # Whether the last answer came from a window.
        self.was_repaired = False
        self._rounds = 0
        self._report()
        self._stats.compile_seconds += perf_counter() - started

    def close(self) -> None:
        self._engine.close()

    def add_clause(self, clause: list[int]) -> None:
        self._engine.add([clause])
        if self._repair:
            self._repair.add_clause(clause)

    def add_cuts(self, cuts: list[list[int]]) -> None:
        """Clauses that every solution satisfies."""
        self._engine.add(cuts)

    def prefer(self, literals: Sequence[int]) -> None:
        self._engine.prefer(literals)

    def core(self) -> list[int]:
        return self._engine.core()

    def solve(
        self, assumptions: Sequence[int] = (), phases: Sequence[int] = ()
    ) -> Assignment | None:
        self.begin(assumptions, phases)
        return self.advance(None)

    def begin(self, assumptions: Sequence[int], phases: Sequence[int] = ()) -> None:
        """Take up a question, for `advance` to answer."""
        self._assumptions, self._phases = assumptions, phases
        self._proposal: Sequence[int] = ()
        # Where the last solution took repair, cuts would diverge again, and a window will do.
        self._varies_first, self.was_repaired = self.was_repaired and not phases, False
        if self._repair:
            self._repair.begin(assumptions)

    def advance(self, effort: int | None) -> Assignment | None:
        """As `solve`. Past that effort it raises OverBudgetError, and may be called again."""
        self._report()
        until = None if effort is None else self._effort + effort
        repair, varies_first, self._varies_first = self._repair, self._varies_first, False
        if varies_first and self._is_varied():
            return self._last
        while until is None or self._effort < until:
            proposal, self._proposal, before = self._proposal, (), self._stats.decisions or 0
            if (assignment := self._round(proposal, until)) is None:
                if proposal:
                    continue
                return None
            if not (refinement := self._cut(assignment)):
                self._last = assignment
                return assignment
            # A solver that does not count its decisions may have had to make them all.
            decisions = (self._stats.decisions or before + self.variable_count) - before
            if repair and repair.is_due(assignment, len(refinement.cuts), decisions):
                mended = repair.take_turn(repair.best)
                if self._is_repaired(mended, turn_away=repair.gives_up()) or self._is_varied():
                    return self._last
        raise OverBudgetError

    @property
    def _effort(self) -> int:
        rounds = effort_of(self._rounds, self.variable_count, 0)
        if self._repair:
            rounds = (rounds + self._repair.effort) // _DISCOUNT_WITH_REPAIR
        return rounds + CONFLICT * self._engine.conflicts

    def _round(self, proposal: Sequence[int], until: int | None) -> Assignment | None:
        self._stats.begin_round()
        conflicts = None if until is None else 1 + (until - self._effort) // CONFLICT
        self._rounds += 1
        if self._phases:
            self._engine.prefer(self._phases)
        try:
            return self._engine.solve([*self._assumptions, *proposal], conflicts)
        finally:
            self._stats.solver = self._engine.chosen_solver or self._stats.solver

    def _is_varied(self) -> bool:
        """Whether a window turns the last solution into an answer to the present question."""
        if self._repair is None or self._last is None:
            return False
        varied = self._repair.varied(self._last)
        return varied is not None and self._is_repaired(varied)

    def _is_repaired(self, assignment: Assignment, turn_away: bool = False) -> bool:
        """The separators judge it as any other. The solver carries on from there, or far off."""
        self.was_repaired, self._phases = not self._cut(assignment), ()
        if self.was_repaired:
            self._last = assignment
        self._engine.prefer(true_literals(~assignment if turn_away else assignment))
        return self.was_repaired

    def _cut(self, assignment: Assignment) -> Refinement | None:
        """Forbid what is wrong with the assignment; None if it is a solution."""
        if refinement := separate(self._separators, assignment):
            clauses = [cut.clause for cut in refinement.cuts]
            self._engine.add(clauses)
            if self.new_cuts is not None:
                self.new_cuts += clauses
            self._stats.cuts += len(clauses)
            self._proposal = refinement.proposal
            if refinement.phases:
                self._engine.prefer(refinement.phases)
        return refinement

    def _report(self) -> None:
        self._stats.encoding_used = self._encoding_used
        self._stats.variables, self._stats.constraints = self.variable_count, self._clause_count
