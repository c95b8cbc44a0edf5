"""The encodings that use CP-SAT's circuit constraint, or its integers."""

from dataclasses import dataclass, replace
from types import NotImplementedType

import numpy as np

from loopmodel.graph import Graph
from loopmodel.lowering.encodings.degrees import post_degrees
from loopmodel.lowering.encodings.direction import direct
from loopmodel.lowering.encodings.encoding import Encoding, natively
from loopmodel.lowering.encodings.reductions import on_simple_graph, visited_points
from loopmodel.lowering.flows import flow_round_cycle, flow_to_points
from loopmodel.model import (
    TRUE,
    Connected,
    GraphConstraint,
    Model,
    SingleCycle,
    SpanningTree,
    all_constant,
    side_by_side,
)


@dataclass(frozen=True, eq=False)
class Circuit(GraphConstraint):
    """The edges are arcs. They form one directed cycle, and a self-loop at every other point."""


def post_circuit(model: Model, cycle: SingleCycle) -> None:
    """Two arcs for each edge, and a self-loop for each point that may be skipped."""
    cycle = on_simple_graph(cycle)
    visited, ends = visited_points(model, cycle), cycle.graph.ends
    # Implied by the circuit, but these propagate before an edge has a direction.
    post_degrees(model, cycle)

    forward, backward = model.booleans(2, cycle.graph.edge_count)
    model.exactly(side_by_side(forward, backward, -cycle.edges), 1)
    optional = np.flatnonzero(visited != TRUE)
    arcs = np.concatenate((ends, ends[:, ::-1], side_by_side(optional, optional)))
    if len(arcs):
        literals = np.concatenate((forward, backward, -visited[optional]))
        graph = Graph(cycle.graph.size, arcs)
        model.graph_constraints.append(Circuit(graph, literals, origin=model.origin))


def post_positions(model: Model, cycle: SingleCycle) -> None:
    """A position is the number of steps from the root, and zero off the cycle."""
    tour = direct(model, cycle)
    positions = model.integers("position", np.zeros(tour.size, int), tour.longest_stray_cycle)
    model.linear(integers=positions[:, None], high=0, when=-tour.is_entered)
    steps = positions[side_by_side(tour.heads, tour.tails)]
    model.linear(integers=steps, factors=np.array([1, -1]), low=1, high=1, when=tour.onward)


def _flow_to_optional_points(model: Model, connected: Connected) -> NotImplementedType | None:
    """CP-SAT starts each round afresh, so it would dodge every cut by choosing other points."""
    if all_constant(connected.points):
        return NotImplemented  # type: ignore[no-any-return]
    flow_to_points(model, connected)
    return None


_BESIDE_CIRCUIT = Encoding(
    "flow", "", complete=False, fallback="lazy", lowerings={Connected: _flow_to_optional_points}
)
CIRCUIT = Encoding(
    "circuit",
    "CP-SAT's circuit constraint",
    complete=False,
    fallback=_BESIDE_CIRCUIT,
    lowerings={SingleCycle: post_circuit, **natively(Circuit)},
)
# For an export, which can have no cuts.
COMPLETE_CIRCUIT = replace(
    CIRCUIT, complete=True, fallback=replace(_BESIDE_CIRCUIT, complete=True, fallback="labelling")
)
POSITIONS = Encoding(
    "labelling",
    "integer positions that count up from a root",
    lowerings={SingleCycle: post_positions},
)
FLOW = Encoding(
    "flow",
    "a flow from a root to every other point",
    lowerings={
        SingleCycle: flow_round_cycle,
        Connected: flow_to_points,
        SpanningTree: flow_to_points,
    },
)
