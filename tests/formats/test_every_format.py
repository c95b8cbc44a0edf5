"""Seeded properties of every registered genre in every format."""

import gzip
import re
from contextlib import suppress
from random import Random

import pytest

import loopmodel
from loopmodel.formats.reading import WRITERS
from loopmodel.limits import MAX_INPUT_BYTES
from loopmodel.puzzle.puzzle import GENRES
from loopmodel.running.compiling import compile_puzzle
from tests.corpus import corpus_rows

TARGETS = sorted(WRITERS)
NOISE = [
    *"0123456789abgnwxzS-.,;:/#?%=[]{}\"' \t\n",
    "²",
    "٣",
    "\0",
    "┏",
    "99",
    "null",
    "-1",
    "1e9",
]


def spellings(genre, count):
    random = Random(genre)
    for _ in range(count):
        puzzle = GENRES.get(genre).sample(random)
        yield puzzle, loopmodel.convert(puzzle, "json")
        for to in TARGETS:
            with suppress(loopmodel.InputError):
                yield puzzle, loopmodel.convert(puzzle, to)


def _is_game_id(text):
    return re.fullmatch(r"\d+x\d+\w*:\S*", text)


def mutated(text, random):
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(text) + 1)
        stop = start + random.choice((0, 0, 1, 1, 1, 2, 5, len(text)))
        text = (
            text[:start]
            + random.choice(["", text[start:stop] * 2, random.choice(NOISE)])
            + text[stop:]
        )
    return text


@pytest.mark.parametrize("genre", GENRES.all())
def test_every_format_round_trips(genre):
    for puzzle, text in spellings(genre, 25):
        # A game ID has no place for a "?" that says nothing.
        unmarked = loopmodel.convert(puzzle, "json").replace('"?"', "null")
        back = loopmodel.parse(text, genre)
        assert back == puzzle or (back == loopmodel.parse(unmarked) and _is_game_id(text)), text


@pytest.mark.parametrize("genre", GENRES.all())
def test_a_mutated_input_is_a_puzzle_or_an_input_error(genre):
    random, refused = Random(genre), 0
    for _, text in spellings(genre, 8):
        for _ in range(25):
            try:
                puzzle = loopmodel.parse(mutated(text, random), random.choice((genre, genre, None)))
            except loopmodel.InputError:
                refused += 1
            else:
                # Whatever passes validation cannot crash later.
                compile_puzzle(puzzle)
                puzzle.picture()
    assert refused


@pytest.mark.parametrize("genre", GENRES.all())
def test_the_quick_grid_reader_agrees_with_the_careful_one(genre):
    for _, text in spellings(genre, 10):
        assert loopmodel.parse(text.replace("\n", "\r\n"), genre) == loopmodel.parse(text, genre)


def test_the_forms_in_the_corpus():
    for row in corpus_rows("input-forms.jsonl"):
        if "same_as" in row:
            expected = loopmodel.parse(row["same_as"])
            assert loopmodel.parse(row["input"], row["genre"]) == expected, row["name"]
        else:
            with pytest.raises(loopmodel.InputError) as refusal:
                loopmodel.parse(row["input"], row["genre"])
            assert row["error"] in str(refusal.value).lower(), row["name"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: gzip.compress(bytes(MAX_INPUT_BYTES + 1), compresslevel=1), "limit"),
        (lambda: gzip.compress(b"- -\n- -\n")[:-6], "damaged"),
        (lambda: b"- " * 3_000_000, "limit"),
        (lambda: (b"-" * 1001 + b"\n") * 1000, "limit"),
        (lambda: b"PK\x03\x04\0\0", "not a text file"),
    ],
)
def test_huge_or_damaged_files_are_refused(tmp_path, content, message):
    (tmp_path / "puzzle").write_bytes(content())
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.load(tmp_path / "puzzle", "slitherlink")
