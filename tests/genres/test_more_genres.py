"""The genres with regions, walls and pairs: their faults, their input and published puzzles."""

from itertools import pairwise

import pytest

import loopmodel
from tests.corpus import corpus_rows
from tests.genres.test_checkers import ring

GENRES = [
    *("country-road", "castle-wall", "moon-or-sun", "double-back"),
    *("detour", "dotchi-loop", "koburin", "numberlink"),
]
SQUARE, WIDE, BIG = ring(0, 0, 1, 1), ring(0, 0, 1, 2), ring(0, 0, 2, 2)
ARCH = sorted(
    {tuple(sorted(edge)) for edge in ring(0, 0, 2, 3)}
    ^ {tuple(sorted(edge)) for edge in ring(1, 1, 2, 2)}
)
TOP, BOTTOM = (list(pairwise((row, column) for column in range(3))) for row in (0, 1))


def parse(genre, grid):
    return loopmodel.parse(grid.replace("/", "\n"), genre)


@pytest.mark.parametrize(
    ("genre", "grid", "edges", "rules"),
    [
        ("country-road", "4 - ?/- - -/1 1 2/1 1 2", WIDE, set()),
        ("country-road", "- - -/- - -/1 1 1/1 1 1", SQUARE, set()),
        ("country-road", "- - -/- 3 -/1 1 2/1 1 2", WIDE, {"clue"}),
        ("country-road", "- - -/- - -/1 2 3/1 2 3", WIDE, {"region-visits"}),
        ("country-road", "- - -/- - -/1 1 2/1 1 2", SQUARE, {"region-visits"}),
        ("country-road", "variants: empty/- - -/- - -/1 1 2/1 1 2", SQUARE, set()),
        ("country-road", "- - -/- - -/1 1 1/2 2 2", SQUARE, {"border-unvisited"}),
        ("detour", "2 - 2/- - -/1 1 2/1 1 2", WIDE, set()),
        ("detour", "4 - -/- - -/1 1 2/1 1 2", WIDE, {"clue"}),
        ("detour", "4 - -/- - -/1 1 2/1 1 2", SQUARE, {"unvisited"}),
        ("double-back", "1 1 1 1/1 1 1 1/2 2 2 2", ARCH, set()),
        ("double-back", "1 2 1/1 1 1", WIDE, {"region-visits"}),
        ("double-back", "1 1 1/2 2 1/1 1 1", BIG, {"region-visits", "unvisited"}),
        ("double-back", "# 1/1 1", SQUARE, {"line-on-shade", "region-visits"}),
        ("dotchi-loop", "w - -/w w -/1 1 1/1 2 2", WIDE, set()),
        ("dotchi-loop", "w - -/w w -/1 1 1/1 1 2", WIDE, {"circles-differ"}),
        ("dotchi-loop", "b - w/- - -/1 1 1/1 1 1", SQUARE, {"line-on-clue", "unvisited"}),
        ("moon-or-sun", "o x o/o - -/1 2 2/1 2 2", SQUARE, set()),
        ("moon-or-sun", "o x o/o - -/1 2 2/1 2 2", WIDE, {"both-symbols"}),
        ("moon-or-sun", "o - x/o - -/1 2 2/1 2 2", SQUARE, {"no-symbol"}),
        ("moon-or-sun", "o x x/o - -/1 2 2/1 2 2", SQUARE, {"unvisited"}),
        ("moon-or-sun", "x x -/- - -/1 2 2/1 2 2", SQUARE, {"same-symbol-twice"}),
        ("moon-or-sun", "o x o/- - -/1 2 3/1 2 3", WIDE, {"region-visits"}),
        ("castle-wall", "- - - 2wx/- 0no - ?/- - - -", BIG, set()),
        ("castle-wall", "- - - 1w/- - - -/- - - -", BIG, {"clue"}),
        ("castle-wall", "- - - o/- x - -/- - - -", BIG, {"white-outside", "black-inside"}),
        ("castle-wall", "- - - -/- o - -/- - - -", BIG[1:], {"dead-end"}),
        ("castle-wall", "? -/- -", SQUARE, {"line-on-clue"}),
        ("koburin", "- - 0/- - ?", SQUARE, set()),
        ("koburin", "- - 1/- - ?", SQUARE, {"clue"}),
        ("numberlink", "1 - 1/- - -", TOP, set()),
        ("numberlink", "variants: full/1 - 1/- - -", TOP, {"unvisited"}),
        ("numberlink", "1 - 2/2 - 1", TOP + BOTTOM, {"wrong-pair"}),
        ("numberlink", "1 - 1/- - -", TOP + BOTTOM, {"stray-line", "dead-end"}),
        ("numberlink", "- - 1/- - 1", [*SQUARE, ((0, 2), (1, 2))], {"stray-line"}),
        ("numberlink", "1 - 1/- - -", WIDE, {"line-on-clue"}),
        ("numberlink", "- -/- -", [], {"no-line"}),
    ],
)
def test_faults(genre, grid, edges, rules):
    puzzle = parse(genre, grid)
    verdict = loopmodel.check(puzzle, {"edges": edges})
    assert {fault.rule for fault in verdict.faults} == rules
    assert verdict._repr_svg_().count("<svg") == 1
    found = [sorted(solution.edges) for solution in loopmodel.solutions(puzzle)]
    assert (list(verdict.solution.edges) in found) == (not rules)


@pytest.mark.parametrize(("variants", "count"), [("", 0), ("variants: minesweeper/", 1)])
def test_koburin_counts_diagonals_only_in_its_variant(variants, count):
    puzzle = parse("koburin", variants + "- - ? 1/- - - ?")
    assert len(list(loopmodel.solutions(puzzle))) == count


def test_labels_and_the_place_of_a_region_clue_do_not_matter():
    puzzle = parse("detour", "- - -/- 3 0/5 5 0/7 5 0")
    assert puzzle == parse("detour", "3 - 0/- - -/1 1 2/3 1 2")
    assert puzzle.to_dict()["regions"] == [[1, 1, 2], [3, 1, 2]]


@pytest.mark.parametrize(
    "text",
    [
        "Puzzle\n# 1 1\n2 2 1\n2 2 1",
        "# a comment\n3 3\n# 1 1\n2 2 1\n2 2 1",
        "Double Back\n#11\n221\n221",
        "Title,,\r\n#,1,1\r\n2,2,1\r\n2,2,1\r\n",
    ],
)
def test_a_shaded_first_cell_is_no_comment(text):
    regions = loopmodel.parse(text, "double-back").to_dict()["regions"]
    assert regions == [["#", 1, 1], [2, 2, 1], [2, 2, 1]]


def test_a_url_with_no_body_is_one_region():
    assert loopmodel.parse("country/3/2/").to_dict()["regions"] == [[1, 1, 1], [1, 1, 1]]


@pytest.mark.parametrize(
    ("genre", "text", "message"),
    [
        ("detour", "1 2 -\n- - -\n1 1 2\n1 1 2", r"\(0, 1\) is the second in its region"),
        ("detour", "- - -\n- - -\n1 2 1\n1 2 1", r"region 1 is in pieces: \(0, 2\)"),
        ("detour", "- - -\n- - -\n1 1 1\n1 - 1", r"\(1, 1\) is in no region"),
        ("detour", "2 3\n- - -\n- - -\n1 1 1\n1 # 1", "line 5"),
        ("country-road", "0 - -\n- - -\n1 1 1\n1 1 1", "needs the variant 'empty'"),
        ("castle-wall", "- - -\n- 2nq -\n- - -", "2nq"),
        (None, "detour/2/2/g0g", r"wall within a region, between \(0, 0\) and \(0, 1\)"),
        (None, "country/2/2/o", "cut short"),
        (None, "castle/2/2/102c", "2o"),
    ],
)
def test_bad_input_names_its_place(genre, text, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(text, genre)


@pytest.mark.parametrize("genre", GENRES)
def test_published_puzzles(genre):
    rows = corpus_rows(f"{genre}.jsonl.gz")
    for row in rows[:: len(rows) // 8]:
        puzzle = loopmodel.parse(row["text"], genre)
        assert puzzle == loopmodel.parse(row["url"]), row["name"]
        assert loopmodel.convert(puzzle, "puzzlink") == row["url"]
        prove = genre != "numberlink" or len(puzzle.cells()) <= 100
        result = loopmodel.solve(puzzle, unique=prove)
        assert result.to_dict()["solution"]["edges"] == row["edges"], row["name"]
        assert result.unique is (prove or None)
