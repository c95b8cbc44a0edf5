"""A single cycle by an integer position for each point."""

from loopmodel.lowering.encodings.direction import direct
from loopmodel.model import SingleCycle, side_by_side
from loopmodel.targets.cpsat.proto import ProtoText, references


def post_positions(proto: ProtoText, cycle: SingleCycle) -> None:
    """A position is the number of steps from the root, and zero off the cycle."""
    tour = direct(proto.model, cycle)
    positions = references(proto.integers(tour.size, 0, tour.longest_stray_cycle))
    proto.post(
        "enforcement_literal:%d linear{vars:%d coeffs:1 domain:[0,0]}",
        side_by_side(references(-tour.is_entered), positions),
    )
    proto.post(
        "enforcement_literal:%d linear{vars:[%d,%d] coeffs:[1,-1] domain:[1,1]}",
        side_by_side(references(tour.onward), positions[tour.heads], positions[tour.tails]),
    )
