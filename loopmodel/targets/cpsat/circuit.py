"""A single cycle as CP-SAT's own circuit constraint."""

import numpy as np

from loopmodel.lowering.encodings.degrees import post_degrees
from loopmodel.lowering.encodings.reductions import on_simple_graph, visited_points
from loopmodel.model import TRUE, SingleCycle, side_by_side
from loopmodel.targets.cpsat.proto import ProtoText, fields, references


def post_circuit(proto: ProtoText, cycle: SingleCycle) -> None:
    """Two arcs for each edge, and a self-loop for each point that may be skipped."""
    model = proto.model
    cycle = on_simple_graph(cycle)
    visited = visited_points(model, cycle)
    # Implied by the circuit, but these propagate before an edge has a direction.
    post_degrees(model, cycle)

    forward, backward = model.booleans(2, cycle.graph.edge_count)
    proto.post_literals("exactly_one", side_by_side(forward, backward, -cycle.edges))
    first, second = cycle.graph.ends.T
    optional = np.flatnonzero(visited != TRUE)
    tails = np.concatenate((first, second, optional))
    heads = np.concatenate((second, first, optional))
    arcs = references(np.concatenate((forward, backward, -visited[optional])))
    if len(arcs):
        each = fields(len(arcs))
        body = f"circuit{{tails:{each} heads:{each} literals:{each}}}"
        proto.post(body, np.concatenate((tails, heads, arcs))[None])
