"""Writing a puzzle's model for another solver."""

from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from loopmodel.errors import InputError
from loopmodel.exchange.target import BACKENDS, Files, target_named
from loopmodel.formats.files import write_whole
from loopmodel.isolation import run_isolated
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.running.compiling import compile_puzzle, require_puzzle
from loopmodel.targets import Settings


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
) -> list[Path]:
    """Write the model as "cnf", "essence" or "cpsat", and give the files that were written.

    The solver and its options matter only to a lazy encoding, whose cuts must be searched for.
    """
    if not isinstance(path, str | PathLike):
        raise InputError(f"export takes a path to write to, not {type(path).__name__}")
    settings = Settings("", encoding, solver, time_limit, seed, presolve, options=options or {})
    files = exported_files(puzzle, Path(path), to, settings)
    write_together(files)
    return list(files)


def exported_files(puzzle: Puzzle, path: Path, to: str, settings: Settings) -> Files:
    require_puzzle(puzzle)
    target = target_named(to)
    if settings.seed and to != "cnf":
        raise InputError(f"only cnf is shuffled by a seed; for {to}, give it to your solver")
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    settings = replace(settings, backend=BACKENDS[to])

    def work() -> Files:
        return target.write(compile_puzzle(puzzle, settings.presolve), settings, path)

    return run_isolated(work, settings.time_limit)


def write_together(files: Files) -> None:
    """Files of one folder that belong together: none is replaced until all are written."""
    (first, content), *others = files.items()
    if not others:
        write_whole(first, content)
        return
    for path in filter(Path.is_dir, files):
        raise InputError(f"cannot write {path}: it is a folder")
    try:
        with TemporaryDirectory(prefix=".loopmodel-", dir=first.parent) as drafts:
            for path, content in files.items():
                Path(drafts, path.name).write_bytes(content)
            for path in files:
                Path(drafts, path.name).replace(path)
    except OSError as error:
        raise InputError(f"cannot write {first}: {error.strerror}") from None
