"""Writing a puzzle's model for another solver."""

import re
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from loopmodel.errors import InputError
from loopmodel.exchange.compression import compressed, split_compression
from loopmodel.exchange.documents import read_document
from loopmodel.exchange.manifest import header_for
from loopmodel.isolation import run_isolated
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.running.compiling import compile_puzzle, require_puzzle
from loopmodel.running.objectives import Goal, goal_of
from loopmodel.saving import require_writable, write_whole
from loopmodel.targets import Settings, file_format_named
from loopmodel.targets.files import SIGNATURE, Export, Files

_OURS = re.compile(rb"^\S+ (%s|Written by loopmodel)" % SIGNATURE.encode(), re.MULTILINE)


def export(
    puzzle: Puzzle,
    path: str | PathLike[str],
    to: str = "cnf",
    encoding: str | None = None,
    *,
    solver: str | None = None,
    time_limit: float | None = None,
    seed: int = 0,
    presolve: bool = False,
    options: Mapping[str, Any] | None = None,
    maximise: Any = None,
    minimise: Any = None,
) -> list[Path]:
    """Write the model in a target's format, such as "cnf", and give the files that were written.

    A path that ends in .gz or .xz is compressed. The solver and its options matter only to a lazy
    encoding, whose cuts must be searched for.
    """
    if not isinstance(path, str | PathLike):
        raise InputError(f"export takes a path to write to, not {type(path).__name__}")
    settings = Settings("", encoding, solver, time_limit, seed, presolve, options=options or {})
    require_writable(Path(path))
    files = exported_files(puzzle, Path(path), to, settings, goal_of(maximise, minimise))
    write_whole(files)
    return list(files)


def exported_files(
    puzzle: Puzzle, path: Path, to: str, settings: Settings, goal: Goal | None = None
) -> Files:
    require_puzzle(puzzle)
    backend, file_format = file_format_named(to)
    if settings.seed and not file_format.takes_seed:
        raise InputError(f"{to} is not shuffled by a seed; give the seed to your solver")
    if goal and not file_format.takes_objective:
        raise InputError(f"{to} cannot state an objective")
    encoding = backend.encoding(settings.encoding or file_format.default_encoding)
    settings = replace(settings, backend=backend.name, encoding=encoding.name)
    plain_path, compression = split_compression(path)

    def work() -> Files:
        compiled = compile_puzzle(puzzle, settings.presolve, lemmas=True, goal=goal)
        header = header_for(compiled, settings, file_format)
        spec = compiled.spec_of(compiled.model)
        files = file_format.write(Export(compiled.model, settings, plain_path, header, spec))
        return {
            Path(f"{name}{compression}"): compressed(content, compression)
            for name, content in files.items()
        }

    files = run_isolated(work, settings.time_limit)
    for companion in files.keys() - {path}:
        _spare(companion)
    return files


def _spare(companion: Path) -> None:
    """A file that the user did not name may replace only an earlier export."""
    if companion.is_file() and not _OURS.search(read_document(companion).data):
        raise InputError(f"the export would overwrite {companion}; choose another name")
