"""Slant: a number for each corner. The size counts cells."""

from typing import Any

from loopmodel.formats.format import grid_puzzle
from loopmodel.formats.tatham.game import Game, GameId
from loopmodel.formats.tatham.runs import Runs, known, numerals
from loopmodel.puzzle.puzzle import Puzzle

_NUMBERS = Runs(numerals(0, 4))


def read(game_id: GameId) -> Puzzle:
    width, height, _, description = game_id
    return grid_puzzle(
        "slant", height, width, clues=_NUMBERS.read(description, (width + 1) * (height + 1))
    )


def write(puzzle: Any) -> str:
    return f"{puzzle.columns}x{puzzle.rows}:{_NUMBERS.write(known(puzzle.clues.values))}"


GAME = Game("Slant", "slant", "(?:d[eh])?", read, write)
