"""From the neutral model to CP-SAT's, by its own constraints where an encoding has them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeGuard

from loopmodel.lowering.encodings.encoding import ENCODINGS, Separator
from loopmodel.lowering.encodings.labelling import LABELLING
from loopmodel.lowering.encodings.reductions import reduce
from loopmodel.model import (
    Connected,
    GraphConstraint,
    Model,
    SingleCycle,
    SpanningTree,
    all_constant,
)
from loopmodel.targets.cpsat.circuit import post_circuit
from loopmodel.targets.cpsat.flow import post_connected_flow, post_cycle_flow
from loopmodel.targets.cpsat.positions import post_positions
from loopmodel.targets.cpsat.proto import ProtoText


class NativeEncoding(NamedTuple):
    summary: str
    lowerings: Mapping[type[GraphConstraint], Callable[[ProtoText, Any], None]]
    # The shared encoding for the kinds of constraint that are left.
    fallback: str


NATIVE_ENCODINGS = {
    "circuit": NativeEncoding("CP-SAT's circuit constraint", {SingleCycle: post_circuit}, "lazy"),
    "labelling": NativeEncoding(
        "integer positions that count up from a root", {SingleCycle: post_positions}, "labelling"
    ),
    "flow": NativeEncoding(
        "a flow from a root to every other point",
        {
            SingleCycle: post_cycle_flow,
            Connected: post_connected_flow,
            SpanningTree: post_connected_flow,
        },
        "labelling",
    ),
}


def lower(model: Model, encoding: str, complete: bool = False) -> tuple[ProtoText, list[Separator]]:
    """With `complete`, what a native encoding leaves is stated by labels and not by cuts."""
    native = NATIVE_ENCODINGS.get(encoding) or NativeEncoding("", {}, fallback=encoding)
    proto = ProtoText(model.copy())
    pending, left = proto.model.graph_constraints, []
    while pending:
        constraint = pending.pop(0)
        if lowering := native.lowerings.get(type(constraint)):
            lowering(proto, constraint)
        elif encoding == "circuit" and _has_optional_points(constraint):
            post_connected_flow(proto, constraint)
        elif not (native.lowerings and reduce(proto.model, constraint)):
            left.append(constraint)
    pending += left
    fallback = LABELLING.name if complete and native.lowerings else native.fallback
    proto.model, separators = ENCODINGS.get(fallback).lower(proto.model)
    return proto, separators


def _has_optional_points(constraint: GraphConstraint) -> TypeGuard[Connected]:
    """CP-SAT starts each round afresh, so it would dodge every cut by choosing other points."""
    return isinstance(constraint, Connected) and not all_constant(constraint.points)
