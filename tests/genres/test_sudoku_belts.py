import random
from itertools import combinations, permutations

import pytest

from loopmodel.genres.sudoku.belts import belts_of_crosses, x2y2_belts
from loopmodel.genres.sudoku.candidates import Layout

CLASSIC = Layout(3, 3)


def grid_with(layout, text):
    """All candidates everywhere, except in the cells listed as row, column, digits: 12:345."""
    cells = [cell for row in range(layout.side) for cell in layout.units["row", row]]
    grid = dict.fromkeys(cells, frozenset(range(1, layout.side + 1)))
    for entry in text.split():
        row, column, *digits = (int(symbol, 17) for symbol in entry.replace(":", ""))
        grid[row - 1, column - 1] = frozenset(digits)
    return grid


def eliminated(belts):
    return {elimination for belt in belts for elimination in belt.eliminations}


def rest_of(layout, grid, unit, digits):
    wide = [cell for cell in layout.units[unit] if len(grid[cell]) == layout.side]
    return {(cell, digit) for cell in wide for digit in digits}


def test_belt_of_six_crosses():
    # Rows carry 12, columns carry 34, and each box carries 56.
    centres = [(1, 1), (1, 4), (4, 4), (4, 7), (7, 7), (7, 1)]
    text = " ".join(
        f"{row}{column + 1}:15 {row}{column + 2}:26 {row + 1}{column}:35 {row + 2}{column}:46"
        for row, column in centres
    )
    grid = grid_with(CLASSIC, text)
    expected = set()
    for row, column in centres:
        expected |= rest_of(CLASSIC, grid, ("row", row - 1), (1, 2))
        expected |= rest_of(CLASSIC, grid, ("column", column - 1), (3, 4))
        expected |= rest_of(CLASSIC, grid, CLASSIC.box_of((row, column)), (5, 6))
    belts = belts_of_crosses(CLASSIC, grid)
    assert [len(belt.segments) for belt in belts] == [12]
    assert eliminated(belts) == expected <= eliminated(x2y2_belts(CLASSIC, grid))


def test_flat_belt_lies_in_one_band_and_has_no_cross():
    grid = grid_with(CLASSIC, "11:13 12:24 14:35 15:46 24:57 25:68 21:71 22:82")
    links = {("row", 0): (3, 4), ("box", 1): (5, 6), ("row", 1): (7, 8), ("box", 0): (1, 2)}
    expected = set().union(*(rest_of(CLASSIC, grid, *link) for link in links.items()))
    assert eliminated(x2y2_belts(CLASSIC, grid)) == expected
    assert belts_of_crosses(CLASSIC, grid) == []


def test_belt_of_odd_length():
    grid = grid_with(CLASSIC, "11:13 12:24 14:35 15:46 17:57 18:68 27:79 28:83 21:91 22:32")
    belts = x2y2_belts(CLASSIC, grid)
    assert [len(belt.segments) for belt in belts] == [5]
    assert rest_of(CLASSIC, grid, ("row", 1), (9, 3)) <= eliminated(belts)
    assert rest_of(CLASSIC, grid, ("row", 0), (3, 4, 5, 6)) <= eliminated(belts)


def test_a_naked_quad_is_no_belt():
    assert x2y2_belts(CLASSIC, grid_with(CLASSIC, "11:13 12:24 14:31 15:42")) == []


def test_a_chain_of_naked_quads_is_strongly_connected_and_still_no_belt():
    grid = grid_with(CLASSIC, "11:13 12:24 14:31 15:42 24:13 25:24")
    assert x2y2_belts(CLASSIC, grid) == []


def test_belt_in_boxes_of_four_by_four():
    layout = Layout(4, 4)
    grid = grid_with(layout, "11:AC 14:BD 15:CE 18:DG 1D:EA 1G:GB")
    assert eliminated(x2y2_belts(layout, grid)) == rest_of(
        layout, grid, ("row", 0), (10, 11, 12, 13, 14, 16)
    )


def random_solution(rng, layout):
    def shuffled_lines(per_box):
        boxes = rng.sample(range(layout.side // per_box), layout.side // per_box)
        return [
            box * per_box + line for box in boxes for line in rng.sample(range(per_box), per_box)
        ]

    shifts = [
        line % layout.box_rows * layout.box_columns + line // layout.box_rows
        for line in shuffled_lines(layout.box_rows)
    ]
    offsets = shuffled_lines(layout.box_columns)
    return {
        (row, column): (shift + offset) % layout.side + 1
        for row, shift in enumerate(shifts)
        for column, offset in enumerate(offsets)
    }


def random_ring(rng, layout):
    """Pairs of cells, each in a unit with the next. They may overlap, as no belt's may."""
    ring, unit = [], ("row", 0)
    while len(ring) < 3 or not set(ring[0]) <= set(layout.units[unit]):
        if len(ring) > 6:
            ring.pop(0)
        pair = rng.sample(layout.units[unit], 2)
        shared = [own for own in layout.units_of(pair[0]) if own in layout.units_of(pair[1])]
        if len(shared) == 2 and (
            rng.random() < 0.1 or not any({*pair} & {*old} for old in ring[-1:])
        ):
            ring.append(pair)
            unit = rng.choice(shared)
    return ring


def random_grid(rng, layout):
    """A full grid, and candidates that include it, with something like belts planted in them."""
    solution, digits = random_solution(rng, layout), range(1, layout.side + 1)
    grid = {
        cell: frozenset([digit, *rng.choices(digits, k=rng.choice([0, 12]))])
        for cell, digit in solution.items()
    }
    for _ in range(3):
        ring = random_ring(rng, layout)
        links = [
            [solution[before[1]], solution[after[0]]]
            for before, after in zip(ring[-1:] + ring[:-1], ring, strict=True)
        ]
        links = [[one, two if one != two else rng.choice(digits)] for one, two in links]
        for cells, left, right in zip(ring, links, links[1:] + links[:1], strict=True):
            for side, cell in enumerate(cells):
                optional = rng.sample(left + right, rng.randrange(3))
                grid[cell] = frozenset([solution[cell], left[1 - side], right[1 - side], *optional])
    return solution, grid


@pytest.mark.parametrize("shape", [(2, 3), (3, 2), (3, 3), (3, 4), (4, 4)])
def test_no_belt_removes_a_true_digit(shape):
    rng, layout, belts_found = random.Random(1), Layout(*shape), 0
    for _ in range(100):
        solution, grid = random_grid(rng, layout)
        general = eliminated(x2y2_belts(layout, grid))
        assert not general & set(solution.items())
        assert eliminated(belts_of_crosses(layout, grid)) <= general
        belts_found += bool(general)
    assert belts_found >= 2


def eliminations_of_every_ring(layout, grid):
    """The definition, word for word."""
    segments = {
        ((one, two), frozenset((a, b)), frozenset((c, d)))
        for one, two in combinations(grid, 2)
        if layout.box_of(one) == layout.box_of(two) and (one[0] == two[0] or one[1] == two[1])
        if len(grid[one] | grid[two]) == 4
        for a, b, c, d in permutations(grid[one] | grid[two])
        if {a, c} <= grid[one] and {b, d} <= grid[two]
    }

    def link(first, second):
        cells = {*first[0], *second[0]}
        if first[2] != second[1] or len(cells) < 4:
            return None
        shared = [unit for unit in layout.units_of(first[0][0]) if cells <= set(layout.units[unit])]
        if not shared:
            return None
        others = set(layout.units[shared[-1]]) - cells
        return {(cell, digit) for cell in others for digit in grid[cell] & first[2]}

    links = {
        one: {two: gone for two in segments if (gone := link(one, two)) is not None}
        for one in segments
    }

    def rings(path):
        if len(path) >= 3 and path[0] in links[path[-1]]:
            yield links[path[-1]][path[0]]
        for segment in links[path[-1]]:
            if all(segment[0] != earlier[0] for earlier in path):
                yield from rings([*path, segment])

    return set().union(*(gone for segment in segments for gone in rings([segment])))


@pytest.mark.parametrize("shape", [(3, 3), (2, 4)])
def test_belts_eliminate_what_a_search_over_all_rings_does(shape):
    rng, layout, belts_found = random.Random(2), Layout(*shape), 0
    for _ in range(60):
        _, grid = random_grid(rng, layout)
        found = eliminated(x2y2_belts(layout, grid))
        assert found == eliminations_of_every_ring(layout, grid)
        belts_found += bool(found)
    assert belts_found >= 2


@pytest.mark.parametrize(
    "text",
    [
        "11:145 13:1245 22:1245 31:245 32:124 33:124",
        "49:235 57:245 58:345 67:2345 68:234 69:2345",
        "14:1234 15:123 24:123 25:1235 35:1345 36:1345",
    ],
)
def test_a_ring_never_takes_the_same_two_cells_twice(text):
    grid = grid_with(CLASSIC, text)
    assert eliminated(x2y2_belts(CLASSIC, grid)) == eliminations_of_every_ring(CLASSIC, grid)
