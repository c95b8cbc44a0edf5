"""An Essence spec with its parameter file, and Conjure's solutions to them."""

import json
import re
from collections.abc import Mapping
from typing import Any

import numpy as np

from loopmodel.errors import InputError
from loopmodel.lettings import read_lettings, write_lettings
from loopmodel.model import Assignment, assignment_of
from loopmodel.targets import backend_named
from loopmodel.targets.essence import specs
from loopmodel.targets.essence.general import GENERAL
from loopmodel.targets.essence.report import Report
from loopmodel.targets.files import (
    SIGNATURE,
    Document,
    Export,
    FileFormat,
    Files,
    Parameters,
    Reading,
)
from loopmodel.targets.spec import Spec

_NOTE = (
    "Parameters for the spec of the same name. Solve with: conjure solve NAME.essence NAME.param "
    "--solver=cadical --savilerow-options=-O1"
)
_MATRIX_DIMENSIONS = 3


class EssenceFiles(FileFormat):
    name = "essence"
    comment = "$ "

    def write(self, export: Export) -> Files:
        """The spec is the same for a whole class of puzzles; all else is in the parameter file."""
        encoding = backend_named("essence").encoding(export.settings.encoding)
        if (presolve := export.settings.presolve) and encoding is specs.PAPER:
            raise InputError("the encoding paper has no parameter for what presolve deduces")
        spec, used = specs.stated(export.model, None if presolve else export.spec, encoding)
        text = specs.spec_text(spec)
        if objective := export.model.objective:
            text += f"\n{specs.objective_text(spec, objective)[0]}\n"
        # A readable spec's matrices say for themselves which edge is which.
        header = export.header(_NOTE, used, variables=spec.name == GENERAL)
        finds = " ".join(re.findall(r"^find (\w+)", text, re.MULTILINE))
        parameters = f"{header}{self.comment}finds {finds}\n{write_lettings(spec.parameters)}"
        path = export.path
        return {
            path.with_suffix(".essence") if path.suffix == ".param" else path: text.encode(),
            path.with_suffix(".param"): parameters.encode(),
        }

    def read(self, exported: Document, output: Document, spec: Spec | None) -> Reading:
        with output.blamed():
            text = output.data.decode(errors="replace")
            if report := Report.read(text):
                return _verdict(report)
            values = _solution_values(text)
            finds = b" ".join(re.findall(rb"^\$ finds (.*)", exported.data, re.MULTILINE))
            if missing := set(finds.decode(errors="replace").split()) - values.keys():
                raise InputError(
                    f"it has no {min(missing)!r}, so it is cut short, or for another spec"
                )
            return Reading("solved", specs.read_assignment(spec, values) if spec else _all(values))

    def recognises(self, opening: bytes) -> bool:
        return bool(re.search(rb"^(\$|language Essence)", opening, re.MULTILINE | re.IGNORECASE))

    def header_ending(self, exported: Document) -> str | None:
        return ".param" if re.search(rb"^find ", exported.data, re.MULTILINE) else None

    def parameters(self, exported: Document) -> Parameters | None:
        if SIGNATURE.encode() in exported.data and b"\nletting variables be" in exported.data:
            return None
        text = exported.data.decode(errors="replace")
        is_paper = re.search(r"^\s*letting\s+grid\b", text, re.MULTILINE)
        return Parameters(text, "paper" if is_paper else "labelling")


def _verdict(report: Report) -> Reading:
    if report.number("SolverSatisfiable"):
        raise InputError("it reports a solution, but does not hold it; give the .solution file")
    return Reading("unsolvable" if report.proves_unsolvable else "unknown")


def _solution_values(text: str) -> Mapping[str, Any]:
    """The first solution in a file of Essence or of JSON."""
    if "No solutions found" in text:
        raise InputError(
            'Conjure says "No solutions found" after a time-out too; give the .eprime-info file '
            "from its output folder, which tells the two apart"
        )
    if not text.lstrip().startswith(("{", "[")):
        return dict(reversed(read_lettings(text)))
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"it is cut short, or is not valid JSON: {error}") from None
    first = next(iter(data), None) if isinstance(data, list) else data
    if not isinstance(first, dict):
        raise InputError("it holds no solution; the .eprime-info file says whether there is none")
    return {name: _as_lists(value, _MATRIX_DIMENSIONS) for name, value in first.items()}


def _as_lists(value: Any, dimensions: int) -> Any:
    """In Conjure's JSON a matrix is an object, whose keys are its indices as strings."""
    if not (dimensions and isinstance(value, dict)):
        return value
    in_order = sorted(value, key=lambda index: (len(index), index))
    return [_as_lists(value[index], dimensions - 1) for index in in_order]


def _all(values: Mapping[str, Any]) -> Assignment:
    """The general spec finds a truth for every variable."""
    truths = values.get("value")
    if not isinstance(truths, list) or not all(isinstance(truth, bool) for truth in truths):
        raise InputError("its 'value' is not a list of truths, so it is for another spec")
    return assignment_of(np.array(truths, dtype=bool))
