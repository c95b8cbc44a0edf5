"""check points at exactly the edges at fault: in JSON, in the terminal and in SVG."""

import pytest

import loopmodel
from loopmodel.checking.drawing import Drawing
from loopmodel.puzzle.solution import edge_between


def through(*points):
    return sorted(map(edge_between, points, points[1:]))


def square(row, column):
    corners = (row, column), (row, column + 1), (row + 1, column + 1), (row + 1, column)
    return through(*corners, corners[0])


RING = through((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (0, 0))


def test_every_loop_but_the_longest_is_surplus():
    faults = Drawing(square(3, 0) + RING + square(3, 3)).loop_faults()
    assert [(fault.rule, fault.edges) for fault in faults] == [
        ("surplus-loop", square(3, 0)),
        ("surplus-loop", square(3, 3)),
    ]


def test_the_tail_of_a_surplus_loop_is_no_part_of_it():
    faults = Drawing(RING + square(3, 0) + through((3, 1), (3, 2))).loop_faults()
    assert {fault.rule: fault.edges for fault in faults}["surplus-loop"] == square(3, 0)


def test_a_forest_has_no_closed_loop():
    assert not list(Drawing(RING[1:] + square(3, 0)[1:]).closed_loop_faults())


def test_a_lone_point_is_cut_off():
    [fault] = Drawing(RING).cut_off_faults([(0, 0), (5, 5)], "island")
    assert (fault.cells, fault.edges) == ([(5, 5)], [])


@pytest.mark.parametrize(
    ("board", "at_fault"),
    [
        ("pzprv3/slither/1/4/. . . . /1 0 1 1 1 /1 1 0 1 /1 1 0 1 /", square(0, 3)),
        (
            "pzprv3/gokigen/2/3/. . . . /. . . . /. . . . /2 1 2 /1 2 1 /",
            through((0, 1), (1, 2), (2, 1), (1, 0), (0, 1)),
        ),
        ("variants: wrap\n━┳━\n╺┻╸\n\n", through((0, 0), (0, 1), (0, 2), (0, 0))),
        (
            "pzprv3/hashikake/2/3/1 2 1 /1 . 1 /1 1 /1 1 /0 0 0 /",
            through((1, 0), (1, 2)),
        ),
    ],
    ids=["slitherlink", "slant", "net", "bridges"],
)
def test_check_shows_the_edges_at_fault(run, tmp_path, board, at_fault):
    outcome = run("check", "-", "--json", "-o", tmp_path / "faults.svg", stdin=board)
    [fault] = outcome.json["faults"]
    assert (outcome.status, fault["edges"]) == (1, [[list(a), list(b)] for a, b in at_fault])

    verdict = loopmodel.check(loopmodel.parse(board))
    assert verdict.picture().highlight.edges == at_fault
    assert (tmp_path / "faults.svg").read_text() == verdict._repr_svg_()
    assert verdict._repr_svg_() != verdict.puzzle._repr_svg_()
    shown = run("check", "-", stdin=board).out
    assert fault["message"] in shown
    assert set(shown) & set("═║*")
