"""The readable specs that some genres have, each written by hand for the plain rules.

A genre has one if its own class defines `_spec_grids`, which gives the spec's parameters for each
cell. That is never inherited, since a subclass may have other rules.
"""

from typing import Any

from loopmodel.graph import EAST, SOUTH, Lattice
from loopmodel.model import Literals, pick
from loopmodel.puzzle.answer import Answer
from loopmodel.puzzle.puzzle import Puzzle


def spec_parameters(puzzle: Puzzle) -> dict[str, Any] | None:
    """None for a variant, and for a class with no spec of its own."""
    spec_grids = vars(type(puzzle)).get("_spec_grids")
    if spec_grids is None or puzzle.variants:
        return None
    grids = spec_grids(puzzle)
    height, width = next(iter(grids.values())).shape
    return {"height": height, "width": width, **grids}


def spec_finds(answer: Answer) -> dict[str, Literals]:
    """The literals that a spec's matrices stand for."""
    assert isinstance(answer.graph, Lattice)
    sides = pick(answer.edges, answer.graph.sides)
    finds = {"across": sides[..., EAST], "down": sides[..., SOUTH]}
    return finds if answer.shaded is None else finds | {"shaded": answer.shaded}
