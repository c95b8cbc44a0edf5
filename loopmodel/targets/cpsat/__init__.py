"""OR-Tools' CP-SAT."""

from collections.abc import Iterator
from dataclasses import replace

from loopmodel.errors import InputError
from loopmodel.model import Assignment, Model
from loopmodel.targets.backend import Backend, Settings, Stats
from loopmodel.targets.cpsat.lowering import NATIVE_ENCODINGS
from loopmodel.targets.cpsat.search import CpSatSearch, solver_parameters

DEFAULT_ENCODING = "circuit"
SOLVER = "cp-sat"


class CpSatBackend(Backend):
    name = "cpsat"
    summary = "OR-Tools' CP-SAT"

    def encodings(self) -> dict[str, str]:
        native = {name: encoding.summary for name, encoding in NATIVE_ENCODINGS.items()}
        return {DEFAULT_ENCODING: ""} | self.shared_encodings() | native

    def solvers(self) -> list[str]:
        return [SOLVER]

    def resolve(self, settings: Settings) -> Settings:
        if settings.solver not in (None, SOLVER, self.name):
            raise InputError(f"cpsat has no solver {settings.solver!r}; its only one is {SOLVER}")
        solver_parameters(settings)
        encoding = settings.encoding or DEFAULT_ENCODING
        if encoding not in NATIVE_ENCODINGS:
            encoding = self.shared_encoding(encoding).name
        return replace(settings, backend=self.name, encoding=encoding, solver=SOLVER)

    def assignments(
        self, model: Model, settings: Settings, stats: Stats, limit: int | None
    ) -> Iterator[Assignment]:
        return CpSatSearch(model, settings, stats).assignments(limit)


BACKEND = CpSatBackend()
