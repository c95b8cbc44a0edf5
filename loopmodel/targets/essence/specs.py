"""Which spec states a model, and what a solution of that spec means."""

from collections.abc import Mapping

import numpy as np

from loopmodel.arrays import Bools
from loopmodel.errors import InputError
from loopmodel.lettings import Value
from loopmodel.lowering.encodings.encoding import Encoding
from loopmodel.model import TRUE, Assignment, Model, Objective, assignment_of
from loopmodel.targets.essence.general import LABELLING, general_spec
from loopmodel.targets.spec import Spec
from loopmodel.templating import render_template

PAPER = Encoding("paper", "Salamon's labels on edges, all different (Slitherlink only)")
# The matrices that have an index 0, for edges off the board, and along which axis.
_PADDING = {"across": (0, 1), "down": (1, 0)}
_LARGEST_TOTAL = 100_000


def stated(model: Model, readable: Spec | None, encoding: Encoding) -> tuple[Spec, str]:
    """The spec that states the model, and the encoding that this really uses."""
    if encoding is PAPER:
        return _paper_spec(readable), PAPER.name
    if readable and encoding is LABELLING:
        return readable, LABELLING.name
    return general_spec(model, encoding)


def spec_text(spec: Spec) -> str:
    """The spec, which is the same for every puzzle of its class."""
    return render_template(f"essence/{spec.name}.essence.j2")


def _paper_spec(spec: Spec | None) -> Spec:
    if spec is None or spec.name != "slitherlink":
        raise InputError(
            "the encoding paper states only Slitherlink on a square grid, with no variant and no "
            "marks; use labelling"
        )
    clues = spec.parameters["clue"]
    if fours := np.argwhere(clues == 4).tolist():
        raise InputError(
            f"the encoding paper cannot state the clue 4 at {tuple(fours[0])}, because its grid "
            "writes the clue 0 as 4; use labelling"
        )
    grid = np.select([clues < 0, clues == 0], [0, 4], clues)
    rows, columns = grid.shape
    return Spec("slitherlink-paper", {"n": rows, "m": columns, "grid": grid}, spec.finds)


def read_assignment(
    spec: Spec, solution: Mapping[str, Value], variable_count: int = 1
) -> Assignment:
    """The assignment that a solution gives. Variables that the spec does not name are false."""
    finds = spec.finds
    literals = np.concatenate([TRUE, *finds.values()], axis=None)
    matrices = [_matrix(solution, name, find.shape) for name, find in finds.items()]
    truths = np.concatenate([True, *matrices], axis=None)
    values = np.zeros(max(variable_count, np.abs(literals).max()) + 1, dtype=bool)
    values[np.abs(literals)] = truths == (literals > 0)
    assignment = assignment_of(values[1:])
    if (assignment[literals] != truths).any():
        raise InputError("the solution uses a line or a cell that this puzzle rules out")
    return assignment


def _matrix(solution: Mapping[str, Value], name: str, shape: tuple[int, ...]) -> Bools:
    """A Boolean matrix without its padding, which must be false."""
    if name not in solution:
        raise InputError(f"the solution has no {name!r}: it is cut short, or for another spec")
    misfit = InputError(f"the solution's {name!r} does not fit this puzzle")
    try:
        matrix = np.array(solution[name])
    except ValueError:
        raise misfit from None
    padding = _PADDING.get(name, (0,) * len(shape))
    if matrix.dtype != bool or matrix.shape != tuple(np.add(shape, padding)):
        raise misfit
    inner: Bools = matrix[tuple(slice(start, None) for start in padding)]
    if inner.sum() != matrix.sum():
        raise misfit
    return inner


def takes_objective(objective: Objective) -> bool:
    """The solvers behind Savile Row have integers of 32 bits, and SAT a variable for each value."""
    return bool(0 < np.abs(objective.weights).sum() <= _LARGEST_TOTAL)


def objective_text(spec: Spec, objective: Objective) -> tuple[str, str]:
    """The objective as a statement, and its sum. Both leave out its constant."""
    names = literal_names(spec)
    terms = zip(objective.weights.tolist(), objective.literals.tolist(), strict=True)
    listed = ",\n    ".join(f"{weight} * toInt({names[literal]})" for weight, literal in terms)
    total = f"sum([{listed or 0}])"
    return f"{'maximising' if objective.maximise else 'minimising'} {total}", total


def literal_names(spec: Spec) -> dict[int, str]:
    """How the spec says each literal that it can."""
    names = {}
    for name, literals in spec.finds.items():
        for index, literal in np.ndenumerate(literals):
            entry = f"{name}[{', '.join(str(position + 1) for position in index)}]"
            names[int(literal)], names[-int(literal)] = entry, f"!{entry}"
    return names | {TRUE: "true", -TRUE: "false"}
