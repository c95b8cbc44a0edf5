"""Pearl: B or W for each pearl."""

from typing import Any

from loopmodel.formats.format import grid_puzzle
from loopmodel.formats.tatham.game import Game, GameId
from loopmodel.formats.tatham.runs import Runs
from loopmodel.puzzle.puzzle import Puzzle

_PEARLS = Runs({"B": "b", "W": "w"})


def read(game_id: GameId) -> Puzzle:
    width, height, _, description = game_id
    return grid_puzzle("masyu", height, width, clues=_PEARLS.read(description, width * height))


def write(puzzle: Any) -> str | None:
    if puzzle.variants:
        return None
    return f"{puzzle.columns}x{puzzle.rows}:{_PEARLS.write(puzzle.clues.values)}"


GAME = Game("Pearl", "masyu", "(?:d[et])?n?", read, write)
