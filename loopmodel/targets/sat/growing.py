"""A search that can be given new variables and constraints between questions."""

from collections.abc import Sequence

from loopmodel.lowering.chain import to_clauses
from loopmodel.lowering.encodings.encoding import ENCODINGS, Separator
from loopmodel.lowering.encodings.lazy.disjoint_exits import DisjointExits
from loopmodel.model import Model, SingleCycle, all_constant
from loopmodel.targets.sat.schedule import AUTO
from loopmodel.targets.sat.search import SatSearch
from loopmodel.targets.settings import Settings, Stats


class GrowingSearch(SatSearch):
    """It keeps to one solver, on which `auto` means lazy cuts, cuts about visits, and repair."""

    def __init__(self, model: Model, settings: Settings, stats: Stats) -> None:
        is_auto = settings.encoding == AUTO.name
        super().__init__(model, settings, stats, _lower if is_auto else None, repairs=is_auto)
        self._repair_if_possible = self._repair
        self._additions = Model()
        self._additions.variable_count = self.variable_count

    def additions(self) -> Model:
        """What is posted here reaches the solver. Assignments leave out the new variables."""
        return self._additions

    def begin(self, assumptions: Sequence[int], phases: Sequence[int] = ()) -> None:
        added = self._additions
        if added.clauses or added.counts or added.tables or added.linears:
            self._engine.load(to_clauses(added))
            added.clauses.clear()
        # Repair knows the first variables alone, which the later ones never constrain unasked.
        self._repair = self._repair_if_possible if self._are_first(assumptions) else None
        super().begin(assumptions, phases)

    def add_clause(self, clause: list[int]) -> None:
        self._engine.add([clause])
        if self._repair_if_possible and self._are_first(clause):
            self._repair_if_possible.add_clause(clause)

    def _are_first(self, literals: Sequence[int]) -> bool:
        return max(map(abs, literals), default=0) <= self.variable_count


def _lower(model: Model) -> tuple[Model, list[Separator]]:
    lowered, separators = ENCODINGS.get("lazy").lower(model)
    for cycle in model.graph_constraints:
        if isinstance(cycle, SingleCycle) and cycle.visited is not None:
            separators += (
                [] if all_constant(cycle.visited) else [DisjointExits(cycle, cycle.visited)]
            )
    return lowered, separators
