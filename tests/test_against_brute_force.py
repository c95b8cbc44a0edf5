"""Every registered genre, on every back end and encoding, against brute force."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

import loopmodel
from loopmodel.model import Model
from loopmodel.puzzle.puzzle import GENRES
from loopmodel.puzzle.specs import spec_parameters
from loopmodel.targets import Settings, Stats, backend_named, backend_names
from tests.brute_force import brute_force, essentials

# How many boards are wanted with no solution, with one, and with several.
QUOTAS = (4, 4, 6)
MOST_SOLUTIONS = 40
MOST_DRAWS = 400


@cache
def boards(genre):
    """Random boards with their solutions: those with several first, unsolvable ones last."""
    random, kinds = Random(genre), ([], [], [])
    for _ in range(MOST_DRAWS):
        puzzle = GENRES.get(genre).sample(random)
        expected = brute_force(puzzle)
        kind = min(len(expected), 2)
        if len(kinds[kind]) < QUOTAS[kind] and len(expected) <= MOST_SOLUTIONS:
            kinds[kind].append((puzzle, expected))
        if tuple(map(len, kinds)) == QUOTAS:
            break
    assert all(kinds), f"the samples of {genre} need boards with 0, 1 and more solutions"
    return [board for kind in reversed(kinds) for board in kind]


def configurations():
    for name in backend_names():
        if name != "essence":
            for encoding in backend_named(name).encodings():
                yield pytest.param(name, encoding, id=f"{name}:{encoding}")


@pytest.mark.parametrize(("backend", "encoding"), list(configurations()))
@pytest.mark.parametrize("genre", GENRES.all())
def test_solutions_are_those_of_brute_force(genre, backend, encoding):
    for index, (puzzle, expected) in enumerate(boards(genre)):
        found = loopmodel.solutions(
            puzzle, backend, encoding, seed=index % 3, presolve=bool(index % 2)
        )
        listed = [essentials(solution) for solution in found]
        assert len(listed) == len(set(listed)), puzzle
        assert set(listed) == expected, puzzle


# A run of Conjure takes seconds, so Essence gets fewer boards.
READABLE_SPECS = [
    ("slitherlink", "labelling"),
    ("slitherlink", "paper"),
    ("masyu", "labelling"),
    ("simple-loop", "labelling"),
    ("yajilin", "labelling"),
]


@pytest.mark.conjure
@pytest.mark.parametrize(("genre", "encoding"), READABLE_SPECS)
def test_readable_essence_specs_agree_with_brute_force(genre, encoding):
    random = Random(genre)
    while True:
        puzzle = GENRES.get(genre).sample(random)
        has_spec = spec_parameters(puzzle) is not None
        clues = [clue for _, clue in puzzle.clues.items()] if has_spec else []
        if len(clues) > 1 and 4 not in clues and 1 < len(expected := brute_force(puzzle)) < 16:
            break
    found = loopmodel.solutions(puzzle, "essence", encoding)
    assert Counter(map(essentials, found)) == Counter(expected), puzzle


@pytest.mark.conjure
def test_the_general_essence_route_agrees_with_brute_force():
    """One model holds a board of every genre, each with a single solution."""
    chosen = [
        next(board for board in boards(genre) if len(board[1]) == 1) for genre in GENRES.all()
    ]
    model = Model()
    answers = [puzzle.rules(model) for puzzle, _ in chosen]
    model.answer = np.concatenate([each.variables() for each in answers])

    backend = backend_named("essence")
    (assignment,) = backend.assignments(model, backend.resolve(Settings()), Stats(), None)
    for answer, (puzzle, expected) in zip(answers, chosen, strict=True):
        assert {essentials(answer.decode(assignment))} == expected, puzzle
