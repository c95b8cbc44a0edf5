"""Orders in which to sweep the points of a graph."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, permutations

import numpy as np

from loopmodel.arrays import Ints, grouped
from loopmodel.graph import Graph

_CORNERS = 4


def point_orders(graph: Graph) -> Iterator[Ints]:
    """Orders that may keep the frontier narrow, the cheapest to find first."""
    yield np.arange(graph.size)
    neighbours = grouped(graph.ends[:, ::-1].ravel(), graph.ends.ravel(), graph.size)
    by_degree = np.argsort(np.where(graph.degrees, graph.degrees, graph.size), kind="stable")
    # On a grid, the points of least degree are its corners. Those that are equally far from two
    # corners of one side form a row or a column, however the points are numbered.
    distances = [_distances(neighbours, corner) for corner in by_degree[:_CORNERS].tolist()]
    for near, far in permutations(distances, 2):
        yield np.lexsort((near, near - far, near // graph.size))
    ends = [int(each.argmax()) for each in distances]
    spread = np.random.default_rng(0).permutation(graph.size).tolist()
    for start in dict.fromkeys((*ends, *spread)):
        yield _greedy(neighbours, start)


def _distances(neighbours: list[list[int]], start: int) -> Ints:
    """By breadth-first search. Each further component begins at a multiple of the graph's size."""
    size = len(neighbours)
    distances, components = [-1] * size, count()
    for root in (start, *range(size)):
        if distances[root] < 0:
            distances[root], queue = size * next(components), [root]
            for point in queue:
                for neighbour in neighbours[point]:
                    if distances[neighbour] < 0:
                        distances[neighbour] = distances[point] + 1
                        queue.append(neighbour)
    return np.array(distances)


def _greedy(neighbours: list[list[int]], start: int) -> Ints:
    """Always take the point of the frontier that brings fewest others in, and then the oldest."""
    unseen_neighbours = [len(each) for each in neighbours]
    arrival: dict[int, int] = {}
    taken: dict[int, None] = {}
    frontier: list[tuple[int, int, int]] = []

    def bring_in(point: int) -> None:
        if point not in arrival:
            arrival[point] = len(arrival)
            for neighbour in neighbours[point]:
                unseen_neighbours[neighbour] -= 1
            for each in (point, *neighbours[point]):
                if each in arrival and each not in taken:
                    heappush(frontier, (unseen_neighbours[each], arrival[each], each))

    for root in (start, *range(len(neighbours))):
        bring_in(root)
        while frontier:
            if (point := heappop(frontier)[2]) not in taken:
                taken[point] = None
                for neighbour in neighbours[point]:
                    bring_in(neighbour)
    return np.array(list(taken))
