"""Essence Prime, which Savile Row reads: declarations, an objective, then all the constraints."""

import re
from collections.abc import Mapping
from typing import Any

from loopmodel.lettings import write_lettings

_LANGUAGE = "language ESSENCE' 1.0"
# Conjure ends a refined model with notes of its own, as comments under this heading.
_NOTES = "$ Conjure's"
_CONSTRAINTS = "such that"


def in_prime_order(spec: str) -> str:
    """Rearranges a spec that uses only what both languages have. Statements begin at the margin."""
    _, *statements = re.split(r"^(?=[a-z])", re.sub(r"\$.*", "", spec).strip(), flags=re.M)[1:]
    declarations = [each for each in statements if not each.startswith(_CONSTRAINTS)]
    declarations.sort(key=lambda each: not each.startswith(("given", "letting", "find")))
    constraints = [
        each.removeprefix(_CONSTRAINTS).rstrip()
        for each in statements
        if each.startswith(_CONSTRAINTS)
    ]
    return f"{_LANGUAGE}\n{''.join(declarations)}\n{_CONSTRAINTS}{','.join(constraints)}\n"


def prime_parameters(values: Mapping[str, Any]) -> str:
    return _LANGUAGE + "\n" + write_lettings(values).partition("\n")[2]


def declared(kind: str, text: str) -> list[str]:
    """The names that are `given`, or those to `find`, in either language."""
    return re.findall(r"\w+", " ".join(re.findall(rf"^{kind} ([^:]*)", text, re.MULTILINE)))


def with_constraints(model: str, constraints: list[str]) -> str:
    """A refined model with more constraints, which then need no refinement of their own."""
    statements, heading, notes = model.partition(_NOTES)
    return ",\n    ".join([statements.rstrip(), *constraints]) + f"\n\n{heading}{notes}"


def with_objective(model: str, statement: str) -> str:
    return re.sub(rf"^(?={_CONSTRAINTS})", f"{statement}\n", model, count=1, flags=re.M)
