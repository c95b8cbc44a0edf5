"""Optimising on one solver: cores raise the bound, and a descent finds better solutions."""

from collections.abc import Iterator

from loopmodel.model import Assignment, Exclusion, Model
from loopmodel.targets.backend import Incumbent, OverBudgetError
from loopmodel.targets.sat.effort import effort_of
from loopmodel.targets.sat.growing import GrowingSearch
from loopmodel.targets.sat.optimising.cores import CoreSearch
from loopmodel.targets.sat.optimising.costs import Costs, costs_of
from loopmodel.targets.sat.optimising.descent import Descent
from loopmodel.targets.sat.schedule import open_search
from loopmodel.targets.settings import Settings, Stats

# The budget of a first call, in rounds and conflicts.
_ROUNDS, _CONFLICTS = 100, 1000
# In first budgets. It is lost as soon as one call overruns.
_HEAD_START = 4


def optima(model: Model, settings: Settings, stats: Stats) -> Iterator[Incumbent]:
    """As `Backend.optima`."""
    extended = model.copy()
    costs = costs_of(extended)
    with GrowingSearch(extended, settings, stats) as search:
        turns = _Turns(search, extended, costs, settings.seed, stats)
        try:
            search.begin(())
            best = search.advance(turns.first_budget if settings.encoding == "auto" else None)
        except OverBudgetError:
            with open_search(extended, settings, stats) as whole_schedule:
                best = whole_schedule.solve()
        if best is None:
            return
        search.prefer((-costs.literals).tolist())
        told = None
        while True:
            cost = costs.of(best)
            if told != (standing := (cost, costs.objective_at(min(turns.least, cost)))):
                told = standing
                yield Incumbent(best, standing[1])
            if standing[1] == costs.objective_at(cost):
                break
            if (better := turns.next(best, cost - 1)) is not None:
                best = better
        search.add_clause(Exclusion(model).clause(best))
        while turns.least <= cost:
            if (other := turns.next(best, cost)) is not None:
                yield Incumbent(other, standing[1])
                return


class _Turns:
    """Gives the two ways of searching equal effort, once the cores have had a head start."""

    def __init__(
        self, search: GrowingSearch, model: Model, costs: Costs, seed: int, stats: Stats
    ) -> None:
        self._search, self._costs, self._stats = search, costs, stats
        self.first_budget = effort_of(_ROUNDS, search.variable_count, _CONFLICTS)
        self._cores = CoreSearch(search, costs, self.first_budget)
        self._descent = Descent(search, model, costs, self.first_budget, seed)
        # Small problems are settled before the descent has to build its adders.
        self._lead_of_cores = -_HEAD_START * self.first_budget

    @property
    def least(self) -> int:
        """No solution that is left costs less."""
        return max(self._cores.least, self._descent.least)

    def next(self, near: Assignment, most: int) -> Assignment | None:
        """One turn, which may find a solution that costs at most that much."""
        before, found = self._effort(), None
        # A solver that cannot be stopped is mostly one without cores, too.
        by_cores = self._search.takes_budgets and self._lead_of_cores <= 0
        try:
            found = self._cores.step() if by_cores else self._descent.step(near, most)
        except OverBudgetError:
            self._lead_of_cores = max(self._lead_of_cores, 0)
        self._lead_of_cores += (self._effort() - before) * (1 if by_cores else -1)
        return found if found is not None and self._costs.of(found) <= most else None

    def _effort(self) -> int:
        stats = self._stats
        return effort_of(stats.rounds, self._search.variable_count, stats.conflicts or 0)
