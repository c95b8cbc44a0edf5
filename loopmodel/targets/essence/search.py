"""Running Conjure: once for each batch of solutions, and once more to prove that none is left."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from loopmodel.errors import InputError, SolverError, TimeLimitError
from loopmodel.lettings import read_lettings, write_lettings
from loopmodel.model import Assignment, Exclusion, Model
from loopmodel.targets import Incumbent, Settings, Stats, backend_named
from loopmodel.targets.essence.general import GENERAL
from loopmodel.targets.essence.refinement import refined, with_constraints, with_objective
from loopmodel.targets.essence.report import Report
from loopmodel.targets.essence.solvers import conjure_arguments, hides_giving_up
from loopmodel.targets.essence.specs import (
    literal_names,
    objective_text,
    read_assignment,
    spec_text,
    stated,
)
from loopmodel.targets.essence.toolchain import Toolchain, excerpt
from loopmodel.targets.spec import Spec

_SPEC, _PARAMETERS, _MODEL = "spec.essence", "puzzle.param", "model.eprime"
_BATCH_GROWTH = 16
_LARGEST_BATCH = 1024


class EssenceSearch:
    def __init__(
        self, model: Model, readable: Spec | None, settings: Settings, stats: Stats
    ) -> None:
        started = perf_counter()
        self._model, self._settings, self._stats = model, settings, stats
        encoding = backend_named("essence").encoding(settings.encoding)
        self._spec, stats.encoding_used = stated(model, readable, encoding)
        self._toolchain = Toolchain.find()
        self._files = {
            _SPEC: spec_text(self._spec),
            _PARAMETERS: write_lettings(self._spec.parameters),
        }
        with TemporaryDirectory() as name:
            self._refined = refined(self._toolchain, _filled(name, self._files) / _SPEC)
        stats.compile_seconds += perf_counter() - started

    def assignments(self, limit: int | None) -> Iterator[Assignment]:
        """A batch that comes up short proves nothing: the solver may have given up part way.

        So the search ends only when a run that excludes all answers so far is proved to have none.
        """
        exclusion, names = Exclusion(self._model), literal_names(self._spec)
        facts = [names[literal] for literal in self._presolved_facts() if literal in names]
        excluded: dict[bytes, str] = {}
        size = _BATCH_GROWTH if limit is None or limit > 2 else 1
        while limit is None or len(excluded) < limit:
            wanted = size if limit is None else min(size, limit - len(excluded))
            batch = self._solve(wanted, [*facts, *excluded.values()])
            if not batch:
                return
            distinct = {found[self._model.answer].tobytes(): found for found in batch}
            if distinct.keys() & excluded.keys():
                raise SolverError("the solver gave a solution that had been excluded")
            for answer, assignment in distinct.items():
                yield assignment
                literals = [names[literal] for literal in exclusion.clause(assignment)]
                excluded[answer] = f"or([{', '.join(literals) or 'false'}])"
            size = min(_BATCH_GROWTH * len(distinct), _LARGEST_BATCH)

    def improving(self) -> Iterator[Incumbent]:
        """Any solution, in case time runs out; then Savile Row's optimum; then a proof of that."""
        objective = self._model.objective
        assert objective is not None
        statement, total = objective_text(self._spec, objective)
        batch = self._solve(1, [])
        while batch:
            yield Incumbent(batch[0], objective.best_conceivable())
            reached = objective.value(batch[0]) - objective.constant
            better = f"{total} {'>' if objective.maximise else '<'} {reached}"
            batch = self._solve(1, [better], statement)

    def _presolved_facts(self) -> list[int]:
        """What presolve has fixed, which a readable spec has no parameter for."""
        if not self._settings.presolve or self._spec.name == GENERAL:
            return []
        units = (block for block in self._model.clauses if block.shape[1] == 1)
        return [literal for block in units for literal in block.ravel().tolist()]

    def _solve(self, wanted: int, constraints: list[str], objective: str = "") -> list[Assignment]:
        """Up to that many assignments. An empty list is a proof that there is none."""
        self._stats.begin_round()
        started = perf_counter()
        # Conjure leaves the solutions of earlier runs in place, so each run has a new folder.
        with TemporaryDirectory() as name:
            model = with_constraints(self._refined, constraints)
            model = with_objective(model, objective) if objective else model
            folder = _filled(name, self._files | {_MODEL: model})
            output = self._run_conjure(folder, wanted)
            report = Report.read("".join(map(Path.read_text, folder.glob("*.eprime-info"))))
            batch = [self._read(path) for path in sorted(folder.glob("*.solution"))]
        self._record(report, perf_counter() - started)
        if not batch:
            self._require_proof(report, output)
        return batch

    def _require_proof(self, report: Report, output: str) -> None:
        solver = self._settings.solver
        if report.reached_limit:
            raise TimeLimitError(f"{solver} reached a limit set in its options")
        if not report.proves_unsolvable:
            raise SolverError(f"{solver} stopped with no verdict:\n{excerpt(output)}")
        if hides_giving_up(self._settings):
            raise SolverError(
                f"{solver} found no further solution, but with options set Savile Row cannot tell "
                "that from its giving up; run it without them to settle this"
            )

    def _run_conjure(self, folder: Path, wanted: int) -> str:
        try:
            return self._toolchain.run(
                folder,
                *("solve", _SPEC, _PARAMETERS, f"--use-existing-models={_MODEL}"),
                *("--output-directory=.", "--copy-solutions=off"),
                *conjure_arguments(self._settings, wanted),
            )
        except SolverError as error:
            if "Unsupported solver" in str(error):
                raise InputError(f"Conjure has no solver {self._settings.solver!r}") from None
            if "Savile Row timed out" in str(error) or "CNF clause limit" in str(error):
                raise TimeLimitError("Savile Row reached a limit set in its options") from None
            raise

    def _read(self, solution: Path) -> Assignment:
        try:
            values = dict(read_lettings(solution.read_text()))
            return read_assignment(self._spec, values, self._model.variable_count)
        except InputError as error:
            raise SolverError(f"Conjure's solution cannot be read: {error}") from None

    def _record(self, report: Report, seconds: float) -> None:
        """All but the solver's own time went on translation."""
        self._stats.compile_seconds += max(seconds - report.number("SolverTotalTime"), 0)
        self._stats.variables = int(report.number("SATVars"))
        self._stats.constraints = int(report.number("SATClauses"))


def _filled(folder: str, files: dict[str, str]) -> Path:
    for name, text in files.items():
        Path(folder, name).write_text(text)
    return Path(folder)
