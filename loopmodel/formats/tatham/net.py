"""Net: a hexadecimal digit for each tile, then v for a barrier to its east and h to its south."""

import re
from itertools import islice
from typing import Any

from loopmodel.formats.format import grid_puzzle
from loopmodel.formats.tatham.game import Game, GameId
from loopmodel.formats.tatham.runs import require_length, unexpected
from loopmodel.puzzle.puzzle import Puzzle

# By the sum of their arms: 1 east, 2 north, 4 west, 8 south.
_HEAVY, _LIGHT, _ROUNDED = " ╺╹┗╸━┛┻╻┏┃┣┓┳┫╋", " ╶╵└╴─┘┴╷┌│├┐┬┤┼", " ╶╵╰╴─╯┴╷╭│├╮┬┤┼"
_DIGITS = {tile: f"{at:x}" for tiles in (_HEAVY, _LIGHT, _ROUNDED) for at, tile in enumerate(tiles)}
_BARRIERS = {"e": "v", "s": "h"}
_CELL = re.compile("([0-9a-fA-F])([vh]*)|.")


def read(game_id: GameId) -> Puzzle:
    width, height, options, description = game_id
    tiles, barriers = [], []
    for cell in islice(_CELL.finditer(description), width * height + 1):
        digit, letters = cell.groups()
        if digit is None:
            raise unexpected(cell[0], cell.start())
        tiles.append(_HEAVY[int(digit, 16)].strip() or None)
        barriers.append("".join(side for side, letter in _BARRIERS.items() if letter in letters))
    require_length(len(tiles), width * height)
    variants = ["wrap"] if options["wrap"] else []
    return grid_puzzle(
        "net", height, width, variants, tiles=tiles, barriers=(sides or None for sides in barriers)
    )


def write(puzzle: Any) -> str:
    cells = (
        _DIGITS[tile] + "".join(map(_BARRIERS.__getitem__, str(sides or "")))
        for tile, sides in zip("".join(puzzle.grid), puzzle.barriers.values, strict=True)
    )
    return f"{puzzle.columns}x{puzzle.rows}{'w' * puzzle.wraps}:{''.join(cells)}"


GAME = Game("Net", "net", r"(?P<wrap>w)?(?:b[0-9.]+(?:e[-+]?[0-9]+)?)?a?", read, write)
