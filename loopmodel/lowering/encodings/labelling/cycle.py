"""A single cycle by labels: every cycle must pass through the one root."""

from loopmodel.lowering.encodings.direction import Tour, direct
from loopmodel.lowering.encodings.labelling.counter import Labels, binary_labels
from loopmodel.model import Model, SingleCycle


def label_cycle(model: Model, cycle: SingleCycle) -> None:
    tour = direct(model, cycle)
    count_along(tour, binary_labels(model, tour.size, tour.longest_stray_cycle))


def count_along(tour: Tour, labels: Labels) -> None:
    """A label is the number of steps from the root, and zero off the cycle."""
    labels.zero(when=-tour.is_entered)
    labels.step(tour.tails, tour.heads, when=tour.onward)
