"""Tiles of pipe, written as box-drawing characters."""

from collections.abc import Iterable, Sequence
from random import Random

from loopmodel import modelling as lm

ARM_BITS = {"n": 1, "e": 2, "s": 4, "w": 8}
# Indexed by the sum of the arms' bits.
HEAVY = " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"
LIGHT = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
_ROUNDED = {"╰": "└", "╭": "┌", "╯": "┘", "╮": "┐"}

_ARMS = {tile: arms for weight in (HEAVY, LIGHT) for arms, tile in enumerate(weight)}
_ARMS |= {rounded: _ARMS[square] for rounded, square in _ROUNDED.items()}


def _turned(arms: int) -> set[int]:
    return {(arms << turns | arms >> 4 - turns) & 15 for turns in range(4)}


# The sides that each tile's pipe reaches, such as "ns", and every way to write the tile turned.
SIDES = {
    tile: "".join(side for side, bit in ARM_BITS.items() if arms & bit)
    for tile, arms in _ARMS.items()
}
ROTATIONS = {
    tile: frozenset(other for other in _ARMS if _ARMS[other] in turned)
    for tile, turned in zip(_ARMS, map(_turned, _ARMS.values()), strict=True)
}


class Tiles(lm.Alphabet):
    """A pipe in heavy or light lines. A space is the tile with no pipe, which is a blank."""

    expected = f"a tile of pipe ({HEAVY.strip()}, or the same in light lines)"
    examples = tuple(HEAVY.strip())
    is_drawn = True

    def read(self, token: str) -> lm.Value:
        return super().read(token.strip())

    def read_clue(self, token: str) -> lm.Value:
        return token if token in SIDES else None


def scrambled_tiles(graph: lm.Lattice, edges: Iterable[int], random: Random) -> Sequence[lm.Value]:
    """The tiles that lay pipes along those edges of a lattice, each turned at random."""
    laid = set(edges)
    arms = (
        sum(bit for bit, edge in zip(ARM_BITS.values(), sides, strict=True) if edge in laid)
        for sides in graph.sides.reshape(-1, 4).tolist()
    )
    return [HEAVY[random.choice(sorted(_turned(tile)))].strip() or None for tile in arms]
