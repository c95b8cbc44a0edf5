from random import Random

import pytest

import loopmodel
from loopmodel.genres.infinity_loop import InfinityLoop
from loopmodel.genres.net import Net


@pytest.mark.parametrize(
    ("text", "grid"),
    [
        ("╻╻", ("╻╻",)),
        ("\n ╻\n╻╻╻\n\n", ("   ", " ╻ ", "╻╻╻", "   ")),
        ("\ufeff╻╻\r\n╻╻\r\n", ("╻╻", "╻╻")),
        ("Level 7\n# by the way ╋\n╻.╻\n", ("╻ ╻",)),
        ("2 3\n╻\n╻\n", ("╻  ", "╻  ")),
        ("╻\u00a0╻", ("╻ ╻",)),
    ],
)
def test_spaces_and_blank_rows_are_tiles(text, grid):
    for genre in (None, "infinity-loop"):
        puzzle = loopmodel.parse(text, genre)
        assert (puzzle.genre, puzzle.grid) == ("infinity-loop", grid)


@pytest.mark.parametrize(
    ("text", "genre", "complaint"),
    [
        ("┏┓\n┗?\n", "infinity-loop", r"line 2, cell 2: '\?'"),
        ("┏┓\nab\n┗┛\n", "infinity-loop", "line 2, cell 1: 'a'"),
        ("┏\t┓\n", "net", "line 1, cell 2"),
        ("3 2\n┏┓\n┗┛\n", "net", "line 1 gives the size as 3 by 2"),
        ("barriers: 0,2e\n╻╻", "net", "'0,2e' is not a barrier"),
        ("barriers: 0,0e\n╻╻", "infinity-loop", "'barriers' would change the rules"),
        ("variants: wrap\n╻╻", "infinity-loop", "no variant 'wrap'"),
        ("╻" * 1001 + "\n" * 1001, "infinity-loop", "over the limit"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_text_is_refused(text, genre, complaint):
    with pytest.raises(loopmodel.InputError, match=complaint):
        loopmodel.parse(text, genre)


@pytest.mark.parametrize("form", ["text", "json"])
@pytest.mark.parametrize("genre", [Net, InfinityLoop])
def test_a_board_comes_back_as_it_was_written(genre, form):
    random = Random(0)
    for _ in range(60):
        puzzle = genre.sample(random)
        assert loopmodel.parse(loopmodel.convert(puzzle, form), genre.genre) == puzzle


def test_the_text_of_a_net_names_its_genre():
    text = "genre: net\nvariants: wrap\nbarriers: 0,0es 0,1s\n╻╻\n"
    assert loopmodel.convert(loopmodel.parse(text), "text") == text
