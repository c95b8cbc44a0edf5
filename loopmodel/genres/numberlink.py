from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Self

import numpy as np

from loopmodel import modelling as lm


@lm.register_genre
class Numberlink(lm.GridPuzzle):
    """Join each pair of equal numbers by a line; lines do not meet, and cells may stay empty."""

    genre = "numberlink"
    aliases = ("numlin",)
    known_variants = {"full": "the lines fill the board"}
    # Boards up to this many cells are solved in less time than guidance takes to compile.
    small_board = 36

    clues = lm.Field(lm.PairLabels())
    link = lm.Link(
        ("numlin", "numberlink", "arukone"),
        [lm.HexNumbers("clues")],
        unless_flagged={"arukone": {"e": "full"}},
    )

    def validate(self) -> None:
        times = Counter(self.clues.values)
        for cell, label in self.clues.items():
            if times[label] != 2:
                how_often = "once" if times[label] == 1 else f"{times[label]} times"
                raise lm.InputError(f"the {label} at {cell} stands {how_often}, and not twice")

    def rules(self, model: lm.Model) -> lm.Answer:
        lines, empty = self._join_pairs(model)
        if "full" in self.variants:
            model.clause(-empty)
        if self.rows * self.columns > self.small_board:
            self._guide_search(model, lines)
        return lines

    def _join_pairs(self, model: lm.Model) -> tuple[lm.Lines, lm.Literals]:
        """Lines that keep the rules, and the cells that they leave empty."""
        board, free = lm.Lattice(self.rows, self.columns), self.clues.where(None)
        lines, empty = lm.Lines(board, model.booleans(board.edge_count)), model.booleans_where(free)
        model.exactly(lines.sides[~free], 1)
        model.at_most(lines.sides[free], 2)
        model.at_least(lines.sides[free], 2, when=-empty[free])
        model.implies(empty[..., None], -lines.sides)
        model.acyclic(board, lines.edges)
        # With no pair to join, nothing is drawn, and that is no solution.
        model.clause(lm.FALSE if free.all() else lm.TRUE)

        # Each line carries its pair's number, in binary, from one end to the other.
        digits = self._binary_labels()
        digits = model.booleans_where(digits == 0, otherwise=digits)
        model.equal(*lines.at_ends(digits), when=lines.edges[:, None])
        return lines, empty

    def _binary_labels(self) -> lm.Literals:
        """[row, column, digit]: TRUE or FALSE at the ends of the lines, and 0 elsewhere."""
        labels = dict.fromkeys(label for _, label in self.clues.items())
        numbers = {label: number for number, label in enumerate(labels)}
        places = np.arange((len(labels) - 1).bit_length())
        digits = np.zeros((self.rows, self.columns, len(places)), dtype=np.int64)
        for cell, label in self.clues.items():
            digits[cell] = lm.constant(numbers[label] >> places & 1 == 1)
        return digits

    def _guide_search(self, model: lm.Model, lines: lm.Lines) -> None:
        """Add what every solution satisfies, but spares the solver most of its search.

        Cutting a U-turn short, or pushing a bend east into an empty cell, keeps the rules and
        frees a cell. So a solution is taut, or leads by such moves to a taut one with a free cell.
        """
        taut, taut_empty = self._join_pairs(model)
        self._pull_taut(model, taut, taut_empty)
        slack = model.booleans()
        model.equal(lines.edges, taut.edges, when=-slack)
        model.any_of(taut_empty.ravel(), when=slack)
        # Most published solutions are taut and fill the board.
        model.try_first(lambda narrowed: narrowed.clause(-np.append(taut_empty, slack)))
        model.try_first(lambda narrowed: narrowed.clause(-slack))

    def _pull_taut(self, model: lm.Model, lines: lm.Lines, empty: lm.Literals) -> None:
        """No line makes a U-turn round nothing, and no bend can move east."""
        model.at_most(lines.edges[lines.graph.faces], 2)
        north, east, south, west = np.moveaxis(lines.sides, -1, 0)
        # The line has come from the west, and since then run south past empty cells.
        hooked = model.booleans(self.rows, self.columns)
        model.clause(-west[:-1], -south[:-1], hooked[1:])
        model.clause(-hooked[:-1, 1:], -empty[:-1, :-1], -south[:-1, 1:], hooked[1:, 1:])
        model.clause(-hooked, -west)

        # So inside a bend is a number or a like bend, or else, to the west, an empty cell.
        numbered = lm.constant(~self.clues.where(None))
        for upright, down in ((north, -1), (south, 1)):
            for level, right in ((east, 1), (west, -1)):
                excuses = [numbered] if right > 0 else [numbered, empty]
                for arm in (upright, level):
                    inside = [
                        lm.nearby(cells, [(down, right)])[..., 0] for cells in (arm, *excuses)
                    ]
                    model.clause(-upright, -level, *inside)

    def faults(self, solution: lm.Solution) -> Iterator[lm.Fault]:
        drawing, ends = lm.Drawing(solution.edges), dict(self.clues.items())
        if not solution.edges:
            yield lm.Fault("no-line", "nothing is drawn")
        yield from drawing.unvisited_faults(self.cells() if "full" in self.variants else ends)
        for cell in filter(drawing.visits, self.cells()):
            if cell not in ends and len(drawing.neighbours(cell)) != 2:
                yield drawing.junction_fault(cell)
            elif cell in ends and len(drawing.neighbours(cell)) != 1:
                message = f"a line runs through the {ends[cell]} at {cell}"
                yield lm.Fault("line-on-clue", message, drawing.edges_at(cell), [cell])
        for line in drawing.groups():
            joined = sorted(cell for cell in line if cell in ends)
            if not joined:
                message = f"the line through {min(line)} reaches no number"
                yield lm.Fault("stray-line", message, drawing.edges_at(*line))
            elif len({ends[cell] for cell in joined}) > 1:
                message = "a line joins " + " to ".join(f"the {ends[at]} at {at}" for at in joined)
                yield lm.Fault("wrong-pair", message, drawing.edges_at(*line), joined)

    def draw_clues(self, picture: lm.Picture) -> None:
        for cell, label in self.clues.items():
            picture.clues[cell] = lm.Clue(str(label), shape="white-circle")

    @classmethod
    def sample(cls, random: Random) -> Self:
        rows, columns = random.sample(random.choice(((1, 4), (2, 3), (2, 3), (2, 4))), 2)
        clues: list[lm.Value] = [*range(1, random.choice((1, 2, 2, 3, 3, 4)))] * 2
        clues = (clues if len(clues) <= rows * columns else []) + [None] * rows * columns
        shuffled = random.sample(clues[: rows * columns], rows * columns)
        return cls(rows, columns, ["full"] * (random.random() < 0.25), clues=shuffled)
