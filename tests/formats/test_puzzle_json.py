import json

import pytest

import loopmodel

# Format version 1, as stored by users. It must always open.
STORED = (
    '{"version": 1, "genre": "yajilin", "rows": 2, "columns": 3,'
    ' "clues": [[null, null, null], [null, null, "1n"]], "variants": ["outside"],'
    ' "marks": {"used": [[[0, 0], [0, 1]]], "shaded": [[0, 2]]}}'
)


def test_version_1_opens_whole():
    puzzle = loopmodel.parse(STORED)
    assert puzzle.to_dict() == json.loads(STORED)
    assert loopmodel.solve(puzzle, unique=True).unique


@pytest.mark.parametrize("pasted", [f"```json\n{STORED}\n```\n", f"// mine\r\n\r\n {STORED}"])
def test_a_fence_or_a_comment_may_surround_it(pasted):
    assert loopmodel.parse(pasted) == loopmodel.parse(STORED)


def test_a_record_may_hold_the_puzzle_in_another_form():
    expected = loopmodel.parse("mashu/f/3/1/5")
    for record in (
        {"name": "mine", "url": "mashu/f/3/1/5"},
        {"genre": "pearl", "text": "-wb", "variants": ["full"], "rating": 3},
    ):
        assert loopmodel.parse(json.dumps(record)) == expected


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "version"),
        ({"genre": None}, "genre"),
        ({"genre": 4}, "genre"),
        ({"rows": "2"}, "'rows'"),
        ({"rows": 3}, "3 rows"),
        ({"rows": 10**7}, "limit"),
        ({"clues": [[None] * 3, [None]]}, r"clues\[1\]"),
        ({"clues": [[None] * 3, [None, None, "1q"]]}, "'1q'"),
        ({"variants": ["inside"]}, "'inside'"),
        ({"variant": "outside"}, "'variant'"),
        ({"marks": {"used": [[[0, 0], [1, 1]]]}}, "no room"),
        ({"marks": {"lines": []}}, "'marks'"),
    ],
)
def test_bad_json_is_refused_by_name(change, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(json.dumps(json.loads(STORED) | change))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (STORED[:-1], "line 1"),
        (f"{STORED}\n{STORED}", "more than one puzzle"),
        ('{"rows": 1, "rows": 2}', "twice"),
        ('{"a":' * 100_000, "deeply"),
    ],
    ids=["cut short", "two puzzles", "repeated key", "deep"],
)
def test_text_that_is_not_one_object_is_refused(text, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(text)


TRIANGLE = {"genre": "hamiltonian-cycle", "vertices": 3, "edges": [[1, 2], [2, 3], [1, 3]]}
RECORD = {"url": "slither/3/2/l"}


@pytest.mark.parametrize(
    ("data", "extra"),
    [
        (RECORD, {"varients": ["full"]}),
        (RECORD, {"Variants": ["full"]}),
        (RECORD, {"ruleset": "full"}),
        (RECORD, {"makrs": {}}),
        (RECORD, {"gnere": "masyu"}),
        (RECORD, {"full": True}),
        (RECORD, {"toroidal": 1}),
        (RECORD, {"options": {"wrap": True}}),
        (RECORD, {"regions": [[1, 1, 2], [1, 1, 2]]}),
        (RECORD, {"width": 2}),
        (RECORD, {"size": "3x3"}),
        (TRIANGLE, {"direted": True}),
        (TRIANGLE, {"fixed_edges": [[1, 4]]}),
        (TRIANGLE, {"fixed_edges": [[1, 2]], "directed": True}),
        (TRIANGLE, {"costs": [1, 2, 3]}),
        (TRIANGLE, {"forced_edges": [[1, 2]]}),
        ({"genre": "masyu", "rows": 1, "clues": [["w"]]}, {"colums": 1}),
    ],
)
def test_a_near_miss_or_a_stray_rule_is_refused_by_name(data, extra):
    with pytest.raises(loopmodel.InputError, match=repr(next(iter(extra)))):
        loopmodel.parse(json.dumps(data | extra))


@pytest.mark.parametrize("key", ["directed", "path"])
def test_a_rule_of_graphs_is_honoured_or_refused(key):
    try:
        outcome = loopmodel.parse(json.dumps(TRIANGLE | {key: True})).to_dict()
    except loopmodel.InputError as error:
        outcome = str(error)
    assert repr(key) in str(outcome)


@pytest.mark.parametrize("data", [RECORD, TRIANGLE])
def test_other_keys_are_the_users_own(data):
    notes = {"remarks": "x", "revision": 2, "title": "t", "path": "a/1.txt", "directed": False}
    notes |= {"size": 6, "width": 3, "type": "hard", "checked": True, "weights": None}
    assert loopmodel.parse(json.dumps(data | notes)) == loopmodel.parse(json.dumps(data))
