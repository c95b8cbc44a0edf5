"""From a genre, a size and a seed to a puzzle."""

import re
from collections.abc import Callable
from numbers import Real
from random import Random

from loopmodel.errors import InputError, InternalError
from loopmodel.generation.draft import Draft
from loopmodel.generation.masyu import MasyuDraft
from loopmodel.generation.pipes import InfinityLoopDraft, NetDraft
from loopmodel.generation.simple_loop import SimpleLoopDraft
from loopmodel.generation.slant import SlantDraft
from loopmodel.generation.slitherlink import SlitherlinkDraft
from loopmodel.graph.tilings import patch
from loopmodel.isolation import supervised
from loopmodel.limits import require_board_size
from loopmodel.puzzle.puzzle import GENRES, Puzzle
from loopmodel.running.solving import solve
from loopmodel.targets import Settings

DRAFTS: dict[str, Callable[[int, int, Random], Draft]] = {
    "slitherlink": SlitherlinkDraft,
    "masyu": MasyuDraft,
    "simple-loop": SimpleLoopDraft,
    "slant": SlantDraft,
    "net": NetDraft,
    "infinity-loop": InfinityLoopDraft,
}


def generate(
    genre: str,
    size: str | tuple[int, int],
    tiling: str | None = None,
    seed: int = 0,
    *,
    density: float | None = None,
    time_limit: float | None = None,
) -> Puzzle:
    """A puzzle with exactly one solution. The same arguments give the same puzzle.

    `size` is "WxH" or (width, height). Clues are removed until they stand on only the share
    `density` of the places for one, or until none can go. Raises TimeLimitError if time runs out.

    >>> solve(generate("masyu", "8x6", seed=1), unique=True).unique
    True
    """
    # Settings refuses a bad seed or time limit.
    Settings(time_limit=time_limit, seed=seed)
    genre = GENRES.get(genre).genre
    if genre not in DRAFTS:
        raise InputError(f"there is no generator for {genre}; choose from {', '.join(DRAFTS)}")
    if tiling is not None and genre != "slitherlink":
        raise InputError(f"only slitherlink is played on a tiling, not {genre}")
    if density is not None and not (isinstance(density, Real) and 0 <= density <= 1):
        raise InputError(f"the density must be a number from 0 to 1, not {density!r}")
    width, height = read_size(size)

    def make() -> Puzzle:
        draft = _begin(genre, width, height, tiling, int(seed))
        if density is not None and not draft.has_clues:
            raise InputError(f"{genre} has no clues to remove, so it takes no density")
        puzzle = draft.finish(density or 0.0)
        if not solve(puzzle, unique=True, presolve=False).unique:
            raise InternalError(f"the generated {genre} does not have exactly one solution")
        return puzzle

    return supervised(make, time_limit)


def read_size(size: object) -> tuple[int, int]:
    """The width and the height. One number stands for a square."""
    text = "x".join(map(str, size)) if isinstance(size, tuple | list) else str(size)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX×]\s*([0-9]{1,9})\s*)?", text)
    if not match:
        raise InputError(f"a size is written WIDTHxHEIGHT, such as 10x8, not {size!r:.40}")
    width, height = int(match[1]), int(match[2] or match[1])
    require_board_size(height, width)
    return width, height


def _begin(genre: str, width: int, height: int, tiling: str | None, seed: int) -> Draft:
    if tiling in (None, "squares"):
        return DRAFTS[genre](height, width, Random(seed))
    return SlitherlinkDraft(height, width, Random(seed), patch(str(tiling), width, height, seed))
