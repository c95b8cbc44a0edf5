import os
import sys
from contextlib import suppress
from pathlib import Path

import click

from loopmodel.cli import options as shared
from loopmodel.cli.inputs import read_puzzle
from loopmodel.cli.output import print_json
from loopmodel.errors import InputError
from loopmodel.exchange.exporting import exported_files
from loopmodel.running.objectives import goal_of
from loopmodel.saving import require_writable, write_whole
from loopmodel.targets import Settings, file_format_names
from loopmodel.targets.files import Files


@click.command("export")
@shared.source
@shared.genre
@shared.fresh
@click.option("--to", required=True, cls=shared.Listing, choices=file_format_names)
@shared.output("The file, which may end in .gz or .xz; or - for standard output.", required=True)
@shared.objective
@shared.settings(
    without=("backend", "workers"),
    solver={"help": "Finds the cuts of a lazy CNF."},
    seed={"help": "Shuffles a CNF's variables and clauses."},
    presolve={"default": False},
)
@shared.as_json
def command(
    source: str,
    genre: str | None,
    fresh: bool,
    to: str,
    output: Path,
    maximise: str | None,
    minimise: str | None,
    settings: Settings,
    as_json: bool,
) -> None:
    """Write a puzzle's model for another solver.

    INPUT is a file, a URL, a game ID, or - for standard input.
    """
    to_stdout = str(output) == "-"
    if to_stdout and as_json:
        raise InputError("--json needs a file to write to, and not -")
    if not to_stdout:
        require_writable(output)
    goal = goal_of(maximise, minimise)
    files = exported_files(read_puzzle(source, genre, fresh), output, to, settings, goal)
    if to_stdout and len(files) > 1:
        raise InputError(f"{to} needs a file to write to, and not -")
    if to_stdout:
        sys.stdout.buffer.write(files[output])
        return
    _spare_the_input(source, files)
    write_whole(files)
    if as_json:
        print_json({"files": list(map(str, files))})
    else:
        print(f"Wrote {' and '.join(map(str, files))}.", file=sys.stderr)


def _spare_the_input(source: str, files: Files) -> None:
    for path in files:
        with suppress(OSError, ValueError):
            if os.path.samefile(source, path):  # noqa: PTH121
                raise InputError(f"cannot write {path}: it is the puzzle; choose another name")
