"""Looking first where a genre expects its solutions to be."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from loopmodel.model import Assignment, Exclusion, Model

# A back end's search of a model, for at most that many solutions.
Solve = Callable[[Model, int | None], Iterator[Assignment]]


def with_attempts(solve: Solve, model: Model, limit: int | None) -> Iterator[Assignment]:
    """One solution from each of the model's attempts that has one, and then all the rest.

    Each attempt is a model of its own. Nothing passes from it to the last search but the
    solution that it found, so only that search can prove that there are no more.
    """
    for narrow in model.attempts:
        narrowed = model.copy()
        narrow(narrowed)
        for assignment in list(islice(solve(narrowed, 1), 1)):
            yield assignment
            model = _without(model, assignment)
            limit = None if limit is None else limit - 1
    yield from solve(model, limit)


def _without(model: Model, assignment: Assignment) -> Model:
    rest = model.copy()
    rest.any_of(np.array([Exclusion(model).clause(assignment)], dtype=np.int64))
    # Another solution is most easily found close to this one.
    rest.hints = np.where(assignment[model.answer], model.answer, -model.answer)
    return rest
