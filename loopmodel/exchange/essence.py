"""An Essence spec with its parameter file, and Conjure's solutions to them."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from loopmodel.errors import InputError
from loopmodel.exchange.decoding import read_document
from loopmodel.exchange.manifest import SIGNATURE, Manifest, checked_solution
from loopmodel.exchange.target import Decoded, Document, Files
from loopmodel.formats.param import read_param, write_param
from loopmodel.formats.puzzle_json import load_json
from loopmodel.lettings import read_lettings, write_lettings
from loopmodel.model import assignment_of
from loopmodel.puzzle.solution import Solution
from loopmodel.running.compiling import Compiled, compile_puzzle
from loopmodel.targets import Settings, Stats
from loopmodel.targets.essence import specs
from loopmodel.targets.essence.general import GENERAL
from loopmodel.targets.essence.report import Report

_COMMENT = "$ "
_NOTE = (
    "Parameters for the spec of the same name. Solve with: conjure solve NAME.essence NAME.param "
    "--solver=cadical --savilerow-options=-O1"
)
_OURS = re.compile(rb"^\$ (%s|Written by loopmodel)" % SIGNATURE.encode(), re.MULTILINE)
_MATRIX_DIMENSIONS = 3


def write(compiled: Compiled, settings: Settings, path: Path) -> Files:
    """The spec is the same for a whole class of puzzles; all else is in the parameter file."""
    encoding = specs.resolve_encoding(settings.encoding)
    model = compiled.model.copy()
    if settings.presolve:
        if encoding == "paper":
            raise InputError("the encoding paper has no parameter for what presolve deduces")
        model.template = None
    template = specs.template_for(model, encoding)
    spec = specs.spec_text(template)
    manifest = Manifest.of(compiled, encoding, settings.presolve)
    if template.name != GENERAL:
        # A readable spec's matrices say for themselves which edge is which.
        manifest = replace(manifest, literals={})
    finds = " ".join(re.findall(r"^find (\w+)", spec, re.MULTILINE))
    comments = f"{manifest.comments(_COMMENT, _NOTE)}{_COMMENT}finds {finds}\n"

    spec_path = path.with_suffix(".essence") if path.suffix == ".param" else path
    param_path = path.with_suffix(".param")
    _spare(spec_path if path == param_path else param_path)
    return {
        spec_path: spec.encode(),
        param_path: (comments + write_lettings(template.parameters)).encode(),
    }


def _spare(companion: Path) -> None:
    """The file that the user did not name may replace only an earlier export."""
    if companion.is_file() and not _OURS.search(read_document(companion).data):
        raise InputError(f"the export would overwrite {companion}; choose another name")


def read(exported: Document, output: Document) -> Decoded:
    """`exported` is the parameter file, or the spec that it lies beside."""
    if re.search(rb"^find ", exported.data, re.MULTILINE):
        exported = read_document(exported.path.with_suffix(".param"))
    with exported.blamed():
        manifest = _manifest(exported.data)
    with output.blamed():
        text = output.data.decode(errors="replace")
        if report := Report.read(text):
            return _verdict(manifest, report)
        values = _solution_values(text)
        for names in re.findall(rb"^\$ finds (.*)", exported.data, re.MULTILINE):
            for name in sorted(set(names.decode(errors="replace").split()) - values.keys()):
                raise InputError(f"it has no {name!r}, so it is cut short, or for another spec")
        return manifest.result("solved", _solution(manifest, values), Stats("essence"))


def _manifest(data: bytes) -> Manifest:
    """The parameters of a readable spec may have been edited, or written by hand: they decide."""
    manifest = Manifest.read(data, _COMMENT) if SIGNATURE.encode() in data else None
    if manifest and b"\nletting variables be" in data:
        return manifest
    puzzle = read_param(data.decode(errors="replace"))
    if puzzle is None:
        raise InputError("it has no parameters, so it is cut short or damaged")
    if manifest and write_param(manifest.puzzle) == write_param(puzzle):
        return manifest
    encoding = "paper" if re.search(rb"^\s*letting\s+grid\b", data, re.MULTILINE) else "labelling"
    return Manifest(puzzle, encoding, presolve=False, literals={})


def _verdict(manifest: Manifest, report: Report) -> Decoded:
    if report.number("SolverSatisfiable"):
        raise InputError("it reports a solution, but does not hold it; give the .solution file")
    proved = report.proves_unsolvable
    return manifest.result("unsolvable" if proved else "unknown", None, Stats("essence"))


def _solution_values(text: str) -> Mapping[str, Any]:
    """The first solution in a file of Essence or of JSON."""
    if "No solutions found" in text:
        raise InputError(
            'Conjure says "No solutions found" after a time-out too; give the .eprime-info file '
            "from its output folder, which tells the two apart"
        )
    if not text.lstrip().startswith(("{", "[")):
        return dict(reversed(read_lettings(text)))
    data = load_json(text)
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


def _solution(manifest: Manifest, values: Mapping[str, Any]) -> Solution:
    if "value" not in values and not manifest.literals:
        compiled = compile_puzzle(manifest.puzzle)
        template = specs.template_for(compiled.model, "labelling")
        return checked_solution(compiled, specs.read_assignment(compiled.model, template, values))
    truths = values.get("value")
    if not isinstance(truths, list) or not all(isinstance(truth, bool) for truth in truths):
        raise InputError("its 'value' is not a list of truths, so it is for another spec")
    return manifest.solution(assignment_of(np.array(truths, dtype=bool)))
