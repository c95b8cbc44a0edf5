import pytest

import loopmodel

LINE = "1.......2.3..4..5...6...7.....1.3....4..8..9....4.5.....7...1...8..3..4.2.......6"
ROWS = [LINE[start : start + 9] for start in range(0, 81, 9)]


def framed(rows, rule="+-------+-------+-------+"):
    lines = []
    for index, row in enumerate(rows):
        boxes = (" ".join(row[start : start + 3]) for start in (0, 3, 6))
        lines += [rule] * (index % 3 == 0) + ["| " + " | ".join(boxes) + " |"]
    return "\n".join([*lines, rule])


@pytest.mark.parametrize(
    ("text", "genre"),
    [
        (LINE.replace(".", "0"), None),
        (f"# a hard one\n{LINE}  ED=11.0\r\n", None),
        (LINE.replace(".", "*"), "solo"),
        ("\n".join(ROWS), "sudoku"),
        ("9 9\n" + "\n".join(map(" ".join, ROWS)).replace(".", "-"), "sudoku"),
        (framed(ROWS), "sudoku"),
        ("\n".join(",".join(row) + "\n" * (at % 3 == 2) for at, row in enumerate(ROWS)), "sudoku"),
        (framed(ROWS, ":-------+-------+-------:").replace(" ", ""), "sudoku"),
    ],
)
def test_spellings_of_one_puzzle(text, genre):
    puzzle = loopmodel.parse(text, genre)
    assert puzzle == loopmodel.parse(LINE)
    assert puzzle.clues.to_rows()[1] == [None, 3, None, None, 4, None, None, 5, None]


@pytest.mark.parametrize("to", ["puzzlink", "text", "json"])
@pytest.mark.parametrize("line", [LINE, "G.A9" + "." * 251 + "c"])
def test_round_trips(line, to):
    puzzle = loopmodel.parse(line, "sudoku")
    assert loopmodel.parse(loopmodel.convert(puzzle, to), "sudoku") == puzzle


def test_a_url_spells_sixteen_with_a_sign():
    puzzle = loopmodel.parse("https://puzz.link/p?sudoku/16/16/-10gf" + "z" * 12 + "s")
    assert puzzle.clues.values[:4] == (16, None, 15, None)


def test_grids_of_candidates():
    cells = [["5", "731", "12", *["123456789"] * 6], *[["123456789"] * 9] * 8]
    puzzle = loopmodel.parse(framed(cells))
    assert puzzle.clues.values[:3] == (5, "(137)", "(12)")
    assert loopmodel.parse("....5....1.3...7..120000000" + "123456789" * 78) == puzzle
    for to in ("text", "json"):
        assert loopmodel.parse(loopmodel.convert(puzzle, to), "sudoku") == puzzle
    with pytest.raises(loopmodel.InputError, match="cannot hold candidates"):
        loopmodel.convert(puzzle, "puzzlink")


def test_twelve_is_a_number_unless_the_grid_is_one_of_candidates():
    def first_clue(filler):
        rows = [["12", *[filler] * 11], *[[filler] * 12] * 11]
        return loopmodel.parse("\n".join(map(" ".join, rows)), "sudoku").clues[0, 0]

    assert [first_clue(filler) for filler in (".", "11", "1AB")] == [12, 12, "(12)"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINE[:-1], "not 80"),
        (f"{LINE}\n{LINE}", "2 sudokus"),
        (f"{LINE} {LINE}", "two sudokus"),
        (framed(ROWS[:8]), "9 rows, not 8"),
        ("A" + LINE[1:], r"10 at \(0, 0\) is too large"),
        (framed([["12", *"........"], *ROWS[1:]]), r"12 at \(0, 0\) is too large"),
        ("0" + "." * 255, "0 is a blank"),
        ("." * 9 + "123456789" * 80, r"cell at \(0, 0\)"),
        ("https://puzz.link/p?sudoku/25/25/", "boxes up to 4×4"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(text, "sudoku")
