import json
import shutil
import subprocess
from random import Random
from urllib.parse import quote

import pytest

import loopmodel
from loopmodel import InputError, parse
from loopmodel.formats.reading import convert
from loopmodel.genres.tiled_slitherlink import TiledSlitherlink
from loopmodel.graph.tilings import APERIODIC, NAMES, patch
from loopmodel.puzzle.puzzle import GENRES
from tests.corpus import corpus_rows

PAGES = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/"
LOOPY = "3x2t0:3a1b2"
TRACKS = "3x3:5gC,1,2,S2,S2,2,1"
# Each ID, and the same puzzle in the project's JSON.
EXAMPLES = {
    LOOPY: {"genre": "slitherlink", "clues": [[3, None, 1], [None, None, 2]]},
    "3x2:BcWa": {"genre": "masyu", "clues": [["b", None, None], [None, "w", None]]},
    "2x1:0c21": {"genre": "slant", "clues": [[0, None, None], [None, 2, 1]]},
    "3x1m2:2a2": {"genre": "bridges", "clues": [[2, None, 2]]},
    "3x1m4L:Ga1": {"genre": "bridges", "clues": [[16, None, 1]], "variants": ["max-4", "no-loops"]},
    "3x2w:1v2h4vh8b0": {
        "genre": "net",
        "tiles": [["╺", "╹", "╸"], ["╻", "┣", None]],
        "barriers": [["e", "s", "es"], [None, None, None]],
        "variants": ["wrap"],
    },
    "2x2:1_2m4": {
        "genre": "sudoku",
        "clues": [[1, 2, None, None], [None] * 4, [None] * 4, [None, None, None, 4]],
    },
    TRACKS: {
        "genre": "tracks",
        "clues": [["ew", None, None, 2], [None] * 3 + [2], [None, None, "sw", 1], [1, 2, 2, None]],
    },
}


@pytest.mark.parametrize(("game_id", "expected"), EXAMPLES.items())
def test_each_game_is_read_and_written(game_id, expected):
    puzzle = parse(game_id)
    assert expected.items() <= puzzle.to_dict().items()
    assert convert(puzzle, "tatham") == game_id


def test_every_id_in_the_corpus_is_recognised_unique_and_written_back():
    for row in corpus_rows("tatham-ids.jsonl"):
        puzzle = parse(row["id"])
        assert puzzle.genre == row["genre"]
        assert convert(puzzle, "tatham") == row["id"]
        assert loopmodel.solve(puzzle, unique=True).unique, row["name"]


def test_loopy_ids_are_the_boards_that_loopy_draws():
    for row in corpus_rows("loopy-tilings.jsonl"):
        if row["tiling"] in APERIODIC:
            with pytest.raises(InputError, match=f"{row['tiling']}.*JSON"):
                parse(row["id"])
            continue
        drawn, puzzle = parse(json.dumps(row)), parse(row["id"])
        assert convert(drawn, "tatham") == convert(puzzle, "tatham") == row["id"]
        if row["tiling"] == "squares":
            assert list(loopmodel.solve(puzzle).solution.inside) == row["inside"]
        else:
            assert puzzle == drawn


@pytest.mark.parametrize(
    ("game", "parameters"),
    [
        *[("loopy", f"{size}t{tiling}de") for tiling in (1, 4, 8, 14) for size in ("3x6", "7x3")],
        ("bridges", "9x7m1"),
        ("net", "7x3wb0.5"),
        ("solo", "3x2"),
        ("solo", "3x4"),
        ("tracks", "5x9"),
    ],
)
def test_what_the_games_themselves_generate_is_unique(game, parameters):
    if not (program := shutil.which(f"sgt-{game}") or shutil.which(f"/usr/games/sgt-{game}")):
        pytest.skip("Simon Tatham's puzzles (sgt-puzzles) are not installed")
    command = [program, "--generate", "1", f"{parameters}#1"]
    game_id = subprocess.run(command, capture_output=True, text=True, check=True, timeout=60).stdout
    puzzle = parse(game_id)
    assert loopmodel.solve(puzzle, unique=True).unique
    assert convert(puzzle, "tatham") == game_id.strip()


@pytest.mark.parametrize("name", [*sorted(set(NAMES) - {"squares", *APERIODIC}), "old-triangular"])
def test_a_puzzle_on_each_periodic_tiling_reads_back(name):
    tiling = patch(name, 4, 3)
    clues = [None if index % 3 else len(face) - 1 for index, face in enumerate(tiling.faces)]
    puzzle = TiledSlitherlink(tiling, clues)
    assert parse(convert(puzzle, "tatham")) == puzzle


def with_every_count(tracks):
    data = tracks.to_dict()
    *rows, column_counts = data["clues"]
    data["clues"] = [[*row[:-1], row[-1] or 2] for row in rows]
    data["clues"].append([*(count or 1 for count in column_counts[:-1]), None])
    return parse(json.dumps(data))


@pytest.mark.parametrize("genre", ["slitherlink", "masyu", "net", "slant", "bridges", "tracks"])
def test_a_random_puzzle_that_can_be_written_keeps_its_solutions(genre):
    random, written = Random(genre), 0
    for _ in range(2000):
        puzzle = GENRES.get(genre).sample(random)
        if genre == "tracks":
            puzzle = with_every_count(puzzle)
        try:
            game_id = convert(puzzle, "tatham")
        except InputError:
            continue
        again = parse(game_id, genre)
        assert set(loopmodel.solutions(again)) == set(loopmodel.solutions(puzzle)), game_id
        if (written := written + 1) == 8:
            break
    assert written


def test_long_runs_of_blanks_take_several_letters():
    for game_id in ("13x4t0:zz", "9x6t0:zza1"):
        assert convert(parse(game_id), "tatham") == game_id


@pytest.mark.parametrize(
    "pasted",
    [
        "3x2t0dh:3a1b2",
        f"  {LOOPY}\r\n\r\n",
        f"# from a friend\n{LOOPY}\n",
        f"Game ID: {LOOPY}",
        f'Try "{LOOPY}", it is easy.',
        f"**{LOOPY}**",
        f"{LOOPY}.",
        "3x2t0:3a\u200b1b2",
        f"{PAGES}loopy.html#{LOOPY}",
        f"{PAGES}loopy.html#3x2:3a1b2",
        f"{PAGES}loopy.html?from=chat#{quote(LOOPY)}",
        f"Look:\n[{LOOPY}]({PAGES}loopy.html#{LOOPY})!",
        json.dumps({"id": LOOPY}),
    ],
)
def test_an_id_is_found_in_what_people_paste(pasted):
    assert parse(pasted) == parse(LOOPY)


def test_the_commas_of_tracks_belong_to_its_id():
    assert parse(f"see {PAGES}tracks.html#{TRACKS}, then rest") == parse(TRACKS)


@pytest.mark.parametrize("title", ["5x5:easy", "Puzzle 7x7#12", "12:30"])
def test_the_title_of_a_grid_is_no_id(title):
    assert parse(f"{title}\n3 . 1\n. . 2\n", "loopy") == parse(LOOPY)


def test_an_id_of_several_games_needs_its_genre(run):
    outcome = run("solve", "2x2:1122")
    assert outcome.status == 2
    assert all(word in outcome.err for word in ("--genre", "net", "slitherlink", "bridges"))
    assert parse("2x2:1122", "net").genre == "net"
    assert parse(f"{PAGES}bridges.html#2x2:1122").genre == "bridges"


def test_black_pearls_alone_are_no_islands():
    assert parse("3x3:BgB").genre == "masyu"


def test_a_slant_that_lost_its_end_is_not_taken_for_a_loopy():
    assert parse("2x2:0b1d1").genre == "slant"
    with pytest.raises(InputError, match="--genre"):
        parse("2x2:0b1")


@pytest.mark.parametrize(
    ("text", "genre", "message"),
    [
        ("3x2t0:3a1b", None, "cut short: it fills 5 of 6"),
        ("3x2t0:3a1b22", None, "too long"),
        ("3x2t0:", None, "cut short"),
        ("3x2t0:3a5b2", None, "unexpected '5' at character 3"),
        ("3x2t0:3a1-b2", None, "unexpected '-' at character 4"),
        ("2x2t2:7c", None, "face 0 is 7"),
        ("3x3t18:a", None, "t0 to t17"),
        ("3x3t16:1,2,H_a", None, "hats.*JSON"),
        ("7x7t0dh#123456", None, "seed"),
        (f"{PAGES}loopy.html#7x7t0dh%23123456", None, "seed"),
        (f"{PAGES}loopy.html#7x7t0", None, "no game ID"),
        (f"{PAGES}mines.html#9x9:4,4,m123", None, "'mines' is not supported"),
        (f"{PAGES}loopy.html#{LOOPY}", "masyu", "the genre given is masyu"),
        (LOOPY, "masyu", "options that Pearl has"),
        (LOOPY, "yajilin", "no yajilin"),
        (f"{LOOPY}\n3x2t0:f", None, "one at a time"),
        ("0x3t0:a", None, "needs a row and a column"),
        ("9999x9999t0:a", None, "limit"),
        ("900x900t7:a", None, "limit"),
        ("9" * 5000 + "x3t0:a", None, "limit"),
        ("3x3q7:abc", None, "no supported game"),
        ("3x3:WW", None, "as Pearl: the game ID is cut short"),
        ("2x1w:1g", None, "unexpected 'g' at character 2"),
        ("2x1w:141", None, "too long"),
        ("3x1m5:1a1", None, "from 1 to 4"),
        ("2x2x:p", None, "X variant"),
        ("4j:p,abc", None, "jigsaw"),
        ("2x2k:p,abc,p", None, "killer"),
        ("2x6:a", "sudoku", "boxes of 2x6"),
        ("2x2:5o", "sudoku", "too large"),
        ("3x3:5gC,1,2,S2,S2,2", "tracks", "needs 6 counts"),
        ("3x3:5gC,1,2,2,S2,2,1", "tracks", "one column must be marked S"),
        ("3x3:5gC,1,x,S2,S2,2,1", "tracks", "column 1 is 'x'"),
        ("3x3:9gC,1,2,S2,S2,2,1", "tracks", r"\(0, 0\) does not lead to its S"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_bad_ids_are_refused_with_the_cause(text, genre, message):
    with pytest.raises(InputError, match=message):
        parse(text, genre)


def test_what_a_game_cannot_state_is_not_written():
    full = parse("https://puzz.link/p?slither/f/2/2/j")
    unnumbered = parse("? . 1", "bridges")
    hats = TiledSlitherlink(patch("hats", 2, 2), [None] * 4)
    for puzzle in (full, unnumbered, hats, parse("w . .\n. e .\n. . .", "tracks")):
        with pytest.raises(InputError, match="no tatham form"):
            convert(puzzle, "tatham")


def test_a_mutated_id_is_a_puzzle_or_an_input_error():
    random, outcomes = Random(0), set()
    for _ in range(1500):
        text = list(random.choice([*EXAMPLES, "2x2t7:a2v", f"{PAGES}tracks.html#{TRACKS}"]))
        for _ in range(random.randint(1, 3)):
            at = random.randrange(len(text))
            text[at : at + random.randint(0, 1)] = random.choice([*"0139xtwmazABS:#_,%²é\n", ""])
        try:
            outcomes.add(parse("".join(text)).genre)
        except InputError:
            outcomes.add("refused")
    assert len(outcomes) > 5
