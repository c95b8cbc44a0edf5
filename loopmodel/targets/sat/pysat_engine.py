"""PySAT's solvers, and what each of them can do."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from itertools import repeat
from struct import Struct
from typing import NamedTuple

import numpy as np
import pysolvers
from pysat.solvers import Solver

from loopmodel.errors import SolverError
from loopmodel.model import FALSE, Assignment, assignment_of
from loopmodel.targets.backend import OverBudgetError
from loopmodel.targets.sat.engine import Engine


class Abilities(NamedTuple):
    # The prefix of its functions in PySAT's C module, and the attribute that holds its handle.
    native: tuple[str, str] | None = None
    incremental: bool = True
    takes_phases: bool = True
    takes_options: bool = False


PYSAT_SOLVERS = {
    "cadical103": Abilities(("cadical103", "cadical"), takes_phases=False),
    "cadical153": Abilities(("cadical153", "cadical"), takes_options=True),
    "cadical195": Abilities(("cadical195", "cadical"), takes_options=True),
    "cadical300": Abilities(takes_options=True),
    "cryptosat": Abilities(takes_phases=False),
    "ergo": Abilities(takes_options=True),
    "gluecard3": Abilities(("gluecard3", "gluecard")),
    "gluecard4": Abilities(("gluecard41", "gluecard")),
    "glucose3": Abilities(("glucose3", "glucose")),
    "glucose4": Abilities(("glucose41", "glucose")),
    "glucose42": Abilities(("glucose421", "glucose")),
    "kissat404": Abilities(("kissat404", "kissat"), incremental=False, takes_phases=False),
    "lingeling": Abilities(("lingeling", "lingeling")),
    "maplechrono": Abilities(("maplechrono", "maplesat")),
    "maplecm": Abilities(("maplecm", "maplesat")),
    "maplesat": Abilities(("maplesat", "maplesat")),
    "mergesat3": Abilities(("mergesat3", "mergesat")),
    "minicard": Abilities(("minicard", "minicard")),
    "minisat22": Abilities(("minisat22", "minisat")),
    "minisatep": Abilities(("minisatep", "minisat")),
    "minisatgh": Abilities(("minisatgh", "minisat")),
}
# A solver newer than the table is trusted with nothing.
UNKNOWN_ABILITIES = Abilities(incremental=False, takes_phases=False)


class PySatEngine(Engine):
    def __init__(
        self,
        name: str,
        alias: str,
        variable_count: int,
        options: Mapping[str, int],
        conflicts: int | None = None,
    ) -> None:
        self.chosen_solver, self._variable_count = name, variable_count
        self._abilities = PYSAT_SOLVERS.get(name, UNKNOWN_ABILITIES)
        self._solver = Solver(name=alias)
        self._solve = self._solver.solve
        self._has_budget = conflicts is not None
        if self._has_budget:
            self._solver.conf_budget(conflicts)
            # This keeps PySAT's unsafe handler away, and Ctrl-C waits for the call to end.
            self._solve = partial(self._solver.solve_limited, expect_interrupt=True)
        if options:
            self._solver.configure(dict(options))

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        # Not every solver takes the empty clause.
        if isinstance(clauses, list):
            clauses = [clause or [FALSE] for clause in clauses]
        if self._abilities.native:
            # PySAT's Python wrappers cost as much as adding the clause does.
            prefix, attribute = self._abilities.native
            handle = getattr(self._solver.solver, attribute)
            deque(map(getattr(pysolvers, f"{prefix}_add_cl"), repeat(handle), clauses), maxlen=0)
        else:
            deque(map(self._solver.add_clause, clauses), maxlen=0)

    def solve(self, assumptions: Sequence[int]) -> Assignment | None:
        try:
            satisfiable = self._solve(assumptions)
        except pysolvers.error as error:
            raise SolverError(f"{self.chosen_solver} failed: {error}") from error
        if satisfiable is None and self._has_budget:
            raise OverBudgetError
        if satisfiable is None:
            raise SolverError(f"{self.chosen_solver} gave up without an answer")
        if not satisfiable:
            return None
        # A solver leaves out the last variables if no clause has them.
        literals = self._solver.get_model()
        literals += [FALSE] * (self._variable_count - len(literals))
        # struct reads a list of integers twice as fast as NumPy does.
        packed = Struct(f"{len(literals)}i").pack(*literals)
        return assignment_of(np.frombuffer(packed, np.intc, self._variable_count) > 0)

    def prefer(self, literals: Sequence[int]) -> None:
        if self._abilities.takes_phases:
            self._solver.set_phases(literals)

    def close(self) -> None:
        self._solver.delete()
