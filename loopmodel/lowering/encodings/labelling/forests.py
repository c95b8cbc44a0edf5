"""Trees by labels: each point's depth is one more than its parent's."""

import numpy as np

from loopmodel.graph import Graph
from loopmodel.lowering.encodings.direction import all_but_root, towards_roots
from loopmodel.lowering.encodings.labelling.counter import binary_labels
from loopmodel.lowering.encodings.reductions import spanning_tree_within
from loopmodel.model import (
    Acyclic,
    Connected,
    Literals,
    Model,
    SpanningTree,
    pick,
)


def label_forest(model: Model, acyclic: Acyclic) -> None:
    """Edges have no cycle just when they can all lead from parents to children."""
    # Labels would rule out a cycle round one face too, but only after some search.
    if acyclic.graph.faces is not None:
        model.any_of(pick(-acyclic.edges, acyclic.graph.faces))
    # Roots may have any label: the solver has fewer decisions to take back.
    _root_trees(model, acyclic.graph, acyclic.edges, roots_at_zero=False)


def label_tree(model: Model, tree: SpanningTree) -> None:
    """A forest in which the first point is the only one without a parent."""
    model.implies(tree.edges[:, None], tree.points[tree.graph.ends])
    has_parent = _root_trees(model, tree.graph, tree.edges, roots_at_zero=True)
    model.equal(has_parent, all_but_root(model, tree.points))


def label_connected(model: Model, connected: Connected) -> None:
    label_tree(model, spanning_tree_within(model, connected))


def _root_trees(model: Model, graph: Graph, edges: Literals, roots_at_zero: bool) -> Literals:
    """Direct the edges so that no point has two parents, and none is its own ancestor.

    Gives a literal for each point, true just when it has a parent.
    """
    graph, to_parent, has_parent = towards_roots(model, graph, edges)
    first, second = graph.ends.T
    touched = graph.degrees > 0
    label_of, count = touched.cumsum() - 1, int(np.count_nonzero(touched))
    depths = binary_labels(model, count, longest_cycle=count)
    if roots_at_zero:
        depths.zero(when=-has_parent[touched])
    depths.step(label_of[second], label_of[first], when=to_parent[1])
    depths.step(label_of[first], label_of[second], when=to_parent[0])
    return has_parent
