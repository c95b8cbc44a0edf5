"""Which spec states a model, and what a solution of that spec means."""

from collections.abc import Mapping

import numpy as np

from loopmodel.arrays import Bools
from loopmodel.errors import InputError
from loopmodel.lettings import Value
from loopmodel.model import TRUE, Assignment, Model, Template, assignment_of
from loopmodel.targets.essence.general import general_template
from loopmodel.templating import render_template

ENCODINGS = {
    "labelling": "a directed loop, with its points numbered from the first",
    "paper": "Salamon's labels on edges, all different (Slitherlink only)",
}
_READABLE = ("slitherlink", "masyu", "simple-loop", "yajilin")
# The matrices that have an index 0, for edges off the board, and along which axis.
_PADDING = {"across": (0, 1), "down": (1, 0)}


def resolve_encoding(name: str | None) -> str:
    if name is not None and name not in ENCODINGS:
        raise InputError(f"essence has no encoding {name!r}; choose from {', '.join(ENCODINGS)}")
    return name or next(iter(ENCODINGS))


def template_for(model: Model, encoding: str) -> Template:
    if encoding == "paper":
        return _paper_template(model.template)
    if model.template and model.template.name in _READABLE:
        return model.template
    return general_template(model)


def spec_text(template: Template) -> str:
    """The spec, which is the same for every puzzle of its class."""
    return render_template(f"essence/{template.name}.essence.j2")


def _paper_template(template: Template | None) -> Template:
    if template is None or template.name != "slitherlink":
        raise InputError(
            "the encoding paper states only Slitherlink on a square grid, with no variant and no "
            "marks; use labelling"
        )
    clues = template.parameters["clue"]
    for row, column in np.argwhere(clues == 4).tolist():
        raise InputError(
            f"the encoding paper cannot state the clue 4 at {(row, column)}, because its grid "
            "writes the clue 0 as 4; use labelling"
        )
    grid = np.select([clues < 0, clues == 0], [0, 4], clues)
    rows, columns = grid.shape
    return Template("slitherlink-paper", {"n": rows, "m": columns, "grid": grid}, template.finds)


def read_assignment(model: Model, template: Template, solution: Mapping[str, Value]) -> Assignment:
    """The assignment that a solution gives. Variables that the spec does not name are false."""
    finds = template.finds
    literals = np.concatenate([TRUE, *finds.values()], axis=None)
    matrices = [_matrix(solution, name, find.shape) for name, find in finds.items()]
    truths = np.concatenate([True, *matrices], axis=None)
    values = np.zeros(max(model.variable_count, np.abs(literals).max()) + 1, dtype=bool)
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


def literal_names(template: Template) -> dict[int, str]:
    """How the spec says each literal that it can."""
    names = {}
    for name, literals in template.finds.items():
        for index, literal in np.ndenumerate(literals):
            entry = f"{name}[{', '.join(str(position + 1) for position in index)}]"
            names[int(literal)], names[-int(literal)] = entry, f"!{entry}"
    return names | {TRUE: "true", -TRUE: "false"}
