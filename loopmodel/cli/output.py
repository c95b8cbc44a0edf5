"""Showing pictures and results, and saving them."""

import json
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from loopmodel.cli.exits import Exit
from loopmodel.errors import InputError
from loopmodel.formats.files import write_whole
from loopmodel.formats.tsplib import write_tour
from loopmodel.genres.hamiltonian_cycle import HamiltonianCycle
from loopmodel.puzzle.picture import Picture
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.puzzle.solution import difference
from loopmodel.running.solving import Result

PICTURE_ENDINGS = (".svg", ".png", ".json")
_TOUR_ENDING = ".tour"
_EXITS = {"solved": Exit.DONE, "unsolvable": Exit.NO, "unknown": Exit.NO_ANSWER}


def result_endings(puzzle: Puzzle) -> Sequence[str]:
    """What a result can be saved as. A graph's can also be a TSPLIB tour."""
    is_graph = isinstance(puzzle, HamiltonianCycle)
    return (*PICTURE_ENDINGS, _TOUR_ENDING) if is_graph else PICTURE_ENDINGS


def require_destination(path: Path | None, endings: Sequence[str] = PICTURE_ENDINGS) -> None:
    """Refuse a file that cannot be written before the work is done, not after."""
    if path is None:
        return
    if path.suffix.lower() not in endings:
        raise InputError(f"cannot write {path}: its name must end in {' or '.join(endings)}")
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")


def save(path: Path, data: Mapping[str, Any], pictures: Callable[[], Sequence[Picture]]) -> None:
    """Write the data or the pictures, as the file's ending asks."""
    ending = path.suffix.lower()
    if ending == ".json":
        write_whole(path, json.dumps(data) + "\n")
    elif ending == ".png":
        from loopmodel.render import png

        write_whole(path, png.draw(*pictures()))
    else:
        from loopmodel.render import svg

        write_whole(path, svg.draw(*pictures()))


def print_json(data: Any) -> None:
    print(json.dumps(data))


def print_picture(picture: Picture) -> None:
    from loopmodel.render import terminal

    print(terminal.draw(picture, colour=sys.stdout.isatty() and not os.environ.get("NO_COLOR")))


def report_result(
    result: Result,
    asked_unique: bool,
    as_json: bool,
    output: Path | None,
    conclusion: str | None = None,
) -> Exit:
    """Print a result and save it. Gives the exit status that it calls for."""
    if as_json:
        print_json(result.to_dict())
    else:
        for picture in result.pictures() if result.solution else ():
            print_picture(picture)
            print()
        print(conclusion or _conclusion(result, asked_unique))
    if output and output.suffix.lower() == _TOUR_ENDING:
        _save_tour(output, result)
    elif output:
        save(output, result.to_dict(), result.pictures)
    return _EXITS[result.status]


def _save_tour(path: Path, result: Result) -> None:
    if result.solution and result.solution.loop:
        write_whole(path, write_tour(result.solution.loop))
    else:
        print(f"loopmodel: there is no tour, so {path} was not written", file=sys.stderr)


def _conclusion(result: Result, asked_unique: bool) -> str:
    given = (
        " that keeps the marks on the board (--fresh ignores them)" if result.puzzle.marks else ""
    )
    if result.status == "unknown":
        return "Unknown: no answer within the limit."
    if result.solution is None:
        return f"Unsolvable: there is no solution{given}."
    if result.other:
        return f"Solved, but not unique: {_where_they_differ(result)}."
    if result.unique:
        return f"Solved. It is unique: the only solution{given}."
    return "Solved. Time ran out before uniqueness was settled." if asked_unique else "Solved."


def _where_they_differ(result: Result) -> str:
    assert result.solution and result.other  # noqa: PT018
    both = difference(result.solution, result.other), difference(result.other, result.solution)
    edges = sorted(edge for side in both for edge in side.edges)
    if edges:
        first = f"{edges[0][0]}–{edges[0][1]}"
        return f"the two solutions differ in {len(edges)} highlighted edges, from {first} on"
    cells = sorted({cell for side in both for cell in side.cells})
    return f"the two solutions differ in {len(cells)} highlighted cells, from {cells[0]} on"
