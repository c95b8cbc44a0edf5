"""Text grids: an optional size line, then the rows of each of the genre's layers."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import NamedTuple

from loopmodel.errors import InputError
from loopmodel.formats.format import Genre
from loopmodel.formats.text_lines import DELIMITERS, Line, numbered_lines
from loopmodel.formats.text_table import Row, Table, require_rectangle, without_padding
from loopmodel.limits import require_board_size
from loopmodel.puzzle.alphabets import BLANKS, Value
from loopmodel.puzzle.field import Field
from loopmodel.puzzle.grid import GridPuzzle
from loopmodel.puzzle.puzzle import GENRES, Puzzle

_DEBRIS = r"""[\s,;"|]"""
_SIZE = re.compile(
    rf"{_DEBRIS}*([0-9]{{1,12}})(?:\.0+)?{_DEBRIS}+([0-9]{{1,12}})(?:\.0+)?{_DEBRIS}*"
)
_SETTING = re.compile(r"""[\s#"]*(genre|variants?)\s*[:=](.*)""", re.IGNORECASE)
_SPACED_CLUES = re.compile(r" *+(?:[^\W_](?: ++|$))*+")
# Excel's note of the delimiter.
_SEPARATOR_HINT = re.compile(r'"?sep=."?')


class Size(NamedTuple):
    rows: int
    columns: int


def read_grid(text: str, genre: Genre) -> Puzzle:
    # A board one cell wide has twice as many corners as cells.
    per_cell = sum(1 + field.overhang for field in getattr(genre, "fields", ())) or 2
    every_line = numbered_lines(text, per_cell)
    lines = [line for line in every_line if line.text.strip(" ")]
    if not any(line.text.strip() for line in lines) and not (lines and genre):
        raise InputError("the input is empty")
    lines, genre, variants = take_settings(lines, genre)
    if genre is None:
        raise InputError(
            "this is no URL, game ID or puzzle JSON; if it is a grid, name its genre with --genre"
        )
    if not issubclass(genre, GridPuzzle) or not genre.fields:
        raise InputError(f"this is not in any format that {genre.genre} is read from")
    fields = [field for field in genre.fields if not field.is_optional]
    size, rows = _Layout(fields).find_rows(lines)
    _refuse_spaces_for_blanks(every_line[rows[0].line.number - 1 : rows[-1].line.number])
    layers = {}
    for field in fields:
        height = field.shape(*size)[0]
        layers[field.name], rows = _read_layer(field, rows[:height]), rows[height:]
    return genre(size.rows, size.columns, variants, **layers)


def take_settings(lines: list[Line], genre: Genre) -> tuple[list[Line], Genre, list[str]]:
    """Lines such as "variants: full" would pass for titles, but they change the rules."""
    rest, variants, is_named = [], [], False
    for line in lines:
        if not (setting := _SETTING.fullmatch(line.text)):
            if not _SEPARATOR_HINT.fullmatch(line.text):
                rest.append(line)
        elif setting[1].lower() == "genre":
            if is_named:
                raise InputError(f"line {line.number} is a second genre; give one puzzle at a time")
            is_named = True
            genre = GENRES.get(setting[2].strip(' \t,;"'))
        else:
            variants += re.findall(r"[\w-]+", setting[2].lower())
    return rest, genre, variants


class _Layout:
    """How a genre's layers lie in a text: one under the other, equally wide."""

    def __init__(self, fields: Sequence[Field]) -> None:
        self._fields = fields
        self._is_cell = cache(self._is_in_an_alphabet)

    def find_rows(self, lines: list[Line]) -> tuple[Size, list[Row]]:
        """A first line of two numbers is the size line, if the rows below match it."""
        at = next((at for at, line in enumerate(lines[:50]) if _SIZE.fullmatch(line.text)), None)
        if at is None or any(self._holds_cells(line) for line in lines[:at]):
            return self._unsized(lines)
        stated = Size(*map(int, _SIZE.findall(lines[at].text)[0]))
        try:
            return stated, self._sized(lines[at], stated, lines[at + 1 :])
        except InputError:
            if self._could_be_row(lines[at], lines[at + 1 :]):
                return self._unsized(lines)
            raise

    def _sized(self, size_line: Line, size: Size, lines: list[Line]) -> list[Row]:
        require_board_size(*size)
        height = sum(field.shape(*size)[0] for field in self._fields)
        width = self._fields[0].shape(*size)[1]
        rows = without_padding(Table(lines, self._is_cell, one_column=width == 1).rows)
        # Knowing the size, we can tell a spreadsheet's empty padding from blank cells.
        while len(rows) > height and not any(rows[-1].cells) and any(rows[0].cells):
            rows.pop()
        rows = [row if any(row.cells[width:]) else Row(row.line, row.cells[:width]) for row in rows]
        rows = rows if len(rows) == height else self._without_gaps(rows)
        found = len(rows), require_rectangle(rows, width) if rows else 0
        if found != (height, width):
            raise InputError(
                f"line {size_line.number} gives the size as {size.rows} by {size.columns}, which "
                f"takes {height} rows of {width}; below it are {found[0]} rows of {found[1]}"
            )
        return rows

    def _unsized(self, lines: list[Line]) -> tuple[Size, list[Row]]:
        table = Table(lines, self._is_cell, one_column=False)
        if not (rows := without_padding(table.rows)):
            expected = self._fields[0].alphabet.expected
            raise InputError(f"there is no grid here: the input is empty of cells ({expected})")
        _refuse_unclear_rim(rows, has_heading=bool(table.heading))
        _refuse_labels(rows)
        rows = self._without_gaps(rows)
        overhang = self._fields[0].overhang
        height, extra = divmod(len(rows), len(self._fields))
        size = Size(height - overhang, require_rectangle(rows) - overhang)
        if extra:
            names = " and then ".join(field.name for field in self._fields)
            raise InputError(f"{len(rows)} rows cannot be grids of one size, for {names}")
        require_board_size(*size)
        return size, rows

    def _without_gaps(self, rows: list[Row]) -> list[Row]:
        """A spreadsheet may have an empty row between one layer and the next."""
        step, extra = divmod(len(rows) + 1, len(self._fields))
        if extra or step < 2 or any(any(row.cells) for row in rows[step - 1 :: step]):
            return rows
        return [row for number, row in enumerate(rows, start=1) if number % step]

    def _holds_cells(self, line: Line) -> bool:
        is_underline = not line.text.strip("-")
        return not is_underline and any(any(row.cells) for row in self._clean_rows([line]))

    def _could_be_row(self, line: Line, below: list[Line]) -> bool:
        rows = self._clean_rows([line, *below[:5]])
        return bool(rows) and rows[0].line == line and len(rows[0].cells) == len(rows[-1].cells)

    def _clean_rows(self, lines: list[Line]) -> list[Row]:
        rows = Table(lines, self._is_cell, one_column=False).rows
        return [row for row in rows if all(map(self._is_cell, row.cells))]

    def _is_in_an_alphabet(self, token: str) -> bool:
        for field in self._fields:
            with suppress(ValueError):
                field.alphabet.read(token)
                return True
        return False


def _refuse_unclear_rim(rows: Sequence[Row], has_heading: bool) -> None:
    """Empty cells at the rim may be blanks or a spreadsheet's padding. Only a size can tell."""
    if not any(any(row.cells) for row in rows):
        return
    if has_heading and not any(rows[0].cells):
        doubt = f"line {rows[0].line.number} may be a row of blanks, or a gap under the title"
    elif not any(rows[-1].cells):
        doubt = f"line {rows[-1].line.number} may be a row of blanks, or padding"
    elif not any(row.cells[-1] for row in rows):
        doubt = (
            f"column {len(rows[0].cells)} may be blank cells, or a separator that ends each line"
        )
    else:
        return
    raise InputError(f"{doubt}; to tell which, put a line with the rows and columns above the grid")


def _refuse_labels(rows: Sequence[Row]) -> None:
    """A table saved with its rows or columns numbered would pass for a larger puzzle."""
    top, side = rows[0].cells, [row.cells[0] for row in rows]
    is_framed = top[0] in BLANKS and all(
        _counts_from(0, labels) or _counts_from(1, labels) for labels in (top[1:], side[1:])
    )
    is_delimited = not set(DELIMITERS).isdisjoint(rows[0].line.text)
    if is_framed or (is_delimited and len(top) > 3 and _counts_from(0, top)):
        raise InputError(
            f"line {rows[0].line.number} seems to number the columns; save the grid without labels "
            "or, if these are clues, put a line with the rows and columns above it"
        )


def _refuse_spaces_for_blanks(lines: Sequence[Line]) -> None:
    """With a space for each blank, the clues would close up into a smaller puzzle."""
    if not all(_SPACED_CLUES.fullmatch(line.text) for line in lines):
        return
    shapes = [re.sub(r"\S", "x", line.text) for line in lines]
    if len(set(map(len, shapes))) == 1 and len(set(shapes)) > 1:
        raise InputError(f"from line {lines[0].number}, spaces seem to stand for blanks; use '-'")


def _counts_from(start: int, cells: list[str]) -> bool:
    return len(cells) > 2 and all(cell == str(at) for at, cell in enumerate(cells, start))


def _read_layer(field: Field, rows: Sequence[Row]) -> list[Value]:
    tokens = list(chain.from_iterable(row.cells for row in rows))
    meaning: dict[str, Value] = dict.fromkeys(tokens)
    for token in meaning:
        try:
            meaning[token] = field.alphabet.read(token)
        except ValueError as error:
            row, column = divmod(tokens.index(token), len(rows[0].cells))
            raise InputError(f"line {rows[row].line.number}, cell {column + 1}: {error}") from None
    return list(map(meaning.__getitem__, tokens))


def write_grid(puzzle: Puzzle) -> str | None:
    if not isinstance(puzzle, GridPuzzle) or not puzzle.fields:
        return None
    lines = [f"variants: {' '.join(sorted(puzzle.variants))}"] if puzzle.variants else []
    lines.append(f"{puzzle.rows} {puzzle.columns}")
    for field in puzzle.fields:
        layer = puzzle.layers[field.name]
        if field.is_optional:
            if any(layer.values):
                return None
            continue
        rows = layer.to_rows()
        lines += (" ".join("-" if value is None else str(value) for value in row) for row in rows)
    return "\n".join(lines) + "\n"
