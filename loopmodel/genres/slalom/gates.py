"""Slalom's gates, and which of them each number stands for."""

from collections import Counter
from collections.abc import Mapping
from itertools import chain

from loopmodel import modelling as lm

Gate = tuple[lm.Cell, ...]
BLACK = "x"


class Mark(lm.Symbol):
    START = "o", "○◯"
    UPRIGHT = "ns", "╎┆"
    LEVEL = "ew", "╌┄"


def find_gates(clues: Mapping[lm.Cell, lm.Value]) -> list[Gate]:
    """The straight runs of like cells, in the order of their first cells."""
    gates = []
    for cell, clue in sorted(clues.items()):
        if clue in (Mark.UPRIGHT, Mark.LEVEL):
            onward = lm.Direction.SOUTH if clue == Mark.UPRIGHT else lm.Direction.EAST
            if clues.get(onward.opposite.beyond(cell)) != clue:
                gate = [cell]
                while clues.get(following := onward.beyond(gate[-1])) == clue:
                    gate.append(following)
                gates.append(tuple(gate))
    return gates


def posts(clues: Mapping[lm.Cell, lm.Value], gate: Gate) -> list[tuple[lm.Cell, lm.Direction]]:
    """The cells beyond a gate's two ends, each with the direction from there to the gate."""
    onward = lm.Direction.SOUTH if clues[gate[0]] == Mark.UPRIGHT else lm.Direction.EAST
    return [(onward.opposite.beyond(gate[0]), onward), (onward.beyond(gate[-1]), onward.opposite)]


def number_gates(clues: Mapping[lm.Cell, lm.Value]) -> dict[Gate, int]:
    """Raises InputError for a number that belongs to no gate, or to none that can be told."""
    numbers = {cell: _number(clue) for cell, clue in clues.items() if _number(clue) is not None}
    beside = {
        gate: [
            cell
            for cell, inward in posts(clues, gate)
            if cell in numbers and getattr(clues[cell], "direction", inward) == inward
        ]
        for gate in find_gates(clues)
    }
    placed = _place(
        {gate: [numbers[cell] or 0 for cell in cells] for gate, cells in beside.items()}
    )
    used = {cell for gate in placed for cell in beside[gate] if numbers[cell] == placed[gate]}
    for cell, number in numbers.items():
        if number == 0:
            raise lm.InputError(f"the number at {cell} is 0, but gates count from 1")
        if cell not in chain.from_iterable(beside.values()):
            raise lm.InputError(f"the {number} at {cell} is at the end of no gate")
        if cell not in used:
            raise lm.InputError(
                f"it is unclear which gate the {number} at {cell} stands for: give it an arrow, "
                "and let each gate have one number and each number one gate"
            )
    return placed


def _number(clue: lm.Value) -> int | None:
    return clue if isinstance(clue, int) else getattr(clue, "number", None)


def _place(offers: Mapping[Gate, list[int]]) -> dict[Gate, int]:
    """By puzz.link's convention, a gate takes a number that stands at both its ends.

    Failing that, it takes one that no other gate is offered, and gates with one offer choose first.
    """
    placed = {gate: ends[0] for gate, ends in offers.items() if len(ends) > len(set(ends))}
    while True:
        taken = set(placed.values())
        left = {gate: set(ends) - taken for gate, ends in offers.items() if gate not in placed}
        single = {gate: ends for gate, ends in left.items() if len(ends) == 1}
        if not (more := _undisputed(single) or _undisputed(left)):
            return placed
        placed |= more


def _undisputed(offers: Mapping[Gate, set[int]]) -> dict[Gate, int]:
    times = Counter(chain.from_iterable(offers.values()))
    own = {gate: [each for each in ends if times[each] == 1] for gate, ends in offers.items()}
    return {gate: numbers[0] for gate, numbers in own.items() if len(numbers) == 1}
