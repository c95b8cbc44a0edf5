"""The genres of lengths and of visits to regions: their faults, spellings and published puzzles."""

import pytest

import loopmodel
from tests.corpus import corpus_rows

PUBLISHED = [
    "grand-tour",
    "entry-exit",
    "regional-yajilin",
    "shingoki",
    "geradeweg",
    "balance-loop",
]


def board(text, genre):
    return loopmodel.parse(text.replace("/", "\n"), genre)


def rectangle(height, width):
    """The loop round that many steps down and right, from the first point."""
    level = [((r, c), (r, c + 1)) for r in (0, height) for c in range(width)]
    return level + [((r, c), (r + 1, c)) for c in (0, width) for r in range(height)]


@pytest.mark.parametrize("genre", PUBLISHED)
def test_the_published_answer_is_found_and_proved_unique(genre):
    rows = corpus_rows(f"{genre}.jsonl.gz")
    for row in rows[:: len(rows) // 10]:
        result = loopmodel.solve(loopmodel.parse(row["text"], genre), unique=True).to_dict()
        assert (result["unique"], result["solution"]["edges"]) == (True, row["edges"]), row["name"]


@pytest.mark.parametrize(
    ("genre", "text", "rules"),
    [
        ("shingoki", "b4 w3 - -/- - - -", []),
        ("shingoki", "w b - -/- - - b3", ["white-circle-turn", "black-circle-straight", "clue"]),
        ("shingoki", "- - - - w/- - - - -", ["unvisited"]),
        ("balance-loop", "b4 b3 - -/- - - -", []),
        ("balance-loop", "w b2 - -/- - - -", ["white-unequal", "clue"]),
        ("geradeweg", "- 3 ? -/- - - -", []),
        ("geradeweg", "3 - - ?/- - - -", ["clue", "unequal-lines"]),
        ("mid-loop", "s e - -/- e - -", []),
        ("mid-loop", "o o - -/- - - -", ["dot-turn", "dot-off-middle"]),
        ("mid-loop", "e s - -/- - - -", ["dot-off-middle", "dot-missed"]),
        ("myopia", "nsw ns ? e w/- - - - -", ["no-line-in-sight"]),
        ("myopia", "ns - - w/- n - -", ["clue"]),
        ("grand-tour", "1 3 15", ["given-line", "given-line"]),
        ("entry-exit", "1 2 3 3/1 2 3 3", ["region-visits"]),
        ("all-or-nothing", "1 1 2 2 3/1 1 2 2 3", []),
        ("all-or-nothing", "1 1 2 2 2/1 1 2 2 2", ["region-partly-visited"]),
        ("all-or-nothing", "1 1 2 2 3/1 1 2 2 4", ["border-unvisited"]),
        ("maxi-loop", "2 1 4 -/- - - -/1 2 3 3/1 2 3 3", []),
        ("maxi-loop", "- 2 3 -/- - - -/1 2 3 3/1 2 3 3", ["visits-too-short", "visit-too-long"]),
        ("maxi-loop", "walls: 0,0e/3 - 4 -/- - - -/1 1 2 2/1 1 2 2", []),
        ("regional-yajilin", "0 - 1 -/- - - -/1 1 2 2/1 1 2 2", ["clue"]),
    ],
)
def test_a_checker_names_its_faults_and_the_rules_agree(genre, text, rules):
    puzzle, edges = board(text, genre), sorted(rectangle(1, 3))
    assert [fault.rule for fault in loopmodel.check(puzzle, {"edges": edges}).faults] == rules
    assert (edges in [list(each.edges) for each in loopmodel.solutions(puzzle)]) == (not rules)


@pytest.mark.parametrize(
    ("genre", "text", "same"),
    [
        ("grand-tour", "1 0/8 0", "3 4/8 -"),
        ("grand-tour", "+--+  +/   |/+  +--+/|/+  +  +", "9 6/4 8"),
        ("grand-tour", "+-+-+/|1| |/+-+-+", "1 4"),
        ("entry-exit", "2 2/- -/- -/1 1/2 2", "1 1/2 2"),
        ("shingoki", "3w ●/○2 -", "w3 b/w2 -"),
        ("mid-loop", "5 1 2/3 0 0", "se o s/e - -"),
        ("myopia", "→↑ -/- ?", "ne -/- ?"),
    ],
)
def test_other_spellings(genre, text, same):
    assert board(text, genre) == board(same, genre)


@pytest.mark.parametrize(
    ("url", "text"),
    [
        ("midloop/3/2/1fl", "oe - -/- - -"),
        ("midloop/3/2/g7df", "es - -/- o -"),
        ("balance/f/3/2/01g5-10g", "variants: full/w b -/b2 w8 -"),
        ("myopia/3/1/96.", "ne sw ?"),
    ],
)
def test_urls(url, text):
    puzzle = loopmodel.parse(url)
    assert puzzle == board(text, puzzle.genre)
    assert loopmodel.convert(
        puzzle, "puzzlink"
    ) == f"https://puzz.link/p?{url}" + "/" * url.endswith(".")


@pytest.mark.parametrize(("flag", "count"), [("", 5), ("o/", 4)])
def test_a_regional_yajilin_may_keep_its_shading_outside(flag, count):
    """The one shaded cell is in a corner, or else in the middle."""
    assert loopmodel.count(loopmodel.parse(f"yajilin-regions/{flag}3/3/00001")) == count


@pytest.mark.parametrize(
    ("saved", "url"),
    [
        ("pzprv3/balance/1/3/0,-2 . 1,3/", "balance/3/1/0g7"),
        ("pzprv3/geradeweg/1/3/f/2 . -/", "geradeweg/f/3/1/2g."),
        ("pzprv3/myopia/1/3/9 . -/", "myopia/3/1/9g."),
    ],
)
def test_saved_boards(saved, url):
    assert loopmodel.parse(saved) == loopmodel.parse(url)


@pytest.mark.parametrize(
    ("genre", "text", "message"),
    [
        ("grand-tour", "+--+  +\n| 1\n+  +  +", "only some sides"),
        ("entry-exit", "- -\n- 3\n1 1\n2 2", "regions and no clues"),
        ("entry-exit", "- -\n1 1\n2 2", "3 rows"),
        ("shingoki", "w0 -\n- -", "a number from 1"),
        ("shingoki", "3 -\n- -", "a circle"),
        ("mid-loop", "- e\n- -", "on the rim"),
        ("mid-loop", "midloop/2/2/e", "white dot"),
        ("mid-loop", "midloop/2/2/jf", "on a corner"),
        ("mid-loop", "midloop/3/3/f", "cut short"),
        ("myopia", "myopia/2/1/-10g", r"clue at \(0, 0\)"),
        ("balance-loop", "balance/2/1/.g", r"clue at \(0, 0\)"),
        ("maxi-loop", "maxi/f/2/2/00g", "variant 'f'"),
    ],
)
def test_what_is_refused(genre, text, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(text, genre)
