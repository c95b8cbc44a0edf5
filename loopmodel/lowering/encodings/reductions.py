"""Graph constraints restated as other ones, so that an encoding has fewer cases to meet."""

import numpy as np

from loopmodel.graph import Graph
from loopmodel.model import (
    FALSE,
    TRUE,
    Connected,
    GraphConstraint,
    Literals,
    Model,
    SingleCycle,
    SinglePath,
    SpanningTree,
    pick,
    side_by_side,
)


def reduce(model: Model, constraint: GraphConstraint) -> bool:
    """Post a path as a cycle, or a tree as connected and acyclic. False for any other kind."""
    if isinstance(constraint, SinglePath):
        _close_path(model, constraint)
    elif isinstance(constraint, SpanningTree):
        model.connected(constraint.graph, constraint.edges, constraint.points)
        model.acyclic(constraint.graph, constraint.edges)
    else:
        return False
    return True


def _close_path(model: Model, path: SinglePath) -> None:
    """A path is a cycle through one more point, which is joined to the path's ends."""
    size = path.graph.size
    spokes = side_by_side(np.arange(size), size)
    graph = Graph(size + 1, np.concatenate((path.graph.ends, spokes)))
    visited = model.booleans(size) if path.visited is None else path.visited
    model.single_cycle(graph, np.concatenate((path.edges, path.ends)), np.append(visited, TRUE))


def spanning_tree_within(model: Model, connected: Connected) -> SpanningTree:
    """Edges connect the points just when some of them are a spanning tree."""
    graph, edges, points = connected.graph, connected.edges, connected.points
    model.implies(edges[:, None], points[graph.ends])
    in_tree = model.booleans_where(edges != FALSE)
    model.implies(in_tree, edges)
    return SpanningTree(graph, in_tree, points)


def visited_points(model: Model, cycle: SingleCycle) -> Literals:
    """A literal for each point, true just when the cycle passes through it."""
    if cycle.visited is not None:
        return cycle.visited
    visited = np.empty(cycle.graph.size, dtype=np.int64)
    for points, edges in cycle.graph.stars:
        visited[points] = model.any(pick(cycle.edges, edges))
    return visited


def on_simple_graph(cycle: SingleCycle) -> SingleCycle:
    """The same constraint with no self-loop, no parallel edges and no edge that is FALSE.

    Each awkward edge is drawn through two new points. Every cycle then has three points or more.
    """
    possible = cycle.edges != -TRUE
    ends, edges, size = cycle.graph.ends[possible], cycle.edges[possible], cycle.graph.size
    ordered = np.sort(ends, axis=1)
    plain = np.zeros(len(ends), dtype=bool)
    plain[np.unique(ordered[:, 0] * size + ordered[:, 1], return_index=True)[1]] = True
    plain &= ends[:, 0] != ends[:, 1]

    (tails, heads), awkward = ends[~plain].T, edges[~plain]
    near = size + np.arange(len(awkward))
    far = near + len(awkward)
    detours = [side_by_side(tails, near), side_by_side(near, far), side_by_side(far, heads)]
    return SingleCycle(
        Graph(size + 2 * len(awkward), np.concatenate((ends[plain], *detours))),
        np.concatenate((edges[plain], awkward, awkward, awkward)),
        None if cycle.visited is None else np.concatenate((cycle.visited, awkward, awkward)),
    )
