"""How a genre's layers lie in a text: one under the other, maybe below a size line."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from loopmodel.errors import InputError
from loopmodel.formats import text_doubts as doubts
from loopmodel.formats.format import SeveralPuzzlesError
from loopmodel.formats.grammar import has_words, is_comment, is_rule, without_comment
from loopmodel.formats.notes import note
from loopmodel.formats.sizes import Size, StatedSize, bare_numbers
from loopmodel.formats.text_lines import Line
from loopmodel.formats.text_table import Row, Table, without_padding
from loopmodel.limits import require_board_size
from loopmodel.puzzle.field import Field


class Board(NamedTuple):
    size: Size
    rows: list[Row]
    titles: list[Line]


class Layout:
    def __init__(self, fields: Sequence[Field]) -> None:
        self._fields = fields
        self.is_cell = cache(lambda token: any(field.alphabet.knows(token) for field in fields))

    def find_board(self, lines: list[Line], stated: Sequence[StatedSize]) -> Board:
        if board := self._below_numbers(lines):
            return board
        for size in _whole_sizes(stated):
            for reading in size.readings():
                # The reading without a size says better what is wrong.
                with suppress(_MisfitError):
                    return self._sized(size.line, reading, lines)
        return self._unsized(lines)

    def _below_numbers(self, lines: list[Line]) -> Board | None:
        """The board, if the first line that is no title holds just its size."""
        at = next((at for at, line in enumerate(lines) if not self._is_heading(line.text)), None)
        if at is None or not (
            numbers := bare_numbers(without_comment(lines[at].text, self.is_cell))
        ):
            return None
        read = (self._below_side, self._below_size, self._below_count)[len(numbers) - 1]
        if board := read(lines[: at + 1], lines[at + 1 :], numbers):
            above = [line for line in lines[:at] if line.text.strip(' \t,;"')]
            titles = [line for line in above if not is_comment(line.text)]
            return board._replace(titles=sorted(titles + board.titles))
        return None

    def _is_heading(self, text: str) -> bool:
        if not text.strip(' \t,;"') or is_rule(text):
            return True
        if is_comment(text):
            return not all(map(self.is_cell, text.split()))
        return has_words(without_comment(text), self.is_cell)

    def _below_side(self, top: list[Line], below: list[Line], numbers: list[int]) -> Board | None:
        """One number is the side of a square board, or else a row."""
        with suppress(_MisfitError):
            if 1 < numbers[0] <= len(below):
                return self._sized(top[-1], Size(numbers[0], numbers[0]), below)
        return None

    def _below_size(self, top: list[Line], below: list[Line], numbers: list[int]) -> Board | None:
        """Two numbers are the size, unless they can only be a row of a board two cells wide."""
        size = Size(*numbers)
        if min(size) > 0 and not all(map(self.is_cell, map(str, size))):
            require_board_size(*size)
            return self._sized(top[-1], size, below)
        try:
            return self._sized(top[-1], size, below)
        except _MisfitError as misfit:
            try:
                board = self._unsized(top + below)
            except SeveralPuzzlesError:
                raise
            except InputError:
                raise misfit from None
            cells = {cell for row in board.rows[1:] for cell in row.cells}
            has_blanks = any(map(self._fields[0].alphabet.is_blank, cells))
            lacks_rows = size.columns == len(board.rows[0].cells) == 2 and has_blanks
            if size.rows > 1 and (lacks_rows or not cells):
                raise InputError(f"{misfit}; if it is a row, {doubts.SIZE_ADVICE}") from None
        note(f"line {top[-1].number} is read as a row, since the board is not of that size")
        return board._replace(titles=[title for title in board.titles if title not in top])

    def _below_count(self, top: list[Line], below: list[Line], numbers: list[int]) -> Board | None:
        """Three numbers may be the two sides, and how many clues or pairs there are."""
        *sides, count = numbers
        for size in (Size(*sides), Size(*sides[::-1])):
            with suppress(_MisfitError):
                board = self._sized(top[-1], size, below)
                cells = [cell for row in board.rows for cell in row.cells]
                if not count or self._clue_count(cells) not in (count, 2 * count):
                    return None
                if len(board.rows[0].cells) == 3 and self.is_cell(str(count)):
                    raise InputError(
                        f"line {top[-1].number} may be a row, or the size and the number of "
                        f"clues; {doubts.SIZE_ADVICE}"
                    )
                return board
        return None

    def _clue_count(self, cells: list[str]) -> int | None:
        with suppress(ValueError):
            return len(cells) - self._fields[0].alphabet.read_layer(cells).count(None)
        return None

    def _sized(self, size_line: Line, size: Size, lines: list[Line]) -> Board:
        shapes = [field.shape(*size) for field in self._fields]
        height, width = sum(height for height, _ in shapes), shapes[-1][1]
        table = Table(lines, self.is_cell, width)
        rows = without_padding(table.rows)
        # Knowing the size, we can tell a spreadsheet's empty padding from blank cells.
        while len(rows) > height and not any(rows[-1].cells) and any(rows[0].cells):
            rows.pop()
        while len(rows) > height and not any(rows[0].cells) and table.titles:
            rows.pop(0)
        rows = rows if len(rows) == height else self._without_gaps(rows)
        widths = [width for height, width in shapes for _ in range(min(height, len(rows)))]
        fitted = [
            row if any(row.cells[width:]) else Row(row.line, row.cells[:width])
            for row, width in zip(rows, widths, strict=False)
        ]
        wrong = [(row, n) for row, n in zip(fitted, widths, strict=False) if len(row.cells) != n]
        if 0 < height < len(rows) and not wrong:
            _refuse_another(rows[height - 1 :])
        if len(rows) == height > 0 and not wrong:
            return Board(size, fitted, table.titles)
        stated = f"line {size_line.number} gives the size as {size.rows} by {size.columns}"
        if 0 < len(wrong) < len(fitted):
            row, width = wrong[0]
            found = f"line {row.line.number} has {len(row.cells)} cells, not {width}"
            raise _MisfitError(f"{found}; {stated}")
        found = f"{len(rows)} rows of {len(fitted[0].cells) if fitted else 0}"
        raise _MisfitError(f"{stated}, which takes {height} rows of {width}; there are {found}")

    def _unsized(self, lines: list[Line]) -> Board:
        table = Table(lines, self.is_cell)
        if not (rows := without_padding(table.rows)):
            expected = self._fields[0].alphabet.expected
            raise InputError(f"there is no grid here: the input is empty of cells ({expected})")
        doubts.refuse_unclear_rim(rows, table.titles)
        doubts.refuse_labels(rows)
        rows = self._without_gaps(rows)
        width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
        columns = width - self._fields[-1].overhang

        def heights(count: int) -> list[int]:
            return [field.shape(count, columns)[0] for field in self._fields]

        size = Size(
            bisect_left(range(len(rows)), len(rows), key=lambda n: sum(heights(n))), columns
        )
        if self._are_cells([cell for row in rows for cell in row.cells]):
            doubts.refuse_ruled_lines(rows, table.titles)
            doubts.refuse_second_grid(rows, table, set(accumulate(heights(size.rows))))
        shapes = [field.shape(*size) for field in self._fields]
        widths = [width for height, width in shapes for _ in range(height)]
        for row, wanted in zip(rows, widths, strict=False):
            if (found := len(row.cells)) != wanted:
                raise InputError(
                    f"line {row.line.number} has {found} cells, but others have {wanted}"
                )
        if len(widths) != len(rows):
            names = " and then ".join(field.name for field in self._fields)
            raise InputError(f"{len(rows)} rows cannot be grids of one size, for {names}")
        doubts.refuse_side_by_side(rows)
        require_board_size(*size)
        if padding := {row.line.number for row in table.rows} - {row.line.number for row in rows}:
            note(f"line {min(padding)} is passed over as padding: all its cells are empty")
        return Board(size, rows, table.titles)

    def _without_gaps(self, rows: list[Row]) -> list[Row]:
        """A spreadsheet may have an empty row between one layer and the next."""
        step, extra = divmod(len(rows) + 1, len(self._fields))
        if extra or step < 2 or any(any(row.cells) for row in rows[step - 1 :: step]):
            return rows
        return [row for number, row in enumerate(rows, start=1) if number % step]

    def _are_cells(self, cells: list[str]) -> bool:
        return all(map(self.is_cell, set(cells)))


class _MisfitError(InputError):
    """The rows are not of the size that was tried."""


def _whole_sizes(stated: Sequence[StatedSize]) -> list[StatedSize]:
    """With the rows and the columns together, where each has a header of its own."""
    heights = [size for size in stated if size.columns is None]
    widths = [size.columns for size in stated if size.rows is None]
    return [*stated, *(size._replace(columns=width) for size in heights for width in widths)]


def _refuse_another(rows: Sequence[Row]) -> None:
    """The rows from the last of a whole board on. A size line or a gap begins another."""
    starts = [
        before.line.number + 1
        for before, row in pairwise(rows)
        if len(bare_numbers(row.line.text)) == 2 and len(before.cells) != 2
    ]
    first = rows[0].line.number + 1
    has_size = len(rows) > 2 and len(bare_numbers(rows[1].line.text)) == 2
    if len(rows) > 2 and (has_size or rows[1].line.number > first):
        cause = f"a second grid begins at line {rows[1].line.number}"
        raise SeveralPuzzlesError(sorted({first, *starts}), cause)
