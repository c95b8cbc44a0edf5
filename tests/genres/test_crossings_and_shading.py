"""The genres with crossings, several loops, shading or patterns: their faults, URLs and edges."""

from itertools import pairwise

import pytest

import loopmodel
from loopmodel.modelling import edge_between
from loopmodel.puzzle.solution import Marks
from tests.corpus import corpus_rows


def loops(*tours):
    """Each tour names its corners, such as "00 02 22 20"."""
    edges = []
    for tour in tours:
        corners = [(int(row), int(column)) for row, column in tour.split()]
        for one, other in pairwise([*corners, corners[0]]):
            (top, left), (bottom, right) = edge_between(one, other)
            cells = [(r, c) for r in range(top, bottom + 1) for c in range(left, right + 1)]
            edges += pairwise(cells)
    return {"edges": edges}


def shaded(cells):
    return {"shaded": [(int(row), int(column)) for row, column in cells.split()]}


def board(genre, text):
    return loopmodel.parse(text.replace("|", "\n"), genre)


EIGHT, TWO_SQUARES = loops("00 01 21 22 12 10"), loops("00 01 11 10", "02 03 13 12")
BLANK = "3 3|- - -|- - -|- - -"
FAULTS = [
    ("pipelink", "3 3|- - -|- + -|- - -", EIGHT, {"unvisited"}),
    ("pipelink", "3 3|- - -|- ns -|- - -", EIGHT, {"unvisited", "piece"}),
    ("pipelink", "2 4|- - - -|- - - -", TWO_SQUARES, {"surplus-loop"}),
    ("barns", BLANK, EIGHT, {"unvisited", "crossing"}),
    ("barns", "3 3|i - -|- i -|- - -", EIGHT, {"unvisited", "turn-on-ice"}),
    ("barns", "walls: 0,0e|2 2|- -|- -", loops("00 01 11 10"), {"wall"}),
    ("reflect-link", "3 3|nw4 - -|- + -|- - ◢", EIGHT, {"clue"}),
    ("reflect-link", "3 3|- ne4 -|- + -|- - -", EIGHT, set()),
    ("reflect-link", "3 3|se - +|- - -|- - -", EIGHT, {"triangle", "cross", "crossing"}),
    ("cave", "3 3|3 - -|- ? -|- - -", shaded("11"), {"clue", "shaded-clue", "enclosed-wall"}),
    ("cave", "1 3|1 - 1", shaded("01"), {"cut-off"}),
    ("cave", "1 3|3 - -", shaded(""), {"no-shading"}),
    ("cave", "1 3|- - -", shaded("00 01 02"), {"no-cave"}),
    ("loop-special", "2 4|1 - - ?|- - - -", TWO_SQUARES, set()),
    ("loop-special", "2 4|1 - - -|- - - -", TWO_SQUARES, {"no-circle"}),
    ("loop-special", "2 4|1 - - 1|- - - -", TWO_SQUARES, {"split-number"}),
    ("loop-special", "2 4|1 2 - ?|- - - -", TWO_SQUARES, {"mixed-numbers"}),
    ("loop-special", "3 3|- - -|- 1 -|- - -", EIGHT, {"unvisited", "crossing"}),
    ("nagenawa", "3 3|7 - -|- - -|- - -|1 1 1|1 1 1|1 1 1", EIGHT, {"not-rectangle"}),
    ("nagenawa", "2 4|7 - - -|- - - -|1 1 1 1|1 1 1 1", TWO_SQUARES, {"clue"}),
    ("ring-ring", "2 4|x - - -|- - - -", TWO_SQUARES, {"line-on-shade"}),
    ("ring-ring", "3 3|- - x|- - -|x - -", EIGHT, {"not-rectangle"}),
    ("onsen-meguri", "2 4|2 - - ?|- - - -|1 1 1 1|2 2 2 2", TWO_SQUARES, set()),
    ("onsen-meguri", "2 4|3 - - -|- - - -|1 1 1 1|2 2 2 2", TWO_SQUARES, {"clue", "circles"}),
    ("onsen-meguri", "2 4|2 - - ?|- - - -|1 1 1 1|2 2 2 1", TWO_SQUARES, {"unequal-visits"}),
    ("onsen-meguri", "2 3|2 - -|- - -|1 2 3|1 2 3", loops("00 02 12 10"), {"region-visits"}),
    ("onsen-meguri", "2 3|2 - -|- - -|1 2 3|1 2 3", loops("00 01 11 10"), {"region-missed"}),
    ("tapa-like-loop", "3 3|- - -|- - -|- 3 -", loops("00 02 12 10"), set()),
    ("tapa-like-loop", "3 3|- - -|- - -|- 1? -", loops("00 02 12 10"), {"clue"}),
    ("tapa-like-loop", "3 3|- - -|- 8 -|- - -", loops("00 02 22 20"), {"clue"}),
    ("snake", "2 3|- - -|2 -|x - -|- o x", shaded("00 01 11 12"), set()),
    ("snake", "2 3|- - -|1 -|o - -|- x -", shaded("00 01 11 12"), {"count", "middle", "end"}),
    ("snake", "2 3|- - -|- -|- - x|- - -", shaded("00 11"), {"touch", "cut-off", "circle-missed"}),
    ("snake", "2 3|- - -|- -|- - -|- - -", shaded("00 01 02 11"), {"branch"}),
    ("snake", "3 3|- - -|- - -|- - -|- - -|- - -", shaded("00 01 02 10 12 20 21 22"), {"loop"}),
]


@pytest.mark.parametrize(("genre", "text", "attempt", "rules"), FAULTS)
def test_faults_are_named(genre, text, attempt, rules):
    assert {fault.rule for fault in loopmodel.check(board(genre, text), attempt).faults} == rules


def test_loops_that_cross_each_other_are_still_two():
    attempt = loops("00 02 22 20", "11 13 33 31")
    faults = loopmodel.check(loopmodel.parse("pipelink/4/4/w"), attempt).faults
    assert {fault.rule for fault in faults} == {"surplus-loop", "unvisited"}


URLS = [
    ("pipelink/3/2/gc.hce", "2 3|┌ we ?|- ew wn"),
    ("barns/3/2/8g20", "walls: 1,1e|2 3|- i -|- - i"),
    ("reflect/3/2/43591110a20", "2 3|nw3 + ◤17|sw - se"),
    ("cave/3/2/2.i-10", "2 3|2 ? -|- - 16"),
    ("loopsp/3/2/m-10.o2", "2 3|es 16 ?|- - 2"),
    ("ringring/10/4/0.1", "4 10|x" + " -" * 9 + ("|-" + " -" * 9) * 2 + "|" + "- " * 8 + "x -"),
    ("tapaloop/3/2/0ab+2d.-10g", "2 3|0 1/3 1??|? ???? -"),
    ("snake/3/2/i91g2g0", "2 3|1 - 2|- 0|x - -|o - -"),
]


@pytest.mark.parametrize(("url", "text"), URLS)
def test_a_url_is_read_and_written(url, text):
    puzzle = loopmodel.parse(url)
    assert puzzle == board(puzzle.genre, text)
    assert loopmodel.convert(puzzle, "puzzlink").rstrip("/") == f"https://puzz.link/p?{url}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pipelink/2/2/0j", "Pipelink Returns"),
        ("pipelink/2/2/a", "cut short"),
        ("genre: pipelink|2 2|- n|- -", "two sides or four"),
        ("genre: barns|walls: 0,1e|2 2|- -|- -", "on the rim"),
        ("barns/3/2/8g2", "cut short"),
        ("reflect/2/2/42c", "3 or more"),
        ("ringring/2/2/04", "too long"),
        ("tapaloop/2/2/+00i", "no clue"),
        ("genre: tapa-like-loop|2 2|- 45|- -", "at most 8"),
        ("snake/3/2/i91g", "cut short"),
        ("snake/v:/3/2/i91g2g0", "variant"),
    ],
)
def test_bad_input_is_refused(text, message):
    with pytest.raises(loopmodel.InputError, match=message):
        board(None, text)


@pytest.mark.parametrize(
    ("genre", "text", "count"),
    [
        # One loop round the rim, or two squares; no label multiplies these.
        ("loop-special", "2 4|? - - ?|- - - -", 2),
        ("loop-special", "2 4|1 - - ?|- - - -", 2),
        ("loop-special", "2 4|- - - -|- - - -", 0),
        ("onsen-meguri", "2 2|- -|- -|1 1|1 1", 0),
        # A loop may stay in one region.
        ("onsen-meguri", "2 2|4 -|- -|1 1|1 1", 1),
        ("onsen-meguri", "4 2|4 -|- -|- -|- -|1 1|1 1|2 2|2 2", 1),
        ("onsen-meguri", "walls: 0,0e|4 2|4 -|- -|- -|- -|1 1|1 1|2 2|2 2", 0),
        ("tapa-like-loop", "3 3|- - -|- ? -|- - -", 0),
        ("snake", "1 3|- - -|-|- - -", 6),
    ],
)
def test_counts_of_tiny_boards(genre, text, count):
    assert loopmodel.count(board(genre, text)) == count


@pytest.mark.parametrize("genre", ["pipelink", "snake", "cave"])
def test_the_published_answer_is_found_and_proved_unique(genre):
    for row in corpus_rows(f"{genre}.jsonl.gz")[::15]:
        result = loopmodel.solve(loopmodel.parse(row["text"], genre), unique=True)
        layer = "edges" if "edges" in row else "shaded"
        assert (result.unique, result.solution.to_dict()[layer]) == (True, row[layer]), row["name"]


def test_no_search_is_spent_on_walls_within_a_ring_of_clues():
    cells = range(13)
    rows = [" ".join("?" if abs(r - 6) + abs(c - 6) == 6 else "-" for c in cells) for r in cells]
    puzzle = board("cave", "|".join(rows)).with_marks(Marks(shaded=((6, 6),)))
    result = loopmodel.solve(puzzle, time_limit=20)
    assert (result.status, result.stats["cuts"]) == ("unsolvable", 0)
