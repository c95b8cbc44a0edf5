"""Graph constraints in the form that MiniZinc's predicates need: simple graphs, never empty."""

from dataclasses import dataclass

import numpy as np

from loopmodel.graph import Graph
from loopmodel.lowering.encodings.direction import first_true
from loopmodel.lowering.encodings.encoding import Encoding, natively
from loopmodel.lowering.encodings.reductions import on_simple_graph
from loopmodel.model import (
    TRUE,
    Acyclic,
    Connected,
    GraphConstraint,
    Literals,
    Model,
    SingleCycle,
    SpanningTree,
    side_by_side,
)


@dataclass(frozen=True, eq=False)
class SimpleCycle(SingleCycle):
    """On a graph with no self-loop and no parallel edges."""


@dataclass(frozen=True, eq=False)
class SimpleConnected(Connected):
    """On such a graph, one of whose points is certain."""


@dataclass(frozen=True, eq=False)
class SimpleTree(SpanningTree):
    """On such a graph, one of whose points is certain."""


def _simple_cycle(model: Model, cycle: SingleCycle) -> None:
    simple = on_simple_graph(cycle)
    if not simple.graph.edge_count:
        model.any_of(simple.edges)
        return
    kept = SimpleCycle(simple.graph, simple.edges, simple.visited, origin=model.origin)
    model.graph_constraints.append(kept)


def _simple_network(model: Model, network: Connected | SpanningTree) -> None:
    graph, edges, points = network.graph, network.edges, network.points
    if not (points == TRUE).any():
        graph, edges, points = _with_hub(network, points, first_true(model, points))
    kind = SimpleTree if isinstance(network, SpanningTree) else SimpleConnected
    simple = on_simple_graph(SingleCycle(graph, edges, points))
    assert simple.visited is not None
    if simple.graph.edge_count:
        model.graph_constraints.append(
            kind(simple.graph, simple.edges, simple.visited, origin=model.origin)
        )
    else:
        model.at_most(points, 1)


def _forest_as_tree(model: Model, forest: Acyclic) -> None:
    """A forest is a tree, once a hub is joined to a point of each of its parts."""
    spokes = model.name("root", model.booleans(forest.graph.size))
    model.spanning_tree(*_with_hub(forest, np.full(forest.graph.size, TRUE), spokes))


def _with_hub(
    constraint: GraphConstraint, points: Literals, spokes: Literals
) -> tuple[Graph, Literals, Literals]:
    size = constraint.graph.size
    ends = np.concatenate((constraint.graph.ends, side_by_side(np.arange(size), size)))
    return Graph(size + 1, ends), np.append(constraint.edges, spokes), np.append(points, TRUE)


def _encoding(name: str, summary: str) -> Encoding:
    """The two differ only in the template's predicates."""
    encoding = Encoding(name, summary, fallback=None)
    encoding.lowerings.update(natively(SimpleCycle, SimpleConnected, SimpleTree))
    encoding.lowerings.update({SingleCycle: _simple_cycle, Acyclic: _forest_as_tree})
    encoding.lowerings.update({Connected: _simple_network, SpanningTree: _simple_network})
    return encoding


GLOBAL = _encoding("global", "subcircuit, connected and tree, which a solver may propagate itself")
LABELLING = _encoding("labelling", "integer positions that count up from a root")
