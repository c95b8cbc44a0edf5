"""How a genre's clues are read from an Essence parameter file."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from loopmodel.puzzle.alphabets import Value


class Parameters(NamedTuple):
    """One convention. The names of its matrices tell a file of this genre from others."""

    # The name of each matrix, and what its entries may be.
    matrices: Mapping[str, range | type[bool]]
    # A cell's clue, from its entry in each matrix.
    clue: Callable[..., Value]
    size: tuple[str, str] = ("height", "width")


# By genre. These hold too for a user's genre that takes the name, and declares none of its own.
DECLARED: dict[str, Sequence[Parameters]] = {}
