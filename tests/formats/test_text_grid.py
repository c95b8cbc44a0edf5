import gzip

import pytest

import loopmodel

CLEAN = loopmodel.parse("3 4\n2 - - 1\n- - - -\n- 3 0 -\n", "slitherlink")


@pytest.mark.parametrize(
    "text",
    [
        "2..1\n....\n.30.",
        "3 4\n2--1\n----\n-30-\n",
        "  2  _  _  1  \n\n  _  _  _  _\n\n  _  3  0  _\n\n\n",
        "2 . . 1\t\n. . . .\t\n. 3 0 .\t\n",
        "2,,,1\n,,,\n,3,0,\n",
        "2\t\t\t1\n\t\t\t\n\t3\t0\t\n",
        '"2";"";"";"1"\r\n"";"";"";""\r\n"";"3";"0";""\r\n',
        "2.0, , , 1.0\n , , , \n , 3.0, 0.0, \n",
        "3,4,,\n2,,,1\n,,,\n,3,0,\n,,,\n",
        "sep=;\n2;;;1\n;;;\n;3;0;\n",
        "My puzzle,,,\n2,,,1\n,,,\n,3,0,\n",
        "My puzzle,,,,,\n,,,,,\n,2,-,-,1,\n,-,-,-,-,\n,-,3,0,-,\n,,,,,\n",
        "| 2 | | | 1 |\n|---|---|---|---|\n| | | | |\n| | 3 | 0 | |\n",
        "２　・　・　１\n・　・　・　・\n・　３　０　・\n",
        "2\u00a0–\u00a0–\u00a01\r–\u00a0–\u00a0–\u00a0–\r–\u200b\u00a03\u00a00\u00a0–\r",
        "Puzzle 12, easy\n2026-12-25\n# 3 by 4\n3 4\n2 . . 1\n. . . .\n. 3 0 .\n",
        "2 . . 1\n// the gap\n. . . .\n. 3 0 .\nGood luck!\n",
        "スリザーリンク\n```\n2 . . 1\n. . . .\n. 3 0 .\n```\n",
        "No. 7\n2 . . 1\n# 2 2 2 2\n. . . .\n. 3 0 .\n",
    ],
)
def test_an_ordinary_grid_reads_like_a_clean_one(text):
    assert loopmodel.parse(text, "slitherlink") == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_files_in_other_encodings(tmp_path, encoding, pack):
    path = tmp_path / "puzzle.txt"
    path.write_bytes(
        pack("Rätsel\r\ngenre: Slitherlink\r\n2..1\r\n....\r\n.30.\r\n".encode(encoding))
    )
    assert loopmodel.load(path) == CLEAN


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("2 2\n- -\n- -", (2, 2)),
        ("2 2\n2 2", (2, 2)),
        ("1 2\n- -\n- -", (3, 2)),
        ("- -\n1 2\n- -", (3, 2)),
        ("3 1\n1\n-\n2", (3, 1)),
        (",,\n,,", (2, 3)),
        ("1,2,,\n,,,\n,,,0", (3, 4)),
        ("2,3,\n1,,\n,,", (2, 3)),
    ],
)
def test_two_numbers_are_a_size_line_only_if_the_rows_match(text, size):
    puzzle = loopmodel.parse(text, "slitherlink")
    assert (puzzle.rows, puzzle.columns) == size


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 . x 1\n. . . .\n. 3 0 .", "line 1, cell 3: 'x'"),
        ("2 . . 1\n. . . .\n. 3 o .", "line 3, cell 3: 'o'"),
        ("2 . one 1\n. . . .\n. 3 0 .", "line 1, cell 3"),
        ("7 8 9 9\n. . . .\n. 3 0 .", "line 1, cell 1"),
        ("# . . 1\n. . . .\n. 3 0 .", "line 1, cell 1"),
        ("2 . . 1\n....\n.30.\n....", "line 1"),
        ("2 . . 1\n. . .\n. 3 0 .", "line 2 has 3 cells"),
        ("2 . . 1\nand then\n. 3 0 .", "line 2"),
        ("4 3\n2 . . 1\n. . . .\n. 3 0 .", "line 1 gives the size as 4 by 3"),
        ("Title,,,\n,,,\n2,,,1\n,3,0,", "line 2 may be a row of blanks"),
        ("2,,,1\n,3,0,\n,,,", "line 3 may be a row of blanks"),
        ("2,,,1,\n,3,0,,", "column 5 may be blank"),
        ("#N/A,,,\n2,,,1\n,3,0,", "line 1, cell 1"),
        ("variant: sheep\n. .\n. .", "no variant 'sheep'"),
        ("genre: masyu\n. .\n. .", "masyu"),
        ("5000 5000\n. . .", "limit"),
        ("Only a title", "no grid"),
        (" \n", "empty"),
    ],
)
def test_a_broken_or_ambiguous_grid_is_refused_with_its_place(text, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(text, "slitherlink")
