"""Denis Berthier's x2y2-belts and belts of crosses, also called SK loops.

A segment's two cells hold two digits between its left and right pairs. Two segments that chain in
a unit hold each shared digit at most once. Round a ring, then, no link has a digit to spare: both
shared digits lie in its four cells, and leave the rest of the unit.

Two repairs to the published definition: segments that chain share no cell, and a ring has at least
three different segments.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from loopmodel.genres.sudoku.candidates import (
    Belt,
    Candidates,
    Digits,
    Elimination,
    Layout,
    Segment,
    Unit,
)
from loopmodel.graph.digraph import Digraph, strong_components

_MOST_CROSSES = 6


def x2y2_belts(layout: Layout, candidates: Candidates) -> list[Belt]:
    """Enough belts, of any length, to make every elimination that any belt on this grid makes."""
    segments = list(_segments(layout, candidates))
    chains = _Chains(segments, dict(_links(layout, segments)), longest_ring=len(segments))
    return list(chains.belts("x2y2-belts", layout, candidates))


def belts_of_crosses(layout: Layout, candidates: Candidates) -> list[Belt]:
    """The same for rings of four or six crosses, linked by rows and columns in turn."""
    segments = list(_segments(layout, candidates))
    # Each segment stands twice: first as the arm by which a ring enters its cross, then as the arm
    # by which it leaves. Such rings have 8, 12, 16... segments.
    count = len(segments)
    links = {}
    for (first, second), unit in _links(layout, segments):
        if unit.kind != "box":
            links[count + first, second] = unit
        elif _line_of(segments[first]).kind != _line_of(segments[second]).kind:
            links[first, count + second] = unit
    chains = _Chains(segments * 2, links, longest_ring=2 * _MOST_CROSSES)
    return list(chains.belts("crosses", layout, candidates))


def _segments(layout: Layout, candidates: Candidates) -> Iterator[Segment]:
    for unit, cells in layout.units.items():
        if unit.kind != "box":
            continue
        narrow = [cell for cell in cells if 2 <= len(candidates[cell]) <= 4]
        for first, second in combinations(narrow, 2):
            digits = candidates[first] | candidates[second]
            if len(digits) != 4 or (first[0] != second[0] and first[1] != second[1]):
                continue
            # Each pair has one digit that is sure to be in the first cell, and one in the second.
            pairs = {frozenset(pair) for pair in product(candidates[first], candidates[second])}
            for left in map(frozenset, combinations(sorted(digits), 2)):
                if left in pairs and digits - left in pairs:
                    yield Segment((first, second), left, digits - left)


def _line_of(segment: Segment) -> Unit:
    (row, column), (other_row, _) = segment.cells
    return Unit("row", row) if row == other_row else Unit("column", column)


def _links(layout: Layout, segments: Sequence[Segment]) -> Iterator[tuple[tuple[int, int], Unit]]:
    """Each two segments that chain, by their numbers, with the unit in which they do."""
    boxes = [layout.box_of(segment.cells[0]) for segment in segments]
    by_left: dict[tuple[Unit, Digits], list[int]] = defaultdict(list)
    for number, segment in enumerate(segments):
        for unit in boxes[number], _line_of(segment):
            by_left[unit, segment.left].append(number)
    for first, segment in enumerate(segments):
        for unit in boxes[first], _line_of(segment):
            for second in by_left[unit, segment.right]:
                apart = set(segment.cells).isdisjoint(segments[second].cells)
                if apart and (unit.kind == "box" or boxes[first] != boxes[second]):
                    yield (first, second), unit


@dataclass
class _Chains:
    """The directed graph whose nodes are segments and whose arcs are links."""

    segments: Sequence[Segment]
    links: dict[tuple[int, int], Unit]
    longest_ring: int

    def __post_init__(self) -> None:
        tails, heads = np.array(list(self.links), dtype=np.int64).reshape(-1, 2).T
        component = strong_components(Digraph(len(self.segments), tails, heads))
        on_cycle = component[tails] == component[heads]
        self.arcs = Digraph(len(self.segments), tails[on_cycle], heads[on_cycle])

    def belts(self, rule: str, layout: Layout, candidates: Candidates) -> Iterator[Belt]:
        made: set[Elimination] = set()

        def news(link: tuple[int, int]) -> set[Elimination]:
            first, second = self.segments[link[0]], self.segments[link[1]]
            return {
                Elimination(cell, digit)
                for cell in layout.units[self.links[link]]
                if cell not in first.cells + second.cells
                for digit in candidates[cell] & first.right
            } - made

        for link in zip(self.arcs.tails.tolist(), self.arcs.heads.tolist(), strict=True):
            if news(link) and (ring := self._ring_through(*link, avoid=frozenset())):
                links = list(zip(ring, [*ring[1:], ring[0]], strict=True))
                eliminations = set().union(*map(news, links))
                made |= eliminations
                segments = [self.segments[node] for node in ring]
                yield Belt(rule, segments, [self.links[arc] for arc in links], sorted(eliminations))

    def _ring_through(self, first: int, second: int, avoid: frozenset[int]) -> list[int] | None:
        """A ring of different segments that starts with this link."""
        ring = self._shortest_cycle(first, second, avoid)
        if ring is None or len(ring) > self.longest_ring:
            return None
        for one, other in combinations(ring, 2):
            if self.segments[one].cells == self.segments[other].cells:
                # The same two cells, paired in two ways: a ring must do without one of them.
                for node in sorted({one, other} - {first, second}):
                    if found := self._ring_through(first, second, avoid | {node}):
                        return found
                return None
        return ring

    def _shortest_cycle(self, first: int, second: int, avoid: frozenset[int]) -> list[int] | None:
        """A shortest cycle of three nodes or more that starts with this arc."""
        taken = self.segments[first].cells, self.segments[second].cells
        paths = {second: [first, second]}
        reached = [second]
        for node in reached:
            for successor in self.arcs.successors[node]:
                if successor in paths or successor in avoid:
                    continue
                if self.segments[successor].cells not in taken:
                    paths[successor] = [*paths[node], successor]
                    if (successor, first) in self.links:
                        return paths[successor]
                    reached.append(successor)
        return None
