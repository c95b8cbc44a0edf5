from urllib.parse import quote

import pytest

import loopmodel
from loopmodel.puzzle.solution import Marks
from tests.corpus import corpus_rows

SLITHERLINK = "pzprv3/slither/1/2/4 - /1 1 -1 /1 0 /1 0 /"
YAJILIN = "pzprv3/yajilin/2/3/o/. . 2,1 /. . . /. . + /. . # /1 0 /1 0 /1 1 0 /"
# Our name for each fault that pzprjs reports.
RULES = {
    "anShadeNe": "clue",
    "brNoLine": "no-line",
    "ceEmpty": "unvisited",
    "ceNoLine": "unvisited",
    "ceNoSlash": "empty-cell",
    "crConnSlNe": "clue",
    "csAdjacent": "shades-touch",
    "cxNoLine": "unvisited",
    "lcDivided": "cut-off",
    "lnBranch": "branch",
    "lnCross": "crossing",
    "lnDeadEnd": "dead-end",
    "lnOnShade": "line-on-shade",
    "lnPlLoop": "surplus-loop",
    "mashuBCvNbr": "black-pearl-neighbours",
    "mashuBStrig": "black-pearl-straight",
    "mashuOnLine": "pearl-missed",
    "mashuWCurve": "white-pearl-turn",
    "mashuWStNbr": "white-pearl-neighbours",
    "nmLineGt": "clue",
    "nmLineLt": "clue",
    "nmLineNe": "clue",
    "shInside": "shade-inside",
    "slLoop": "loop",
}


def test_verdicts_agree_with_pzprjs():
    for row in corpus_rows("pzpr-boards.jsonl"):
        puzzle = loopmodel.parse(row["board"])
        rules = {fault.rule for fault in loopmodel.check(puzzle).faults}
        assert puzzle.genre == row["genre"]
        assert RULES[row["fault"]] in rules if row["fault"] else not rules, row


def test_lines_and_crosses_become_marks():
    puzzle = loopmodel.parse(SLITHERLINK)
    square = (((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (1, 1)))
    assert puzzle.clues.values == (4, "?")
    assert puzzle.marks == Marks(used=square, unused=(((0, 2), (1, 2)),))


def test_shading_and_variants():
    puzzle = loopmodel.parse(YAJILIN)
    assert (puzzle.clues[0, 2], puzzle.variants) == ("1s", {"outside"})
    assert (puzzle.marks.shaded, puzzle.marks.unshaded) == (((1, 2),), ())
    assert loopmodel.check(puzzle).valid


def test_a_bridge_is_one_edge_from_island_to_island():
    puzzle = loopmodel.parse("pzprv3/hashikake/2/3/2 . 2 /- . . /2 2 /-1 0 /-1 0 0 /")
    assert puzzle.marks == Marks(used=(((0, 0), (0, 2)),) * 2, unused=(((0, 0), (1, 0)),))


def test_a_board_one_cell_wide_has_an_empty_grid():
    assert loopmodel.check(loopmodel.parse("pzprv3/hashikake/2/1/1 /1 ///1 /")).valid


@pytest.mark.parametrize(
    "text",
    [
        YAJILIN.replace("/", "\n"),
        YAJILIN.replace("/", "\r\n"),
        f'{YAJILIN}info:{{/ "metadata": {{"author": "a/b"}}/}}/'.replace("/", "\n"),
        f"https://puzz.link/p?{YAJILIN}",
        f"https://puzz.link/p?{quote(YAJILIN)}",
        f"https://puzz.link/p?type=editor&{quote(YAJILIN, safe='')}",
        f"Is <https://puzz.link/p?{quote(YAJILIN)}> right?",
        quote(YAJILIN),
    ],
)
def test_as_a_file_or_inside_a_url(text):
    assert loopmodel.parse(text) == loopmodel.parse(YAJILIN)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("pzprv3/slither/5", "cut short"),
        ("pzprv3/slither/2/2/. . /", "cut short"),
        ("pzprv3/slither/2/two/", "not a width"),
        ("pzprv3/slither/5000/5000/", "over the limit"),
        ("pzprv3/slither/1/2/. . . /", "line 5 .* 2 entries"),
        ("pzprv3/slither/1/2/. 5 /", "line 5 .*entry 2: '5'"),
        ("pzprv3/slither/1/2/. . /0 2 0 /", "line 6 .*entry 2: '2'"),
        (SLITHERLINK + "0 0 /", "line 9 .*left over"),
        ("pzprv3/slither/1/2/x/. . /", "variant 'x'"),
        (f"v:own/{SLITHERLINK}", "rule variant"),
        ("pzprv3.7/slither/1/2/", "version 3.7"),
        ("pzprv3/nurikabe/1/2/", "not supported"),
        ("pzprv3/numlin/1/2/", "numberlink are not read"),
        ("pzprv3/yajilin/1/1/0,2 /", "'0,2'"),
        ("pzprv3/hashikake/1/3/2 . 2 /2 1 /", "not drawn alike"),
        ("pzprv3/hashikake/1/3/2 . . /1 1 /", "between two islands"),
    ],
)
def test_bad_boards_are_refused(text, complaint):
    with pytest.raises(loopmodel.InputError, match=complaint):
        loopmodel.parse(text)
