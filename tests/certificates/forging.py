"""Editing a certificate as a careful forger would, so that its files still agree."""

import json
import re
from contextlib import contextmanager

from pysat.solvers import Solver


@contextmanager
def edited(path):
    data = json.loads(path.read_text())
    yield data
    path.write_text(json.dumps(data))


@contextmanager
def edited_clauses(folder):
    head, variables, body = re.split(r"p cnf (\d+) \d+\n", (folder / "formula.cnf").read_text())
    clauses = [list(map(int, line.split()[:-1])) for line in body.splitlines()]
    yield clauses
    lines = "".join(" ".join(map(str, [*clause, "0\n"])) for clause in clauses)
    (folder / "formula.cnf").write_text(f"{head}p cnf {variables} {len(clauses)}\n{lines}")


def append(folder, clause, kind, name):
    """Add a clause at the end, with that origin. Gives its number."""
    with edited_clauses(folder) as clauses:
        clauses.append(clause)
    with edited(folder / "origins.json") as data:
        number = len(clauses)
        data["origins"].append({"kind": kind, "name": name, "first": number, "last": number})
    return number


def refute_again(folder):
    with edited_clauses(folder) as clauses, Solver("glucose4", clauses, with_proof=True) as solver:
        assert not solver.solve()
        (folder / "proof.drat").write_text("\n".join([*solver.get_proof(), "0\n"]))


def call_unsolvable(folder):
    """Take away the exclusion of the solution, and claim that there is none."""
    with edited_clauses(folder) as clauses:
        exclusion = clauses.pop()
    with edited(folder / "origins.json") as data:
        data["origins"].pop()
    with edited(folder / "result.json") as result:
        result.update(status="unsolvable", unique=None, solution=None)
    return exclusion


def replace_text(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
