"""Running CP-SAT: once for each round of cuts, and once for each batch of solutions."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from time import perf_counter
from typing import Any

import numpy as np
from google.protobuf import text_format

# The wrapper that cp_model is built on, which spares the import of pandas.
from ortools.sat.python import cp_model_helper as cp_sat

from loopmodel.errors import InputError, SolverError, TimeLimitError
from loopmodel.lowering.encodings.encoding import separate
from loopmodel.model import Assignment, Exclusion, Model, assignment_of
from loopmodel.targets.backend import Settings, Stats
from loopmodel.targets.cpsat.lowering import lower
from loopmodel.targets.cpsat.proto import references

# Puzzles are settled by propagation and a little search. The LP, presolve, probing, symmetry
# detection and inprocessing each cost more than they save.
_TUNED = {
    "linearization_level": 0,
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "use_sat_inprocessing": False,
}
_LARGEST_BATCH = 4096
_Status = cp_sat.CpSolverStatus


def solver_parameters(settings: Settings) -> cp_sat.SatParameters:
    # CP-SAT would catch Ctrl-C itself, and make it look like a time-out.
    fixed = {"num_workers": settings.workers, "catch_sigint_signal": False}
    parameters = cp_sat.SatParameters()
    for name, value in {**_TUNED, "random_seed": settings.seed, **fixed}.items():
        setattr(parameters, name, value)
    if settings.seed:
        # Without this, the search makes no random choice for a seed to change.
        parameters.merge_text_format("preferred_variable_order: IN_RANDOM_ORDER")
    for name, value in settings.options.items():
        parameters.merge_text_format(_checked_option(name, value))
    return parameters


def _checked_option(name: str, value: Any) -> str:
    from ortools.sat.sat_parameters_pb2 import SatParameters

    if name not in SatParameters.DESCRIPTOR.fields_by_name:
        raise InputError(f"CP-SAT has no parameter {name!r}")
    line = f"{name}: {value}"
    try:
        text_format.Parse(line, SatParameters())
    except text_format.ParseError:
        raise InputError(f"CP-SAT's parameter {name} cannot be {value!r}") from None
    return line


class CpSatSearch:
    def __init__(self, model: Model, settings: Settings, stats: Stats) -> None:
        started = perf_counter()
        self._model, self._settings, self._stats = model, settings, stats
        text, self._separators = lower(model, str(settings.encoding))
        self._proto = cp_sat.CpModelProto()
        self._proto.parse_text_format(text.finish())
        stats.variables, stats.constraints = text.model.variable_count, text.constraint_count
        stats.compile_seconds += perf_counter() - started

    def assignments(self, limit: int | None) -> Iterator[Assignment]:
        """CP-SAT cannot enumerate over chosen variables, so repeats are dropped here.

        Batches grow while they bring news. Each is excluded before the next, so that helper
        variables cannot multiply one answer without end.
        """
        exclusion = Exclusion(self._model)
        may_batch = self._settings.workers == 1 and (limit is None or limit > 2)
        batch_size, exhausted = 1, False
        while not exhausted:
            batch, exhausted = self._solve(batch_size)
            distinct = {found[self._model.answer].tobytes(): found for found in batch}
            clauses, solved = [], set()
            for answer, assignment in distinct.items():
                if refinement := separate(self._separators, assignment):
                    clauses += [cut.clause for cut in refinement.cuts]
                    self._stats.cuts += len(refinement.cuts)
                    # Other values of the helpers might have made this answer a solution.
                    exhausted = False
                else:
                    yield assignment
                    clauses.append(exclusion.clause(assignment))
                    solved.add(answer)
            self._add(clauses)
            if may_batch:
                batch_size = min(max(4 * len(solved), 1), _LARGEST_BATCH)

    def _add(self, clauses: list[list[int]]) -> None:
        lists = (references(np.array(clause, dtype=np.int64)).tolist() for clause in clauses)
        self._proto.merge_text_format(
            "".join(f"constraints{{bool_or{{literals:{literals}}}}}" for literals in lists)
        )

    def _solve(self, batch_size: int) -> tuple[list[Assignment], bool]:
        """Up to that many assignments, and whether they are proved to be all."""
        self._stats.begin_round()
        solver, parameters = cp_sat.SolveWrapper(), solver_parameters(self._settings)
        parameters.enumerate_all_solutions = batch_size > 1
        solver.set_parameters(parameters)
        collector = _Collector(batch_size)
        if batch_size > 1:
            solver.add_solution_callback(collector)
        response = _solve_interruptibly(solver, self._proto)

        if response.status == _Status.INFEASIBLE:
            return [], True
        if response.status == _Status.UNKNOWN:
            raise TimeLimitError("CP-SAT reached a limit set in its options")
        if response.status == _Status.MODEL_INVALID:
            raise SolverError(f"CP-SAT refused the model: {response.solution_info}")
        return collector.batch or [_assignment(response)], False


class _Collector(cp_sat.SolutionCallback):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.batch: list[Assignment] = []
        self._size = size

    def OnSolutionCallback(self) -> None:  # noqa: N802
        self.batch.append(_assignment(self.Response()))  # type: ignore[no-untyped-call]
        if len(self.batch) >= self._size:
            self.StopSearch()


def _assignment(response: cp_sat.CpSolverResponse) -> Assignment:
    return assignment_of(np.array(list(response.solution)) > 0)


def _solve_interruptibly(
    solver: cp_sat.SolveWrapper, proto: cp_sat.CpModelProto
) -> cp_sat.CpSolverResponse:
    """Solve on another thread, so that this one is free to notice Ctrl-C."""
    with ThreadPoolExecutor(max_workers=1) as thread:
        try:
            response: Future[cp_sat.CpSolverResponse] = thread.submit(solver.solve, proto)
            return response.result()
        finally:
            solver.stop_search()
