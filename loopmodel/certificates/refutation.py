"""What is asked of dratify, a proof checker that shares no code with loopmodel or its solvers.

Only steps that follow by unit propagation (RUP) are allowed. Once the reason for a unit has been
deleted, dratify takes that unit's negation for a RAT step, and so refutes satisfiable formulas.
"""

from collections.abc import Callable, Iterable

import dratify

from loopmodel.certificates.folder import FORMULA, PROOF
from loopmodel.certificates.rebuilding import Clause
from loopmodel.certificates.verification import Remark, counted

CHECKER = f"dratify {dratify.__version__}"


def check_refutation(formula: dratify.CNF, proof: str) -> Remark:
    try:
        steps = dratify.parse_proof(proof)
        # The checker does not read the proof of a formula that propagation alone refutes.
        if ("a", ()) not in steps:
            return Remark("failed", f"{PROOF} is cut short: it never reaches the empty clause")
        result = dratify.check_proof(formula, steps, check_rat=False, engine="python")
    except ValueError as error:
        return Remark("failed", f"{PROOF} is cut short or damaged: {error!s:.200}")
    if result.ok and result.reached_empty:
        length = counted(len(steps), "step")
        return Remark("checked", f"{PROOF} refutes {FORMULA} in {length}, says {CHECKER}")
    step = f"step {result.failed_step:,} of {PROOF}"
    return Remark("failed", f"{step} does not follow by unit propagation, says {CHECKER}")


def follows_from(clauses: Iterable[Clause]) -> Callable[[Clause], bool]:
    """A test of whether a clause follows by unit propagation from these, and those that passed."""
    formula = dratify.CNF()
    for clause in clauses:
        formula.add_dimacs(clause)
    checker = dratify.DRATChecker(formula, check_rat=False)
    return lambda clause: checker.check_step("a", list(map(dratify.from_dimacs, clause)))
