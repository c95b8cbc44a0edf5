import json
import pickle
from random import Random

import pytest

import loopmodel
from loopmodel.checking.brute_force import brute_force
from loopmodel.genres.tiled_slitherlink import TiledSlitherlink
from loopmodel.graph.tilings import Tiling, patch
from loopmodel.puzzle.solution import essentials
from tests.corpus import corpus_rows

TWO_TRIANGLES = {
    "genre": "slitherlink",
    "points": [[0, 0], [1, 0], [1, 1], [0, 1]],
    "faces": [[0, 1, 2], [0, 2, 3]],
    "clues": [3, None],
}


def parse(**changes):
    return loopmodel.parse(json.dumps(TWO_TRIANGLES | changes))


def squares_without(width, height, missing):
    whole = patch("squares", width, height)
    faces = [face for index, face in enumerate(whole.faces) if index not in missing]
    return TiledSlitherlink(Tiling(whole.points, faces), [None] * len(faces))


def test_points_are_indices_and_inside_lists_faces():
    result = loopmodel.solve(parse(), unique=True)
    assert result.unique
    assert result.solution.to_dict() == {
        "edges": [[0, 1], [0, 2], [1, 2]],
        "loop": [0, 1, 2],
        "inside": [0],
    }


def test_every_loopy_game_gives_its_inside():
    for row in corpus_rows("loopy-tilings.jsonl"):
        result = loopmodel.solve(loopmodel.parse(json.dumps(row)), unique=True)
        assert result.unique, row["name"]
        assert list(result.solution.inside) == row["inside"]
        assert len(result.solution.edges) == row["length"]


def test_a_loop_may_go_round_a_hole_which_is_no_face():
    ring = squares_without(3, 3, missing={4})
    insides = [solution.inside for solution in loopmodel.solutions(ring)]
    assert len(insides) == 213  # as on the full board: no edge is missing
    assert insides.count(()) == 1
    assert insides.count(tuple(range(8))) == 1


def test_a_loop_round_a_hole_encloses_the_island_in_it():
    moat = {6, 7, 8, 11, 13, 16, 17, 18}
    blank = squares_without(5, 5, missing=moat)
    clues = [0 if cell in (0, 4, 12, 20, 24) else None for cell in range(25) if cell not in moat]
    clues[2] = 1
    insides = [each.inside for each in loopmodel.solutions(TiledSlitherlink(blank.tiling, clues))]
    assert (8,) in insides
    assert all(8 in inside for inside in insides)


def test_the_loop_lies_in_one_piece_of_a_board_that_has_several():
    apart = squares_without(3, 1, missing={1})
    assert sorted(solution.inside for solution in loopmodel.solutions(apart)) == [(0,), (1,)]
    assert loopmodel.solve(TiledSlitherlink(apart.tiling, [4, 4])).status == "unsolvable"


def test_a_point_that_no_face_uses_need_not_be_visited():
    puzzle = parse(points=[*TWO_TRIANGLES["points"], [5, 5]], clues=[None] * 2, variants=["full"])
    assert [solution.loop for solution in loopmodel.solutions(puzzle)] == [(0, 1, 2, 3)]


def test_a_face_with_very_many_sides():
    rim = [(x, x * x) for x in range(60)]
    puzzle = TiledSlitherlink(Tiling([*rim, (0, 5000)], [list(range(60)), [0, 59, 60]]), [59, None])
    assert [solution.inside for solution in loopmodel.solutions(puzzle)] == [(0, 1)]


@pytest.mark.parametrize("backend", ["sat", "cpsat"])
def test_random_boards_agree_with_brute_force(backend):
    random = Random(0)
    for _ in range(25):
        puzzle = TiledSlitherlink.sample(random)
        assert set(map(essentials, loopmodel.solutions(puzzle, backend))) == brute_force(puzzle)


def test_check_points_at_the_unmet_clue_and_at_lines_off_the_board():
    (fault,) = loopmodel.check(parse(), {"edges": [[0, 2], [2, 3], [0, 3]]}).faults
    assert (fault.rule, fault.cells, fault.edges) == ("clue", [0], [(0, 2)])
    for stray in ([1, 3], [0, 9], [[0, 0], [0, 1]]):
        verdict = loopmodel.check(parse(), {"edges": [[0, 1], stray]})
        assert [fault.rule for fault in verdict.faults] == ["off-board"]


def test_check_points_at_the_surplus_loop():
    strip = TiledSlitherlink(patch("squares", 4, 1), [None] * 4)
    large, small = (
        [[0, 1], [1, 4], [4, 5], [2, 5], [2, 3], [0, 3]],
        [(6, 7), (6, 8), (7, 9), (8, 9)],
    )
    (fault,) = loopmodel.check(strip, {"edges": large + small}).faults
    assert (fault.rule, fault.edges) == ("surplus-loop", small)


def test_it_survives_json_and_pickle_with_its_marks():
    puzzle = parse(clues=[None, None], marks={"used": [[1, 0]], "unused": [[0, 2]]})
    assert loopmodel.parse(json.dumps(puzzle.to_dict())) == puzzle
    copied = pickle.loads(pickle.dumps(puzzle))
    assert [solution.inside for solution in loopmodel.solutions(copied)] == [(0, 1)]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"clues": [1]}, "each of the 2 faces, not 1 clues"),
        ({"clues": "12"}, "each of the 2 faces"),
        *[({"clues": [1, clue]}, "clue of face 1") for clue in (4, -1, 1.5, True, "2", [1])],
        ({"faces": [[0, 1, 2], [0, 2, 7]]}, "face 1 names point 7"),
        ({"variants": ["sheep"]}, "no variant 'sheep'"),
    ],
)
def test_bad_boards_are_refused(changes, message):
    with pytest.raises(loopmodel.InputError, match=message):
        parse(**changes)


def test_a_missing_part_is_named():
    with pytest.raises(loopmodel.InputError, match="'points' is missing"):
        loopmodel.parse('{"faces": [[0, 1, 2]], "clues": [1]}')


def test_the_command_line_draws_a_tiling(run, tmp_path):
    outcome = run("solve", "-", "-o", tmp_path / "out.svg", stdin=json.dumps(TWO_TRIANGLES))
    assert outcome.status == 0
    assert ">3</text>" in (tmp_path / "out.svg").read_text()
