"""The searches of a schedule: each is opened when its turn first comes, and all share cuts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from loopmodel.lowering.encodings.strategies import Strategy, strategies_for
from loopmodel.model import Model
from loopmodel.targets.sat.search import SatSearch
from loopmodel.targets.sat.solvers import DEFAULT_SOLVER, QUICK_SOLVER, STRONG_SOLVER
from loopmodel.targets.settings import Settings, Stats


@dataclass(eq=False)
class Entrant:
    """A strategy, and from its first turn on, its search."""

    strategy: Strategy
    seed: int
    search: SatSearch | None = None


class Entrants:
    """Only the first is entered until `enter_all` is called. Settings are resolved."""

    def __init__(self, model: Model, settings: Settings, stats: Stats) -> None:
        self._model, self._settings, self._stats = model, settings, stats
        # What a search that is opened later has to be told.
        self.clauses: list[list[int]] = []
        self._cuts: list[list[int]] = []
        self._preferred: Sequence[int] = ()
        self._strategies = strategies_for(model)
        self.entered = [Entrant(next(self._strategies), settings.seed)]
        self._are_all_entered = False
        self.first = self.open(self.entered[0])

    def searches(self) -> list[SatSearch]:
        return [entrant.search for entrant in self.entered if entrant.search]

    def add_clause(self, clause: list[int]) -> None:
        self.clauses.append(clause)
        for search in self.searches():
            search.add_clause(clause)

    def prefer(self, literals: Sequence[int]) -> None:
        self._preferred = literals
        for search in self.searches():
            search.prefer(literals)

    def enter_all(self) -> None:
        """A solver that cannot be stopped would never end its turn, so it keeps to the first."""
        if self._are_all_entered or not self.first.takes_budgets:
            return
        self._are_all_entered = True
        taken = {self._kind(self.entered[0].strategy)}
        for strategy in self._strategies:
            if (kind := self._kind(strategy)) not in taken:
                taken.add(kind)
                self.entered.append(Entrant(strategy, self._settings.seed))

    def open(self, entrant: Entrant) -> SatSearch:
        strategy = entrant.strategy
        settings = replace(self._settings, solver=self._solver_for(strategy), seed=entrant.seed)
        search = SatSearch(self._model, settings, self._stats, strategy.lowered, strategy.repairs)
        entrant.search, search.new_cuts = search, []
        for clause in self.clauses:
            search.add_clause(clause)
        if self._cuts:
            search.add_cuts(self._cuts)
        if self._preferred:
            search.prefer(self._preferred)
        return search

    def share_cuts(self) -> None:
        """Helper variables mean something else in each search, so cuts with any stay at home."""
        last = self._model.variable_count
        for entrant in self.entered:
            if not (source := entrant.search) or not (cuts := source.new_cuts):
                continue
            source.new_cuts = []
            if entrant.strategy.proves:
                cuts = [cut for cut in cuts if max(map(abs, cut), default=0) <= last]
                for search in self.searches():
                    if search is not source:
                        search.add_cuts(cuts)
                if not self._are_all_entered or not all(each.search for each in self.entered):
                    self._cuts += cuts

    def _kind(self, strategy: Strategy) -> object:
        return strategy.encoding, strategy.lower, self._solver_for(strategy)

    def _solver_for(self, strategy: Strategy) -> str | None:
        if self._settings.solver != DEFAULT_SOLVER:
            return self._settings.solver
        return STRONG_SOLVER if strategy.strong else QUICK_SOLVER
