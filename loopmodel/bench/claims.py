"""What a run or a suite says about a puzzle, and where two of them cannot both be right."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from itertools import combinations
from typing import Any, NamedTuple

from loopmodel.bench.results import Row
from loopmodel.puzzle.answer_layers import LAYERS

_ANSWER_PARTS = (*LAYERS, "inside")


class Claim(NamedTuple):
    source: str
    solvable: bool | None
    unique: bool | None
    answer: Mapping[str, str]


def digest(data: Any) -> str:
    return sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def answer_digests(solution: Mapping[str, Any]) -> dict[str, str]:
    """A short hash of each part, since a known answer may give one part only."""
    return {part: digest(solution[part])[:16] for part in _ANSWER_PARTS if solution.get(part)}


def contradictions(rows: Iterable[Row]) -> list[str]:
    """A sentence for each wrong answer, and for each puzzle whose claims are at odds."""
    found = []
    by_puzzle = defaultdict(list)
    for row in rows:
        by_puzzle[row.hash].append(row)
        if row.status == "wrong":
            found.append(f"{row.instance}: {_source(row)}: {row.message}")
    for same in by_puzzle.values():
        claims = _distinct(claim for row in same for claim in _claims(row))
        if conflict := next(_conflicts(claims), None):
            found.append(f"{same[0].instance}: {conflict}")
    return found


def _source(row: Row) -> str:
    return f"{row.config} (seed {row.seed})" if row.seed else row.config


def _claims(row: Row) -> Iterator[Claim]:
    if known := row.known:
        yield Claim(
            "the known answer", known.get("solvable"), known.get("unique"), known.get("answer", {})
        )
    if row.status == "unsolvable":
        yield Claim(_source(row), False, None, {})
    elif row.status == "solved" or row.answer:
        # A run that found a solution before it failed has still shown that there is one.
        yield Claim(_source(row), True, row.unique, row.answer)


def _distinct(claims: Iterable[Claim]) -> list[Claim]:
    first: dict[str, Claim] = {}
    for claim in claims:
        first.setdefault(json.dumps(claim[1:]), claim)
    return list(first.values())


def _conflicts(claims: list[Claim]) -> Iterator[str]:
    solvable = [claim.source for claim in claims if claim.solvable]
    unsolvable = [claim.source for claim in claims if claim.solvable is False]
    if solvable and unsolvable:
        yield f"{unsolvable[0]} says it is unsolvable, but {solvable[0]} has a solution"
    unique = [claim.source for claim in claims if claim.unique]
    several = [claim.source for claim in claims if claim.unique is False]
    if unique and several:
        yield f"{unique[0]} says it is unique, but {several[0]} has two solutions"
    for one, other in combinations(claims if unique else (), 2):
        if differ(one.answer, other.answer):
            both = f"{one.source} and {other.source}"
            yield f"{unique[0]} says it is unique, but {both} have different solutions"


def differ(one: Mapping[str, str], other: Mapping[str, str]) -> bool:
    return any(one[part] != other[part] for part in one.keys() & other.keys())
