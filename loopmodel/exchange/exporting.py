"""Writing a puzzle's model for another solver."""

import re
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from loopmodel.errors import InputError
from loopmodel.exchange.compression import compressed, split_compression
from loopmodel.exchange.documents import read_document
from loopmodel.exchange.manifest import header_for
from loopmodel.formats.files import write_whole
from loopmodel.isolation import run_isolated
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.running.compiling import compile_puzzle, require_puzzle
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
) -> list[Path]:
    """Write the model in a target's format, such as "cnf", and give the files that were written.

    A path that ends in .gz or .xz is compressed. The solver and its options matter only to a lazy
    encoding, whose cuts must be searched for.
    """
    if not isinstance(path, str | PathLike):
        raise InputError(f"export takes a path to write to, not {type(path).__name__}")
    settings = Settings("", encoding, solver, time_limit, seed, presolve, options=options or {})
    files = exported_files(puzzle, Path(path), to, settings)
    write_together(files)
    return list(files)


def exported_files(puzzle: Puzzle, path: Path, to: str, settings: Settings) -> Files:
    require_puzzle(puzzle)
    backend, file_format = file_format_named(to)
    if settings.seed and not file_format.takes_seed:
        raise InputError(f"{to} is not shuffled by a seed; give the seed to your solver")
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    encoding = backend.encoding(settings.encoding or file_format.default_encoding)
    settings = replace(settings, backend=backend.name, encoding=encoding.name)
    plain_path, compression = split_compression(path)

    def work() -> Files:
        compiled = compile_puzzle(puzzle, settings.presolve, lemmas=True)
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


def write_together(files: Files) -> None:
    """Files of one folder that belong together: none is replaced until all are written."""
    (first, content), *others = files.items()
    if not others:
        write_whole(first, content)
        return
    if folder := next(filter(Path.is_dir, files), None):
        raise InputError(f"cannot write {folder}: it is a folder")
    try:
        with TemporaryDirectory(prefix=".loopmodel-", dir=first.parent) as drafts:
            for path, content in files.items():
                Path(drafts, path.name).write_bytes(content)
            for path in files:
                Path(drafts, path.name).replace(path)
    except OSError as error:
        raise InputError(f"cannot write {first}: {error.strerror}") from None
