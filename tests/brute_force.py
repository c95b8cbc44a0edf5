"""All solutions of a small puzzle, found by trying candidates on the checker.

The model lends only its board: which edges, cells and symbols there are.
"""

from dataclasses import replace
from itertools import chain, combinations, product

import networkx as nx
import numpy as np

from loopmodel.model import FALSE, Model, assignment_of
from loopmodel.rules.cycle import Cycle

MOST_CANDIDATES = 2**13


def brute_force(puzzle):
    answer = puzzle.rules(Model())
    return {essentials(found) for found in _candidates(puzzle, answer) if not puzzle.check(found)}


def essentials(solution):
    """A solution without what merely follows from the rest."""
    return replace(solution, loop=None, inside=None, puzzle=None)


def _candidates(puzzle, answer):
    possible_symbols = None if answer.symbols is None else answer.symbols != FALSE
    # Every edge gets a variable of its own, even one that the model has ruled out.
    count = answer.graph.edge_count
    answer.edges = Model().booleans(count)
    shades, answer.shaded, answer.symbols = answer.shaded is not None, None, None
    for chosen in _edge_sets(answer):
        values = np.zeros(count, dtype=bool)
        values[list(chosen)] = True
        lines = answer.decode(assignment_of(np.append(True, values)))
        shadings = _shadings(puzzle, lines) if shades else [None]
        grids = [lines.grid] if possible_symbols is None else _grids(possible_symbols, answer)
        for shaded, grid in product(shadings, grids):
            yield replace(lines, shaded=shaded, grid=grid)


def _edge_sets(answer):
    if not isinstance(answer, Cycle):
        return _subsets(range(answer.graph.edge_count))
    # Each edge is drawn through two nodes of its own, so that parallel edges stay apart.
    graph = nx.Graph()
    for edge, (first, second) in enumerate(answer.graph.ends.tolist()):
        nx.add_path(graph, [first, (edge, "near"), (edge, "far"), second])
    cycles = [
        sorted({node[0] for node in cycle if isinstance(node, tuple)})
        for cycle in nx.simple_cycles(graph)
    ]
    # The checker must turn these down by itself: nothing, and two cycles at once.
    shortest = sorted(cycles, key=len)[:10]
    return [[], *cycles, *(one + other for one, other in combinations(shortest, 2))]


def _shadings(puzzle, lines):
    """Shade on all cells off the lines, on all but one of them, and on one more."""
    visited = set(chain.from_iterable(lines.edges))
    cells = [cell for cell in puzzle.cells() if puzzle.may_shade(cell)]
    empty = {cell for cell in cells if cell not in visited}
    if len(empty) <= 3:
        choices = [set(subset) for subset in _subsets(sorted(empty))]
    else:
        choices = [empty, *(empty - {cell} for cell in sorted(empty)[:2])]
    return [tuple(sorted(shaded)) for shaded in (*choices, empty | set(cells[:1]))]


def _grids(possible, answer):
    rows, columns, _ = possible.shape
    options = [
        [answer.alphabet[index] for index in np.flatnonzero(cell)]
        for cell in possible.reshape(rows * columns, -1)
    ]
    assert np.prod([float(len(each)) for each in options]) <= MOST_CANDIDATES, "sample too large"
    for symbols in product(*options):
        yield tuple("".join(symbols[row * columns : (row + 1) * columns]) for row in range(rows))


def _subsets(items):
    assert 2 ** len(items) <= MOST_CANDIDATES, "sample too large"
    return chain.from_iterable(combinations(items, size) for size in range(len(items) + 1))
