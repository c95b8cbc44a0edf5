"""Connectivity by a single-commodity flow: the root sends one unit to every other point."""

import numpy as np

from loopmodel.arrays import Ints
from loopmodel.graph import NO_EDGE, Graph
from loopmodel.lowering.encodings.direction import all_but_root, direct
from loopmodel.model import FALSE, Connected, Literals, SingleCycle, SpanningTree, side_by_side
from loopmodel.targets.cpsat.proto import ProtoText, fields, references


def post_cycle_flow(proto: ProtoText, cycle: SingleCycle) -> None:
    tour = direct(proto.model, cycle)
    arcs = Graph(tour.size, side_by_side(tour.tails, tour.heads))
    flows = _flows(proto, tour.onward, 0, tour.longest_stray_cycle)
    _conserve(proto, arcs, flows, tour.is_entered)


def post_connected_flow(proto: ProtoText, connected: Connected | SpanningTree) -> None:
    """A negative flow runs from an edge's second end to its first."""
    model, graph, points = proto.model, connected.graph, connected.points
    model.implies(connected.edges[:, None], points[graph.ends])
    carries = (connected.edges != FALSE) & (graph.ends[:, 0] != graph.ends[:, 1])
    flows = _flows(proto, connected.edges[carries], -graph.size, graph.size)
    consumes = all_but_root(model, points)
    _conserve(proto, Graph(graph.size, graph.ends[carries]), flows, consumes)
    if isinstance(connected, SpanningTree):
        # A tree has an edge for each point but its root.
        model.exactly(np.concatenate((connected.edges, -consumes)), graph.size)


def _flows(proto: ProtoText, in_use: Literals, least: int, most: int) -> Ints:
    flows = references(proto.integers(len(in_use), least, most))
    proto.post(
        "enforcement_literal:%d linear{vars:%d coeffs:1 domain:[0,0]}",
        side_by_side(references(-in_use), flows),
    )
    return flows


def _conserve(proto: ProtoText, graph: Graph, flows: Ints, consumes: Literals) -> None:
    """One unit more flows into each consuming point than out of it."""
    for points, edges in graph.stars:
        # Padding is a term with the coefficient 0.
        variables = np.append(flows, 0)[edges]
        is_inward = np.append(graph.ends[:, 1], -1)[edges] == points[:, None]
        signs = np.where(is_inward, 1, -1) * (edges != NO_EDGE)
        each = fields(edges.shape[1])
        proto.post(
            f"enforcement_literal:%d linear{{vars:{each} coeffs:{each} domain:[1,1]}}",
            np.column_stack((references(consumes[points]), variables, signs)),
        )
