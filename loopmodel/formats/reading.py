"""From text in any format to a puzzle, and back."""

import re
from collections.abc import Callable
from importlib import import_module
from os import PathLike
from typing import Any, cast

from loopmodel.errors import InputError
from loopmodel.formats.files import read_text
from loopmodel.formats.format import Genre
from loopmodel.formats.notes import held_notes
from loopmodel.formats.plain_grid import read_plain_grid
from loopmodel.limits import MAX_INPUT_BYTES, require_within
from loopmodel.puzzle.puzzle import GENRES, Puzzle

# Readers in the order in which they are tried, each with a pattern that its text must hold, so
# that an input imports few of them. One gives None for text that is not in its format, and raises
# InputError for text that is, but is wrong.
_READERS = (
    ("puzzle_json.read_json", r"\{"),
    ("tatham.save_file.read_save_file", r"SAVEFILE:"),
    ("pzprv3.read_saved_board", r"pzprv3"),
    ("messages.read_message", r"[/%:]|[\w.]#"),
    ("param.read_param", r"(?i)letting|language"),
    ("tsplib.read_graph", r"(?i)_section|dimension"),
    ("dimacs_graph.read_dimacs", r"p\s"),
    ("graph_facts.read_facts", r"(?:edge|arc|link|\be)\s*\("),
    ("graph6.read_graph6", r"(?m)^[ \t]*[>:;&]?[>-~]"),
    ("box_drawing.read_pipes", r"[─-╿]|(?m:^ +\r?$)"),
    ("sudoku_text.read_sudoku", ""),
    ("edge_list.read_edge_list", ""),
)
# For what `convert` is asked for, the writers to try. One gives None for a puzzle it cannot spell.
WRITERS = {
    "json": ("puzzle_json.write_json",),
    "param": ("param.write_param",),
    "puzzlink": ("puzzlink.write_url",),
    "tatham": ("tatham.ids.write_id",),
    "text": ("box_drawing.write_pipes", "text_grid.write_grid", "tsplib.write_graph"),
}


def parse(text: str, genre: str | None = None) -> Puzzle:
    """Read a puzzle from a URL, a game ID, or the text of a file.

    A bare grid of clues does not say what it is, and needs the `genre`. What is passed over, such
    as a title, is logged to the logger "loopmodel" at the level INFO.

    >>> parse("https://puzz.link/p?slither/5/5/cbcbcddad").genre
    'slitherlink'
    """
    if not isinstance(text, str):
        raise InputError(f"parse takes a string, not {type(text).__name__}; load takes a path")
    require_within(len(text), MAX_INPUT_BYTES, "bytes of input")
    text = text.removeprefix("\ufeff")
    named = None if genre is None else GENRES.get(genre)
    if puzzle := read_plain_grid(text, named):
        return puzzle
    with held_notes():
        puzzle = _read_any(text, named)
        if named and puzzle.genre != named.genre:
            raise InputError(f"the input is a {puzzle.genre}, but the genre given is {named.genre}")
    return puzzle


def _read_any(text: str, genre: Genre) -> Puzzle:
    for reader, telltale in _READERS:
        if re.search(telltale, text) and (puzzle := _function(reader)(text, genre)):
            return cast(Puzzle, puzzle)
    from loopmodel.formats.text_grid import read_grid

    return read_grid(text, genre)


def load(path: str | PathLike[str], genre: str | None = None) -> Puzzle:
    """Read a puzzle from a file in any format, gzipped or not."""
    text = read_text(path)
    try:
        with held_notes(f"{path}: "):
            return parse(text, genre)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def convert(puzzle: Puzzle, to: str) -> str:
    """Spell a puzzle as "puzzlink", "tatham", "text", "json" or "param"."""
    if to not in WRITERS:
        raise InputError(f"unknown format {to!r}; choose from {', '.join(WRITERS)}")
    for writer in WRITERS[to]:
        if (text := _function(writer)(puzzle)) is not None:
            return str(text)
    raise InputError(f"this {puzzle.genre} has no {to} form; every puzzle can be written as json")


def _function(name: str) -> Callable[..., Any]:
    module, _, function = name.rpartition(".")
    found: Callable[..., Any] = getattr(import_module(f"loopmodel.formats.{module}"), function)
    return found
