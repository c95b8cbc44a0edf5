import gzip
import json

import pytest

import loopmodel
from loopmodel.bench.suites import read_suites
from tests.corpus import corpus_path

URLS = ["https://puzz.link/p?slither/5/5/cbcbcddad", "https://puzz.link/p?mashu/3/3/i00"]
PUZZLES = [loopmodel.parse(url).to_dict() for url in URLS]
LINES = "".join(json.dumps(puzzle) + "\n" for puzzle in PUZZLES)


def read(*sources, genre=None, warnings=None):
    return read_suites(
        map(str, sources), genre, pytest.fail if warnings is None else warnings.append
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("suite.jsonl", LINES.encode()),
        ("suite.jsonl.gz", gzip.compress(LINES.encode())),
        ("windows.jsonl", LINES.replace("\n", "\r\n\r\n").encode("utf-16")),
        ("pasted.jsonl", f"```json\n// two puzzles\n{LINES}```".encode()),
        ("misnamed.json", LINES.encode()),
        ("list.json", json.dumps(PUZZLES, indent=1).encode()),
        ("urls.txt", "\n".join(["# two puzzles", *URLS]).encode()),
        ("records.jsonl", "\n".join(json.dumps({"url": url}) for url in URLS).encode()),
    ],
)
def test_every_spelling_of_a_suite_gives_the_same_instances(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    instances = read(tmp_path / name)
    assert [json.loads(each.puzzle) for each in instances] == PUZZLES
    assert [each.hash for each in instances] == [each.hash for each in read(*URLS)]
    assert [each.size for each in instances] == [25, 9]


def test_a_folder_is_read_in_natural_order_and_names_what_it_passes_over(tmp_path):
    (tmp_path / "sub").mkdir()
    (tmp_path / "sub" / "pretty.json").write_text(json.dumps(PUZZLES[0], indent=1))
    for name in ("p10.txt", "p9.txt", ".hidden.txt"):
        (tmp_path / name).write_text("2 2\n3 -\n- -\n")
    (tmp_path / "notes.md").write_text("These are my puzzles.")
    warnings = []
    instances = read(tmp_path, tmp_path / "p9.txt", genre="slitherlink", warnings=warnings)
    assert [each.name for each in instances] == ["p9.txt", "p10.txt", "pretty.json"]
    assert ["notes.md" in warning for warning in warnings] == [True]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"genre": "masyu"', "line 3: bad JSON at column"),
        ('{"genre": "chess"}', "line 3: unknown genre"),
        (json.dumps({"url": URLS[0], "unique": "yes"}), "line 3: 'unique' must be"),
        (json.dumps({"url": URLS[0], "count": -1}), "line 3: 'count' must be"),
        (json.dumps({"url": URLS[0], "edges": [1]}), r"line 3: edges\[0\] must be"),
        ('{"format": "loopmodel-bench"}', "line 3: these are benchmark results"),
    ],
)
def test_a_bad_line_is_refused_even_in_a_folder(tmp_path, line, complaint):
    (tmp_path / "suite.jsonl").write_text(LINES + line)
    with pytest.raises(loopmodel.InputError, match=complaint):
        read(tmp_path)


def test_an_empty_suite_is_refused(tmp_path):
    with pytest.raises(loopmodel.InputError, match="no puzzles"):
        read(tmp_path)


def test_the_edges_of_a_graph_are_not_its_answer(tmp_path):
    graph = {"genre": "hamiltonian-cycle", "vertices": 3, "edges": [[1, 2], [2, 3]]}
    (tmp_path / "path.json").write_text(json.dumps(graph))
    (instance,) = read(tmp_path)
    assert (instance.known, instance.size) == ({}, 3)


def test_rows_of_the_corpus_run_and_meet_their_known_answers(run, tmp_path):
    names = ("slant.jsonl.gz", "yajilin.jsonl.gz", "loopy-tilings.jsonl", "sudoku-belts.jsonl")
    suite = ""
    for name in names:
        with (gzip.open if name.endswith(".gz") else open)(corpus_path(name), "rt") as lines:
            suite += next(lines)
    results = tmp_path / "results.jsonl"
    assert run("bench", "run", "-", "--unique", "-o", results, stdin=suite).status == 0
    rows = [json.loads(line) for line in results.read_text().splitlines()[1:]]
    assert [row["unique"] for row in rows] == [True] * 4
    assert all(row["known"]["answer"].items() <= row["answer"].items() for row in rows)


def test_a_list_has_the_same_headers_comments_and_titles_as_a_grid(tmp_path):
    path, warnings = tmp_path / "urls.txt", []
    path.write_text(f"Weekend\nvariants: full\n% first\n{URLS[0]}  # easy\n{URLS[1]}\n")
    found = [json.loads(each.puzzle) for each in read(path, warnings=warnings)]
    assert found == [puzzle | {"variants": ["full"]} for puzzle in PUZZLES]
    assert warnings == [f"{path}: line 1 is passed over: 'Weekend'"]


@pytest.mark.parametrize(
    "damaged", ["https://puzz.link/p?slither/5", "lither/5", '"genre": "net"}']
)
def test_a_damaged_entry_is_no_title(tmp_path, damaged):
    (tmp_path / "urls.txt").write_text("\n".join([*URLS, damaged]))
    with pytest.raises(loopmodel.InputError, match="line 3"):
        read(tmp_path / "urls.txt")
