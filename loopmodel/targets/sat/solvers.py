"""From a solver's name to a running solver."""

from collections.abc import Mapping
from functools import partial
from importlib.util import find_spec
from typing import Any

from pysat.solvers import SolverNames

from loopmodel.errors import InputError, SolverError
from loopmodel.targets.backend import Settings
from loopmodel.targets.sat.engine import Engine, Escalating, Restarting, Shuffled
from loopmodel.targets.sat.pysat_engine import PYSAT_SOLVERS, UNKNOWN_ABILITIES, PySatEngine

# MiniSat is quicker to load and to ask again, which is most of the time on published puzzles.
# CaDiCaL is stronger, so it takes over where the search proves to be long.
DEFAULT_SOLVER = "auto"
QUICK_SOLVER, STRONG_SOLVER = "minisat22", "cadical195"

_BRIEF_CONFLICTS, _QUICK_CONFLICTS = 3_000, 10_000

_ALIASES: dict[str, tuple[str, ...]] = {
    name: aliases for name, aliases in vars(SolverNames).items() if not name.startswith("_")
}
_NAMES = {alias: name for name, aliases in _ALIASES.items() for alias in (name, *aliases)}
_EXTRA_PACKAGES = {"cryptosat": "pycryptosat"}


def is_program(solver: str | None) -> bool:
    return str(solver).startswith("exec:")


def installed_solvers() -> list[str]:
    return [DEFAULT_SOLVER, *sorted(filter(_is_installed, _ALIASES))]


def _is_installed(name: str) -> bool:
    return name not in _EXTRA_PACKAGES or find_spec(_EXTRA_PACKAGES[name]) is not None


def resolve_solver(spelling: str, options: Mapping[str, Any]) -> str:
    """The full name of a solver that is installed and takes these options."""
    if is_program(spelling):
        from loopmodel.targets.sat.program_engine import command_line

        command_line(spelling, options)
        return spelling
    if spelling == DEFAULT_SOLVER:
        # Options are one solver's own.
        return resolve_solver(STRONG_SOLVER, options) if options else spelling
    name = _NAMES.get(str(spelling).lower())
    if name is None:
        choices = ", ".join(installed_solvers())
        raise InputError(f"sat has no solver {spelling!r}; choose from {choices}, exec:COMMAND")
    if not _is_installed(name):
        raise SolverError(f"{name} is missing; get it with: pip install {_EXTRA_PACKAGES[name]}")
    if options and not PYSAT_SOLVERS.get(name, UNKNOWN_ABILITIES).takes_options:
        takers = ", ".join(each for each, can in PYSAT_SOLVERS.items() if can.takes_options)
        raise InputError(f"{name} takes no options; these do: {takers}")
    _whole_numbers(options)
    return name


def _whole_numbers(options: Mapping[str, Any]) -> dict[str, int]:
    for key, value in options.items():
        if not isinstance(value, int) or abs(value) >= 2**31:
            raise InputError(f"the option {key} needs a whole number, not {value!r}")
    return {str(key): int(value) for key, value in options.items()}


def open_engine(settings: Settings, variable_count: int) -> Engine:
    if settings.solver == DEFAULT_SOLVER:
        engine = _start_default(variable_count, settings.is_brief)
    else:
        start = _start_program if is_program(settings.solver) else _start_library
        engine = start(str(settings.solver), settings.options, variable_count)
    return Shuffled(engine, variable_count, settings.seed) if settings.seed else engine


def _start_default(variable_count: int, is_brief: bool) -> Engine:
    conflicts = _BRIEF_CONFLICTS if is_brief else _QUICK_CONFLICTS
    quick = PySatEngine(QUICK_SOLVER, QUICK_SOLVER, variable_count, {}, conflicts)
    if is_brief:
        return quick
    return Escalating(quick, partial(_start_library, STRONG_SOLVER, {}, variable_count))


def _start_program(solver: str, options: Mapping[str, Any], variable_count: int) -> Engine:
    from loopmodel.targets.sat.program_engine import ProgramEngine, command_line

    return ProgramEngine(command_line(solver, options), variable_count)


def _start_library(name: str, options: Mapping[str, Any], variable_count: int) -> Engine:
    from loopmodel.isolation import feels_ctrl_c
    from loopmodel.targets.sat.forked_engine import ForkedEngine

    once = partial(PySatEngine, name, _ALIASES[name][0], variable_count, _whole_numbers(options))
    incremental = PYSAT_SOLVERS.get(name, UNKNOWN_ABILITIES).incremental
    start = once if incremental else partial(Restarting, once)
    return ForkedEngine(start) if feels_ctrl_c() else start()
