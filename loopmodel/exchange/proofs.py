"""Evidence that a puzzle has no solution, or no second one, which a referee can check."""

import json
import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from pysat.solvers import Solver

from loopmodel.errors import InputError, InternalError
from loopmodel.exchange.manifest import header_for
from loopmodel.graph import Graph
from loopmodel.isolation import isolate
from loopmodel.lowering.encodings.lazy.anchors import Anchors
from loopmodel.model import SingleCycle
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.puzzle.solution import Solution
from loopmodel.running.compiling import Compiled
from loopmodel.running.search import Finding, Search, Watcher
from loopmodel.running.solving import Result, verdict
from loopmodel.saving import blamed_on, write_whole
from loopmodel.targets import Settings, backend_named
from loopmodel.targets.files import Export
from loopmodel.targets.sat.dimacs import Formula, tidied_clause
from loopmodel.targets.sat.files import CNF
from loopmodel.targets.sat.schedule import is_scheduled
from loopmodel.targets.sat.solvers import STRONG_SOLVER
from loopmodel.targets.sat.transcript import Transcript

FORMAT_VERSION = 1
_FORMULA, _PROOF, _CUTS, _RESULT = "formula.cnf", "proof.drat", "cuts.json", "result.json"
_NOTE = (
    "The first {rules} clauses state the rules. The next {cuts} are cuts, each justified in "
    f"{_CUTS}. {{claim}} {_PROOF} shows that this formula has no model."
)
_UNSOLVABLE = "Every solution would be a model, so there is none, since"
_UNIQUE = (
    f"The last says that the answer is not the one in {_RESULT}. Any other solution would be a "
    "model, so there is none, since"
)


def prove(
    puzzle: Puzzle, settings: Settings, folder: Path, watcher: Watcher | None = None
) -> Result:
    """Settle a puzzle and its uniqueness. If it is unsolvable or unique, write the proof."""
    if backend_named(settings.backend).name != "sat":
        raise InputError(f"only the sat back end writes proofs, not {settings.backend}")
    _require_folder(folder)
    # What presolve deduces would be in the formula with nothing to justify it.
    settings = replace(settings, presolve=False)
    # A proof is of one formula, and not of a schedule of them.
    if is_scheduled(settings):
        settings = replace(settings, encoding="lazy")
    search = Search(puzzle, settings, watcher)
    files: dict[Path, bytes] = {}

    def findings() -> Iterator[Finding]:
        for item in search.supervise(_solutions_and_evidence(search)):
            if isinstance(item, Solution):
                yield Finding(puzzle.present(item))
            else:
                files[folder / item[0]] = item[1]

    result = verdict(search, findings(), unique=True)
    if not (result.status == "unsolvable" or result.unique):
        return result
    claim = {key: value for key, value in result.to_dict().items() if key != "stats"}
    files[folder / _RESULT] = f"{json.dumps({'version': FORMAT_VERSION, **claim})}\n".encode()
    with blamed_on(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_whole(files)
    return result


def _require_folder(folder: Path) -> None:
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise InputError(f"cannot put a proof in {folder}: {nearest} is not a folder")
    with blamed_on(folder), TemporaryFile(dir=nearest):
        pass


def _solutions_and_evidence(search: Search) -> Generator[Solution | tuple[str, bytes], None, None]:
    """It ends, which claims that there are no more solutions, only after the proof of that."""
    compiled = search.compile(lemmas=False)
    transcript = Transcript(compiled.model, search.settings)
    found = 0
    for solution in map(compiled.checked, transcript.assignments(search.stats)):
        found += 1
        yield solution
    if found < 2:
        isolate()
        yield from _evidence(compiled, transcript)


def _evidence(compiled: Compiled, transcript: Transcript) -> Iterator[tuple[str, bytes]]:
    formula, claim = transcript.formula(), _UNSOLVABLE
    rule_count = formula.clause_count - len(transcript.cuts)
    if transcript.differs is not None:
        formula, claim = formula.with_clauses([transcript.differs]), _UNIQUE
    note = _NOTE.format(rules=rule_count, cuts=len(transcript.cuts), claim=claim)
    unshuffled = replace(transcript.settings, seed=0)
    header = header_for(compiled, unshuffled, CNF)
    export = Export(compiled.model, unshuffled, Path(_FORMULA), header, None)
    yield _FORMULA, CNF.text(export, formula, note, transcript.encoding_used)
    yield _PROOF, _refutation(formula)
    cuts = ",\n".join(map(json.dumps, _justified_cuts(transcript, rule_count + 1)))
    yield _CUTS, f'{{"version": {FORMAT_VERSION}, "cuts": [\n{cuts}\n]}}\n'.encode()


def _refutation(formula: Formula) -> bytes:
    """DRAT text, from a fresh solver that is given the very clauses of the file."""
    with Solver(name=STRONG_SOLVER, with_proof=True) as solver:
        for clause in formula.clauses():
            solver.add_clause(clause)
        if solver.solve():
            raise InternalError("the formula that was to be refuted has a model")
        steps: list[str] = solver.get_proof()
        # The solver logs to a temporary file, and says nothing if a full disk cuts that short.
        with TemporaryFile() as probe:
            probe.write(bytes(2**16))
    # A checker stops at the empty clause, which a solver may leave unsaid.
    steps = steps[: steps.index("0")] if "0" in steps else steps
    return "\n".join([*steps, "0\n"]).encode()


def _justified_cuts(transcript: Transcript, first_number: int) -> Iterator[dict[str, Any]]:
    model = transcript.model
    cycles = (each for each in model.graph_constraints if isinstance(each, SingleCycle))
    anchors: dict[object, Anchors] = {cycle: Anchors(model, cycle) for cycle in cycles}
    for number, (cut, constraint) in enumerate(transcript.cuts, first_number):
        entry = {
            "number": number,
            "clause": tidied_clause(cut.clause),
            "constraint": re.sub(r"\B(?=[A-Z])", "_", type(constraint).__name__).lower(),
            "reason": cut.reason,
            "points": _names(constraint.graph, sorted(cut.points)),
        }
        if constraint in anchors and (anchor := anchors[constraint].one_outside(cut.points)):
            entry["anchor"] = _names(constraint.graph, anchor)
        yield entry


def _names(graph: Graph, points: list[int]) -> list[Any]:
    """An encoding may add points, as the one that closes a path into a cycle. They are null."""
    return [graph.names[point] if point < graph.size else None for point in points]
