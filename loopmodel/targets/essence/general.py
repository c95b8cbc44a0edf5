"""The general route: any model as parameters of the spec `general`."""

from typing import Any

import numpy as np

from loopmodel.arrays import Ints
from loopmodel.errors import InputError
from loopmodel.lowering.chain import encoding_used, lower
from loopmodel.lowering.clauses import open_rows
from loopmodel.lowering.encodings.encoding import Encoding, natively
from loopmodel.lowering.encodings.reductions import visited_points
from loopmodel.model import (
    FALSE,
    Acyclic,
    Connected,
    Count,
    GraphConstraint,
    Literals,
    Model,
    SingleCycle,
)
from loopmodel.targets.spec import Spec

GENERAL = "general"
# As the spec numbers them.
_KINDS = {SingleCycle: 1, Connected: 2, Acyclic: 3}
SUPPORTED = frozenset[type]({Count})
LABELLING = Encoding(
    "labelling",
    "a directed loop, with its points numbered from the first",
    fallback=None,
    lowerings=natively(*_KINDS),
)


def general_spec(model: Model, encoding: Encoding) -> tuple[Spec, str]:
    """The model as data, and the encoding used. Variables keep their numbers; helpers follow."""
    model, separators = lower(model, encoding, SUPPORTED)
    if separators:
        raise InputError(f"essence cannot use {encoding.name}, which needs cuts")
    constraints = model.graph_constraints
    graphs = _graphs(constraints, [_point_literals(model, each) for each in constraints])
    answer = np.unique(np.abs(model.answer))
    parameters = {
        "variables": model.variable_count,
        "answers": len(answer),
        "answerVariable": answer,
        **_clauses(model),
        **_counts(model),
        **graphs,
    }
    finds = {"value": np.arange(1, model.variable_count + 1)}
    return Spec(GENERAL, parameters, finds), encoding_used(model)


def _point_literals(model: Model, constraint: GraphConstraint) -> Literals:
    if isinstance(constraint, SingleCycle):
        return visited_points(model, constraint)
    if isinstance(constraint, Connected):
        return constraint.points
    return np.full(constraint.graph.size, FALSE)


def _clauses(model: Model) -> dict[str, Any]:
    firsts, literals = _ragged([open_rows(block) for block in model.clauses])
    return {
        "clauses": len(firsts) - 1,
        "clauseTerms": len(literals),
        "firstOfClause": firsts,
        "clauseLiteral": literals,
    }


def _counts(model: Model) -> dict[str, Any]:
    firsts, literals = _ragged([count.literals for count in model.counts])
    return {
        "counts": len(firsts) - 1,
        "countTerms": len(literals),
        "firstOfCount": firsts,
        "countLiteral": literals,
        "guard": _joined([count.guard for count in model.counts]),
        "low": _joined([count.low for count in model.counts]),
        "high": _joined([count.high for count in model.counts]),
    }


def _graphs(constraints: list[GraphConstraint], point_literals: list[Literals]) -> dict[str, Any]:
    """The graphs side by side, with their darts in order of the point that they leave."""
    sizes = np.array([each.graph.size for each in constraints], dtype=np.int64)
    firsts = _firsts(sizes)
    ends = _joined([each.graph.ends + firsts[index] for index, each in enumerate(constraints)])
    edges = _joined([each.edges for each in constraints])
    possible = edges != FALSE
    # Darts 2e and 2e + 1 leave the two ends of edge e.
    tails = ends.reshape(-1, 2)[possible].ravel()
    darts = np.argsort(tails, kind="stable")
    twins = darts ^ 1
    return {
        "graphs": len(constraints),
        "points": sizes.sum(),
        "darts": len(darts),
        "largestGraph": sizes.max(initial=1),
        "kind": [_KINDS[type(each)] for each in constraints],
        "graph": np.repeat(np.arange(len(sizes)) + 1, sizes),
        "pointLiteral": _joined(point_literals),
        "firstDart": _firsts(np.bincount(tails - 1, minlength=sizes.sum())),
        "head": tails[twins],
        "twin": np.argsort(darts)[twins] + 1,
        "dartLiteral": edges[possible][darts // 2],
    }


def _ragged(blocks: list[Literals]) -> tuple[Ints, Literals]:
    """Where each row begins, and all the rows as one list, with their padding left out."""
    lengths = _joined([np.count_nonzero(block != FALSE, axis=1) for block in blocks])
    return _firsts(lengths), _joined([block[block != FALSE] for block in blocks])


def _firsts(lengths: Ints) -> Ints:
    """Where runs of these lengths begin, counting from 1, and where one more would."""
    return np.cumsum(np.append(1, lengths))


def _joined(arrays: list[Ints]) -> Ints:
    return np.concatenate([np.empty(0, dtype=np.int64), *(array.ravel() for array in arrays)])
