"""Random expressions mean what NumPy's do, and their helpers add no solutions."""

import operator
from random import Random

import numpy as np
import pytest
from pysat.solvers import Solver

from loopmodel import modelling as lm
from loopmodel.lowering.chain import to_clauses
from loopmodel.model import Origin, assignment_of

SHAPE = (2, 5)
COMPARISONS = (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)
CONNECTIVES = (operator.and_, operator.or_, operator.xor, operator.eq, operator.ne)


class Twins:
    """Builds each expression twice: on variables, and on the values that they are pinned to."""

    def __init__(self, seed):
        self.random, self.numbers, self.model = (
            Random(seed),
            np.random.default_rng(seed),
            lm.Model(),
        )
        self.conditions = [(lm.booleans(self.model, "x", SHAPE), self.mask()) for _ in range(3)]
        self.integers = [
            (lm.integers(self.model, "n", SHAPE, -1, most), self.numbers.integers(-1, 3, SHAPE))
            for most in (2, 3, 300)
        ]
        for variables, values in self.conditions + self.integers:
            self.model.require("pin", variables == values)

    def mask(self):
        return self.numbers.random(SHAPE) < 0.5

    def condition(self, depth):
        if not depth:
            return self.random.choice(self.conditions)
        kind, (a, x) = self.random.randrange(10), self.condition(depth - 1)
        if kind < 3:
            (b, y), join = self.condition(depth - 1), self.random.choice(CONNECTIVES)
            self.conditions.append((join(a, b), join(x, y)))
            return self.conditions[-1]
        if kind == 3:
            mask, join = self.mask(), self.random.choice(CONNECTIVES)
            return join(mask, ~a), join(mask, ~x)
        if kind == 4:
            return a.shifted(0, 1)[::-1], np.pad(x[:, 1:], ((0, 0), (0, 1)))[::-1]
        if kind == 5:
            reduce, axis = self.random.choice(("any", "all")), self.random.choice((0, None))
            return a ^ getattr(a, reduce)(axis), x ^ getattr(x, reduce)(axis)
        if kind == 6:
            (b, y), mask = self.condition(depth - 1), self.mask()
            choice, chosen = self.random.choice([(mask, mask), self.conditions[0]])
            return lm.where(choice, a, b), np.where(chosen, x, y)
        (m, i), compare = self.number(depth - 1), self.random.choice(COMPARISONS)
        known = i + self.numbers.integers(-1, 2, SHAPE)
        n, j = self.random.choice([(known, known), self.number(depth - 1)])
        joined = self.random.choice(CONNECTIVES[:2])
        return joined(a, compare(m, n)), joined(x, compare(i, j))

    def number(self, depth):
        kind = self.random.randrange(6) if depth else 0
        if kind == 0:
            return self.random.choice(self.integers)
        (a, x), (m, i) = self.condition(depth - 1), self.number(depth - 1)
        if kind == 1:
            weights = self.numbers.integers(-3, 4, SHAPE)
            return weights * a - m * 2 + 1, weights * x - i * 2 + 1
        if kind == 2:
            return a + a.sum(axis=0), x + x.sum(axis=0)
        if kind == 3:
            return 3 - (m + a).sum(axis=1)[:, None] + a, 3 - (i + x).sum(axis=1)[:, None] + x
        if kind == 4:
            return (m + 1).shifted(1, 0), np.pad(i[1:] + 1, ((0, 1), (0, 0)))
        owners = self.numbers.integers(-1, 5, SHAPE)
        totals = np.array([(i + x)[owners == owner].sum() for owner in range(5)])
        return (m + a).sum_by(owners, 5).broadcast_to(SHAPE), np.broadcast_to(totals, SHAPE)


def assignments(model, limit=2):
    """Those of all the model's variables, helpers too."""
    clauses = [row for block in to_clauses(model.copy()) for row in block.tolist()]
    with Solver(bootstrap_with=clauses) as solver:
        found = []
        while len(found) < limit and solver.solve():
            values = solver.get_model()
            found.append(assignment_of(np.array(values) > 0))
            solver.add_clause([-literal for literal in values[: model.variable_count]])
    return found


@pytest.mark.parametrize("seed", range(40))
def test_a_condition_has_the_value_that_numpy_gives(seed):
    twins = Twins(seed)
    expression, expected = twins.condition(3)
    model, defined = twins.model, twins.model.copy()
    literals = expression.literals(defined)
    (assignment,) = assignments(defined)
    assert (assignment[literals] == expected).all()

    model.require("holds", expression, where=expected)
    model.require("fails", ~expression, where=~expected)
    assert len(assignments(model)) == 1
    one_cell = np.arange(10).reshape(SHAPE) == seed % 10
    model.require("wrong", ~expression if expected[one_cell] else expression, where=one_cell)
    assert not assignments(model)


@pytest.mark.parametrize("seed", range(15))
def test_an_objective_has_the_value_that_numpy_gives(seed):
    twins = Twins(seed)
    expression, expected = twins.number(2)
    twins.model.maximise(expression.sum())
    (assignment,) = assignments(twins.model)
    assert twins.model.objective.value(assignment) == expected.sum()


def test_owners_of_very_different_sizes_are_not_padded_alike():
    model, owners = lm.Model(), np.append(np.zeros(500, dtype=int), np.arange(1, 301))
    model.require("one", lm.booleans(model, "x", 800).sum_by(owners, 301) == 1)
    assert sorted(count.literals.shape for count in model.counts) == [(1, 500), (300, 1)]


def test_an_expression_costs_nothing_until_required_and_then_only_where_the_mask_holds():
    model = lm.Model()
    loop = lm.Loop(model, 9, 9)
    variable_count, pearl = model.variable_count, np.arange(81).reshape(9, 9) == 40
    white = loop.straight & loop.turns_beside
    assert not model.clauses
    model.require("white-pearl", white, where=pearl)
    assert model.variable_count == variable_count
    assert 0 < sum(map(len, model.clauses)) <= 12
    assert {origin for origin, _ in model.clauses_by_origin()} == {Origin("rule", "white-pearl")}


SLIPS = {
    "write & | ~": lambda model, x: x and x,
    "write ~": lambda model, x: -x,
    "not numbers": lambda model, x: x & model.booleans(3),
    "do not match": lambda model, x: x & x[:2],
    "only by known numbers": lambda model, x: x * x,
    "whole numbers": lambda model, x: x.sum() <= 1.5,
    "use implies": lambda model, x: model.require("rule", x, where=x),
    "mask of known truths": lambda model, x: model.require("rule", x, where=np.arange(3)),
    "not IntArray": lambda model, x: model.require("rule", x.sum()),
    "take the sum": lambda model, x: model.minimise(x),
    "np.where does not work": lambda model, x: np.where(True, x, x),
    "variables are needed": lambda model, x: lm.Answer().with_shading(x & x),
    "3 literals for 4 points": lambda model, x: lm.Loop(model, 2, 2, x),
}


@pytest.mark.parametrize("message", SLIPS)
def test_a_slip_is_refused_by_name(message):
    model = lm.Model()
    with pytest.raises(lm.InputError, match=message.replace("|", r"\|")):
        SLIPS[message](model, lm.booleans(model, "x", 3))
