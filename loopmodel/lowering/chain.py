"""The one chain of passes that takes a model to what a target supports.

Every target takes clauses. Each pass restates one kind of constraint as kinds that come later in
the chain, under the origin of what it restates, and is skipped where the target supports that kind.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple

from loopmodel.lowering.clauses import lower_count, lower_table
from loopmodel.lowering.encodings.encoding import Encoding, Separator
from loopmodel.lowering.integers import tie_digits
from loopmodel.lowering.linear import integers_as_booleans, linears_as_counts
from loopmodel.model import Count, Integers, Linear, Model, Table


class Pass(NamedTuple):
    removes: type
    run: Callable[[Model], None]


def tables_as_clauses(model: Model) -> None:
    while model.tables:
        lower_table(model, model.tables.pop(0))


def counts_as_clauses(model: Model) -> None:
    while model.counts:
        lower_count(model, model.counts.pop(0))


PASSES = (
    Pass(Integers, integers_as_booleans),
    Pass(Linear, linears_as_counts),
    Pass(Table, tables_as_clauses),
    Pass(Count, counts_as_clauses),
)


def lower(
    model: Model, encoding: Encoding, supports: Collection[type] = ()
) -> tuple[Model, list[Separator]]:
    """A copy of the model with only supported kinds, and the separators for what it leaves out.

    The encoding comes first. It restates the graph constraints, but for those that it keeps.
    """
    lowered, separators = encoding.lower(model)
    if Integers in supports:
        tie_digits(lowered)
    for each in PASSES:
        if each.removes not in supports:
            each.run(lowered)
    return lowered, separators


def encoding_used(lowered: Model) -> str:
    """The encodings that really stated a model's graph constraints, joined by +; or "none"."""
    return "+".join(lowered.encodings_used) or "none"
