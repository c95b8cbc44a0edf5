"""CP-SAT's model proto, and its responses."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf import text_format
from google.protobuf.message import DecodeError
from ortools.sat import cp_model_pb2 as messages
from ortools.sat.python import cp_model_helper as cp_sat

from loopmodel.errors import InputError
from loopmodel.exchange.manifest import Manifest
from loopmodel.exchange.target import Decoded, Document, Files
from loopmodel.model import assignment_of
from loopmodel.running.compiling import Compiled
from loopmodel.running.solving import Status
from loopmodel.targets import Settings, Stats, backend_named
from loopmodel.targets.cpsat.lowering import lower
from loopmodel.targets.cpsat.search import solver_parameters

_BINARY_ENDINGS = (".pb", ".bin")
_COMMENT = "# "
_NOTE = (
    "A CpModelProto whose solutions are, on the variables below, exactly those of the puzzle. "
    "Below they count from 1, so that a sign can mean negation: var 7 is the proto's variable 6."
)
_CLAIMS: dict[int, Status] = {
    messages.OPTIMAL: "solved",
    messages.FEASIBLE: "solved",
    messages.INFEASIBLE: "unsolvable",
    messages.UNKNOWN: "unknown",
}


def write(compiled: Compiled, settings: Settings, path: Path) -> Files:
    encoding = str(backend_named("cpsat").resolve(settings).encoding)
    proto, separators = lower(compiled.model, encoding, complete=True)
    if separators:
        raise InputError(f"{encoding} needs cuts, which only cnf can export; use circuit")
    body = proto.finish()
    size = f"{_COMMENT}constraints {proto.constraint_count}\n"
    comments = Manifest.of(compiled, encoding, settings.presolve).comments(_COMMENT, _NOTE) + size
    if path.suffix.lower() not in _BINARY_ENDINGS:
        return {path: (comments + body).encode()}
    # Binary has no comments. The model's own name would be printed in every log.
    model = text_format.Parse(body, messages.CpModelProto())
    model.variables[0].name = comments
    return {path: model.SerializeToString(deterministic=True)}


def read(exported: Document, output: Document) -> Decoded:
    with exported.blamed():
        model, comments = _read_model(exported.data)
        manifest = Manifest.read(comments, _COMMENT)
        promised = re.search(rb"^# constraints (\d{1,10})", comments, re.MULTILINE)
        if not promised or len(model.constraints) < int(promised[1]):
            raise InputError("it lacks some of its constraints, so it is cut short or damaged")
    stats = Stats("cpsat", variables=len(model.variables), constraints=len(model.constraints))
    with output.blamed():
        response = _read_response(output.data)
        if (claim := _CLAIMS[response.status]) != "solved":
            return manifest.result(claim, None, stats)
        _require_satisfied(model, response.solution)
        values = assignment_of(np.array(response.solution) > 0)
        return manifest.result(claim, manifest.solution(values), stats)


def _read_model(data: bytes) -> tuple[cp_sat.CpModelProto, bytes]:
    model, text, comments = cp_sat.CpModelProto(), data.decode(errors="replace"), data
    if not text.startswith(_COMMENT):
        try:
            binary = messages.CpModelProto.FromString(data)
            text, comments = str(binary), binary.variables[0].name.encode()
        except (DecodeError, IndexError):
            raise InputError("it is cut short or damaged") from None
    if not model.parse_text_format(text):
        raise InputError("it is cut short or damaged")
    return model, comments


def _read_response(data: bytes) -> Any:
    """A CpSolverResponse, as text or binary."""
    try:
        response = text_format.Parse(data.decode(), messages.CpSolverResponse())
    except (text_format.ParseError, UnicodeError) as error:
        try:
            response = messages.CpSolverResponse.FromString(data)
        except DecodeError:
            raise InputError(f"it is cut short, or no CP-SAT response: {error!s:.120}") from None
    # UNKNOWN is the default, and so is not written; the time taken shows that a solver ran.
    if response.status == messages.UNKNOWN and not (response.wall_time or b"UNKNOWN" in data):
        raise InputError("it has no status, so it is cut short, or no CP-SAT response")
    if response.status not in _CLAIMS:
        raise InputError(f"CP-SAT refused the model: {response.solution_info}")
    if response.solution and _CLAIMS[response.status] != "solved":
        raise InputError("it contradicts itself: it has values, but its status is not a success")
    return response


def _require_satisfied(model: cp_sat.CpModelProto, values: Sequence[int]) -> None:
    """CP-SAT itself judges the values, on the model with every variable fixed."""
    if len(values) != len(model.variables):
        raise InputError(
            f"it has {len(values)} values for {len(model.variables)} variables, so it is cut "
            "short, or for another model"
        )
    model.merge_text_format(
        "".join(
            f"constraints{{linear{{vars:{variable} coeffs:1 domain:[{value},{value}]}}}}"
            for variable, value in enumerate(values)
        )
    )
    solver = cp_sat.SolveWrapper()
    solver.set_parameters(solver_parameters(Settings()))
    if solver.solve(model).status != cp_sat.CpSolverStatus.OPTIMAL:
        raise InputError("its values do not satisfy this model")
