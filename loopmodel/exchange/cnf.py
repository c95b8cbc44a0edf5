"""Stand-alone DIMACS, and SAT solvers' answers to it."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from loopmodel.errors import InputError
from loopmodel.exchange.manifest import Manifest
from loopmodel.exchange.target import Decoded, Document, Files
from loopmodel.exchange.transcript import Transcript, formula_of
from loopmodel.lowering.encodings.encoding import ENCODINGS
from loopmodel.running.compiling import Compiled
from loopmodel.targets import Settings, Stats, backend_named
from loopmodel.targets.sat.dimacs import Formula
from loopmodel.targets.sat.replies import Reply

DEFAULT_ENCODING = "labelling"
_COMMENT = "c "

_COMPLETE = (
    "This encoding is complete: on the shown variables, the models of this formula are exactly "
    "the solutions of the puzzle."
)
_LAZY = (
    "This is a base formula and then {cuts} lazy cuts, which are those that it took to settle "
    "this puzzle and its uniqueness. Every solution is a model. "
)
# By the number of solutions that were found.
_LAZY_GUARANTEES = (
    "The puzzle has no solution, and this formula has no model.",
    "The puzzle has one solution, and on the shown variables every model is that solution. "
    "The cuts fit this puzzle alone: drop a clue, and a model may be no solution.",
    "The puzzle has more than one solution, so the cuts are not complete: a model may be no "
    "solution, and a count of the models is only an upper bound.",
)


def write(compiled: Compiled, settings: Settings, path: Path) -> Files:
    settings = replace(settings, encoding=settings.encoding or DEFAULT_ENCODING)
    settings = backend_named("sat").resolve(settings)
    formula, note = _formula(compiled, replace(settings, seed=0))
    return {path: dimacs_file(compiled, settings, formula, note)}


def _formula(compiled: Compiled, settings: Settings) -> tuple[Formula, str]:
    """The clauses, and what they guarantee."""
    lowered, separators = ENCODINGS.get(str(settings.encoding)).lower(compiled.model)
    if not separators:
        return formula_of(lowered), _COMPLETE
    transcript = Transcript(compiled, settings)
    found = list(transcript.solutions(Stats()))
    note = _LAZY.format(cuts=len(transcript.cuts)) + _LAZY_GUARANTEES[len(found)]
    return transcript.formula(), note


def dimacs_file(compiled: Compiled, settings: Settings, formula: Formula, note: str) -> bytes:
    """The formula under its comments; shuffled, if there is a seed."""
    manifest = Manifest.of(compiled, str(settings.encoding), settings.presolve)
    shown = compiled.model.answer
    if settings.seed:
        formula, new_names = formula.shuffled(settings.seed)
        manifest, shown = manifest.renamed(new_names), np.sort(new_names[shown])
        note += f" Variables and clauses are shuffled by the seed {settings.seed}."
    show = " ".join(map(str, ("c p show", *shown.tolist(), "0\n")))
    return (manifest.comments(_COMMENT, note) + show).encode() + formula.text()


def read(exported: Document, output: Document) -> Decoded:
    with exported.blamed():
        manifest = Manifest.read(exported.data.partition(b"\np cnf")[0], _COMMENT)
        formula = Formula.read(exported.data)
    stats = Stats("sat", variables=formula.variable_count, constraints=formula.clause_count)
    with output.blamed():
        reply = Reply(output.data)
        if (claim := reply.claim()) != "solved":
            return manifest.result(claim, None, stats)
        values = reply.assignment(formula)
        try:
            return manifest.result(claim, manifest.solution(values), stats)
        except InputError as error:
            if (encoding := ENCODINGS.find(manifest.encoding)) is None or encoding.complete:
                raise
            raise InputError(
                f"{error}. Lazy cuts are complete only where the solution is unique; export with "
                f"the encoding {DEFAULT_ENCODING}"
            ) from None
