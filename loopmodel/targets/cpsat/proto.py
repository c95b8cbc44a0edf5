"""A CP-SAT model, written as protobuf text a block at a time.

OR-Tools parses that far faster than Python could make an object for each constraint.
"""

import numpy as np

from loopmodel.arrays import Ints
from loopmodel.lowering.clauses import lower_table, open_rows
from loopmodel.model import FALSE, TRUE, Count, Literals, Model


def references(literals: Literals) -> Ints:
    """CP-SAT numbers variables from 0, and writes the negation of v as -v - 1."""
    return literals - (literals > 0)


class ProtoText:
    """Collects a model's constraints, and the native ones that encodings add to them."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.constraint_count = 0
        self._constraints: list[str] = []
        self._domains: dict[int, tuple[int, int]] = {TRUE: (1, 1)}

    def integers(self, count: int, low: int, high: int) -> Ints:
        """New integer variables, numbered like Boolean ones."""
        variables = self.model.booleans(count)
        self._domains.update(dict.fromkeys(variables.tolist(), (low, high)))
        return variables

    def post(self, body: str, rows: Ints) -> None:
        """One constraint for each row, whose numbers fill the %d fields of the body."""
        self._constraints.append(f"constraints{{{body}}}\n" * len(rows) % (*rows.ravel().tolist(),))
        self.constraint_count += len(rows)

    def post_literals(self, kind: str, rows: Literals) -> None:
        """A constraint such as bool_or or exactly_one on each row."""
        self.post(f"{kind}{{literals:{fields(rows.shape[1])}}}", references(rows))

    def finish(self) -> str:
        """The whole text. The model must hold no graph constraints by now."""
        model = self.model
        while model.tables:
            lower_table(model, model.tables.pop(0))
        for block in model.clauses:
            self.post_literals("bool_or", open_rows(block))
        for count in model.counts:
            self._post_count(count)
        variables = ["variables{domain:[0,1]}\n"] * model.variable_count
        for variable, (low, high) in self._domains.items():
            variables[variable - 1] = f"variables{{domain:[{low},{high}]}}\n"
        return "".join((*variables, *self._constraints, self._hint()))

    def _post_count(self, count: Count) -> None:
        # A linear constraint takes variables, so a negation is 1 less the variable.
        negations = np.count_nonzero(count.literals < 0, axis=1)
        guard = np.where(count.low > count.high, FALSE, count.guard)
        self.post_literals("bool_or", -count.guard[count.low > count.high, None])
        terms = (np.abs(count.literals) - 1, np.sign(count.literals))
        bounds = (count.low - negations, count.high - negations)
        width = fields(count.literals.shape[1])
        linear = f"linear{{vars:{width} coeffs:{width} domain:[%d,%d]}}"
        self.post(linear, np.column_stack((*terms, *bounds))[guard == TRUE])
        guarded = np.column_stack((references(guard), *terms, *bounds))[np.abs(guard) != TRUE]
        self.post(f"enforcement_literal:%d {linear}", guarded)

    def _hint(self) -> str:
        variables, first = np.unique(np.abs(self.model.hints), return_index=True)
        if not len(variables):
            return ""
        values = (self.model.hints[first] > 0).astype(int)
        return f"solution_hint{{vars:{(variables - 1).tolist()} values:{values.tolist()}}}\n"


def fields(count: int) -> str:
    """A list of that many %d fields."""
    return f"[{','.join(['%d'] * count)}]"
