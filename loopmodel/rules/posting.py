"""An expression becomes constraints, at just the elements where it is needed.

Every variable made here is equivalent to its expression, so it never multiplies a count.
"""

from math import prod
from typing import NamedTuple

import numpy as np

from loopmodel.arrays import Ints
from loopmodel.model import FALSE, TRUE, Literals, Model, Place, constant
from loopmodel.rules import unary
from loopmodel.rules.circuit import (
    ALWAYS,
    Bounded,
    Conjunction,
    Difference,
    Node,
    Stack,
    Term,
    TwoForms,
    Wire,
)
from loopmodel.rules.patterns import AND, OR, Formula, pattern


class _Definition(NamedTuple):
    # Held so that its id, which is the key, is not used again.
    node: Node
    name: str


def require(model: Model, wire: Wire, at: Ints, when: Literals | None = None) -> None:
    """The elements at those positions hold, each if its literal in `when` does."""
    if not len(at):
        return
    node, inner = wire.node, wire.at(at)
    if not wire.holds_sum or inner.min() < 0:
        _require_clauses(model, wire, at, when)
    elif isinstance(node, Bounded):
        if wire.negated:
            require(model, node.negation, inner, when)
        else:
            _require_sum(model, node, inner, when)
    else:
        assert isinstance(node, Conjunction)
        sums = [part for part in node.parts if part.holds_sum]
        if wire.negated:
            # The rest of a disjunction is the guard of its last sum.
            rest = [part for part in node.parts if part is not sums[-1]]
            guards = [literals(model, _conjoined(node, rest), inner)] if rest else []
            guards += [] if when is None else [when]
            guard = model.both(*guards) if len(guards) > 1 else next(iter(guards), None)
            require(model, ~sums[-1], inner, guard)
        else:
            plain = [part for part in node.parts if not part.holds_sum]
            for part in [_conjoined(node, plain), *sums] if plain else sums:
                require(model, part, inner, when)


def _conjoined(node: Node, parts: list[Wire]) -> Wire:
    return parts[0] if len(parts) == 1 else Wire(Conjunction(node.shape, parts))


def literals(model: Model, wire: Wire, at: Ints | None = None) -> Literals:
    """A literal for each of the elements at those positions, or for all."""
    cells = wire.elements() if at is None else wire.at(at)
    if wire.node is None:
        return cells
    found, is_element = constant(cells == ALWAYS), cells >= 0
    found[is_element] = _variables(model, wire.node, cells[is_element])
    return -found if wire.negated else found


def _variables(model: Model, node: Node, at: Ints) -> Literals:
    if isinstance(node, Stack):
        rows, columns = np.divmod(at, len(node.parts))
        found = np.empty_like(at)
        for column, part in enumerate(node.parts):
            found[columns == column] = literals(model, part, rows[columns == column])
        return found
    if id(node) not in model.definitions:
        name = model.unused_name(node.name or f"{model.origin.name}-part")
        model.definitions[id(node)] = _Definition(node, name)
        model.arrays[name] = np.zeros(node.shape, dtype=np.int64)
    name = model.definitions[id(node)].name
    known = model.arrays[name].flatten()
    wanted = np.zeros(len(known), dtype=bool)
    wanted[at] = True
    if len(missing := (wanted & (known == 0)).nonzero()[0]):
        known[missing] = new = model.booleans(len(missing))
        model.arrays[name] = known.reshape(node.shape)
        with model.defining(name):
            model.place = Place(node.shape, missing)
            require(model, Wire(node), missing, new)
            require(model, ~Wire(node), missing, -new)
    return known[at]


def _require_clauses(model: Model, wire: Wire, at: Ints, when: Literals | None) -> None:
    columns = _Columns(model)
    formula = columns.formula(wire, at, False)
    table = np.array(columns.found).T
    for positions, signs in pattern(formula):
        model.any_of(table[:, positions] * signs, when=None if when is None else when[:, None])


class _Columns:
    """Reads an expression as a formula over columns of literals. Equal columns share a number."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._numbers: dict[bytes, int] = {}
        self.found: list[Literals] = []

    def formula(self, wire: Wire, at: Ints, negated: bool, inline: bool = True) -> Formula:
        node = wire.node
        if inline and isinstance(node, Conjunction | Difference | TwoForms):
            inner = wire.at(at)
            if wire.cells is None or inner[inner.argmin()] >= 0:
                return self._expanded(node, inner, negated != wire.negated)
        number = self._number(literals(self._model, wire, at))
        return -number if negated else number

    def _expanded(
        self, node: Conjunction | Difference | TwoForms, at: Ints, negated: bool
    ) -> Formula:
        if isinstance(node, TwoForms):
            return self.formula(node.forms[negated], at, False)
        if isinstance(node, Difference):
            one, not_one = self._both_ways(node.one, at, False, node.is_small)
            other, not_other = self._both_ways(node.other, at, negated, node.is_small)
            return AND, (OR, one, other), (OR, not_one, not_other)
        if not negated:
            return AND, *(self.formula(part, at, False) for part in node.parts)
        counted = zip(node.parts, node.negated_counts, strict=True)
        return OR, *(self.formula(p, at, True, n == p.clause_count(True)) for p, n in counted)

    def _both_ways(
        self, wire: Wire, at: Ints, negated: bool, inline: bool
    ) -> tuple[Formula, Formula]:
        first = self.formula(wire, at, negated, inline)
        return first, -first if isinstance(first, int) else self.formula(wire, at, not negated)

    def _number(self, column: Literals) -> int:
        if (key := column.tobytes()) not in self._numbers:
            self.found.append(column)
            self._numbers[key] = len(self.found)
            self._numbers[(-column).tobytes()] = -len(self.found)
        return self._numbers[key]


def _require_sum(model: Model, node: Bounded, at: Ints, when: Literals | None) -> None:
    """Elements that share their terms are posted together, so that few rows are padded."""
    rows = [term.rows.take(at) for term in node.terms]
    present = np.array(rows).reshape(len(rows), len(at)) >= 0
    if not present.all():
        kinds, kind_of = np.unique(present, axis=1, return_inverse=True)
        groups = [(kind, kind_of.ravel() == number) for number, kind in enumerate(kinds.T)]
    else:
        groups = [(present[:, 0], slice(None))]
    for kind, members in groups:
        terms = [(t, r[members]) for t, r, has in zip(node.terms, rows, kind, strict=True) if has]
        low, high = (b if b is None else b.take(at[members]) for b in (node.low, node.high))
        guard = TRUE if when is None else when[members]
        _post_rows(model, terms, len(at[members]), low, high, guard)


def _post_rows(
    model: Model,
    terms: list[tuple[Term, Ints]],
    count: int,
    low: Ints | None,
    high: Ints | None,
    when: Literals | int,
) -> None:
    if terms and all(term.is_unary and term.weights in (1, -1) for term, _ in terms):
        added, subtracted = (
            [term.table.elements()[rows] for term, rows in terms if term.weights == sign]
            for sign in (1, -1)
        )
        unary.bound_sum(model, added, subtracted, low, high, when)
        return
    none = np.empty((count, 0), dtype=np.int64)
    if all(not term.is_integer and np.all(term.weights == 1) for term, _ in terms):
        tables = (literals(model, t.table.of(t.table.elements()[rows])) for t, rows in terms)
        counted = np.concatenate((none, *tables), axis=1)
        if high is None and np.all(low == 1):
            model.any_of(counted, when=None if when is TRUE else when)
        elif low is None and np.all(high == 0):
            model.any_of(-counted[..., None], when=None if when is TRUE else np.c_[when])
        else:
            most = counted.shape[1] if high is None else high
            model.between(counted, 0 if low is None else low, most, when)
        return
    conditions, integers = [(none, none)], [(none, none)]
    for term, rows in terms:
        cells, weights = term.spread(rows)
        if term.is_integer:
            integers.append((cells, weights))
        else:
            conditions.append((_weighted(model, term, cells, weights), weights))
    counted, weights = map(np.hstack, zip(*conditions, strict=True))
    ids, factors = map(np.hstack, zip(*integers, strict=True))
    model.linear(
        literals=counted,
        weights=weights,
        integers=ids,
        factors=factors,
        low=low,
        high=high,
        when=when,
    )


def _weighted(model: Model, term: Term, cells: Ints, weights: Ints) -> Literals:
    """Literals for the conditions that have a weight."""
    found = np.full(cells.shape, FALSE)
    found[weights != 0] = literals(model, term.table.of(cells[weights != 0]))
    return found


def total(model: Model, terms: tuple[Term, ...]) -> tuple[Literals, Ints, int]:
    """The sum over all elements, as weighted literals and a constant."""
    found, weighing, base = [np.empty(0, dtype=np.int64)], [np.empty(0, dtype=np.int64)], 0
    for term in terms:
        cells, weights = (part.ravel() for part in term.spread(term.rows))
        if not term.is_integer:
            found.append(_weighted(model, term, cells, weights))
            weighing.append(weights)
            continue
        for array in model.integer_arrays:
            if array.digits is not None and array.weights is not None:
                mine = np.isin(cells, array.ids)
                digits = array.digits.reshape(prod(array.ids.shape), len(array.weights))
                found.append(digits[cells[mine] - array.ids.min(initial=len(model.least))].ravel())
                weighing.append(np.outer(weights[mine], array.weights).ravel())
                base += int(weights[mine] @ model.least[cells[mine]])
    return np.concatenate(found), np.concatenate(weighing), base
