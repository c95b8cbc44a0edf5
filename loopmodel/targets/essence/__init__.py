"""Essence, refined by Conjure and solved through Savile Row."""

from collections.abc import Iterator
from dataclasses import replace

from loopmodel.errors import InputError, SolverError
from loopmodel.model import Assignment, Model
from loopmodel.targets.backend import Backend, Settings, Stats
from loopmodel.targets.essence import solvers
from loopmodel.targets.essence.search import EssenceSearch
from loopmodel.targets.essence.specs import ENCODINGS, resolve_encoding
from loopmodel.targets.essence.toolchain import Toolchain


class EssenceBackend(Backend):
    name = "essence"
    summary = "Essence, through Conjure and Savile Row"

    def encodings(self) -> dict[str, str]:
        return dict(ENCODINGS)

    def solvers(self) -> list[str]:
        try:
            return solvers.installed(Toolchain.find())
        except SolverError:
            return []

    def advice(self) -> list[str]:
        try:
            solvers.resolve(Toolchain.find(), None)
        except SolverError as error:
            return [str(error)]
        return []

    def resolve(self, settings: Settings) -> Settings:
        encoding = resolve_encoding(settings.encoding)
        if settings.workers != 1:
            raise InputError("essence runs on one worker; set a solver's own threads by an option")
        solver = solvers.resolve(Toolchain.find(), settings.solver)
        resolved = replace(settings, backend=self.name, encoding=encoding, solver=solver)
        solvers.conjure_arguments(resolved)
        return resolved

    def starts_programs(self, settings: Settings) -> bool:
        return True

    def assignments(
        self, model: Model, settings: Settings, stats: Stats, limit: int | None
    ) -> Iterator[Assignment]:
        return EssenceSearch(model, settings, stats).assignments(limit)


BACKEND = EssenceBackend()
