"""Boards with layers, pieces and compound clues, as people type them."""

import json

import pytest

import loopmodel


def layer(text, genre, name="clues"):
    return loopmodel.parse(text, genre).to_dict().get(name)


@pytest.mark.parametrize(
    ("genre", "text", "first_row"),
    [
        ("tapa-like-loop", "1,3 - 1/?\n- - -", ["13", None, "1?"]),
        ("tapa-like-loop", "1,3,-\n-,-,-", ["1", "3", None]),
        ("tapa-like-loop", '"1,3",-\n-,-', ["13", None]),
        ("myopia", "^ v <>\n- - -", ["n", "s", "ew"]),
        ("nagareru-loop", "v xv >\n- - -", ["s", "xs", "e"]),
        ("icebarn", "@< iv >\n- - -", ["@w", "is", "e"]),
        ("hidoku", "# 1 .\n. . 5", ["x", 1, None]),
        ("pipelink", "┌ . .\n. . .", ["es", None, None]),
    ],
)
def test_other_spellings(genre, text, first_row):
    assert layer(text, genre)[0] == first_row


@pytest.mark.parametrize(
    ("genre", "text", "message"),
    [
        ("hidoku", ". 1 _\n_ _ 5", "'.' is unclear beside '_'"),
        ("pipelink", ". - .\n. . .", "'.' is unclear beside '-'"),
        ("loop-special", "1 - .\n. . .", "'.' is unclear beside '-'"),
        ("slalom", "o . .\n- x .\n. . .", "'.' is unclear beside '-'"),
        ("snake", "x - -\n- - -\n- - x", "a line of row_counts, then a grid of clues"),
        ("haisu", "s - -\n- - g", "a grid of clues, then a grid of regions"),
        ("snake", "columns: 2 1 3\nrows: 2 1\n- - x\nx - -", "'columns' takes one number"),
        ("reflect-link", "4 -\n- -", "sw/se/ne/nw and maybe a number"),
        ("hotaru-beam", "? -\n- -", "a number and/or n/e/s/w, 'o'"),
        (None, "https://puzz.link/p?hidoku/3/3/o", "hidoku is not read from a puzz.link URL"),
        (None, "https://puzz.link/p?hotaru-beam/3/3/i", "a URL calls hotaru-beam 'firefly'"),
    ],
)
def test_a_slip_is_named(genre, text, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(text, genre)


def test_walls_may_be_listed_with_commas():
    walls = layer("walls: 0,0se, 1,1e\ni - -\n- - -", "barns", "walls")
    assert walls == [["es", None, None], [None, "e", None]]


@pytest.mark.parametrize("walls", [None, []])
def test_json_may_say_that_there_are_no_walls(walls):
    data = loopmodel.parse("i - -\n- - -", "barns").to_dict()
    assert loopmodel.parse(json.dumps(data | {"walls": walls})).to_dict() == data


def test_a_margin_is_a_plain_list_in_json():
    data = loopmodel.parse("2 - 1\n3 -\n- - x\nx - -", "snake").to_dict()
    assert (data["column_counts"], data["row_counts"]) == ([2, None, 1], [3, None])
    with pytest.raises(loopmodel.InputError, match="row_counts must be a list of 2 values"):
        loopmodel.parse(json.dumps(data | {"row_counts": [3]}))
