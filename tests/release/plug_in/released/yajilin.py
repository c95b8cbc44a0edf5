from collections.abc import Iterator

import numpy as np

from loopmodel import modelling as lm


@lm.register_genre
class Yajilin(lm.ShadedLoopPuzzle):
    """Shade some cells and draw one loop through the rest; arrows count the shaded cells.

    Shaded cells do not touch. A clue's cell is neither shaded nor on the loop.
    """

    genre = "yajilin"
    aliases = ("yajirin",)

    clues = lm.Field(lm.Arrows() | lm.Symbols(x="?"))
    link = lm.Link(
        ("yajilin", "yajirin"),
        [lm.ArrowNumbers("clues")],
        variants={"o": "outside"},
        display_flags="b",
    )

    def rules(self, model: lm.Model) -> lm.Answer:
        loop, shaded = self.loop_and_shading(model)
        lm.count_along_arrows(model, self.clues, shaded)
        model.template = loop.template("yajilin", **self._arrow_grids())
        return loop

    def _arrow_grids(self) -> dict[str, lm.Literals]:
        """The clues as the Essence spec numbers them: 1 to 4 point somewhere, and 5 nowhere."""
        arrow = 5 * self.clues.where("x")
        number = np.zeros_like(arrow)
        for cell, count, direction in self.clues.arrows():
            arrow[cell], number[cell] = "nesw".index(direction) + 1, count
        return {"arrow": arrow, "number": number}

    def faults(self, solution: lm.Solution) -> Iterator[lm.Fault]:
        yield from super().faults(solution)
        shaded = set(solution.shaded or ())
        for cell, count, direction in self.clues.arrows():
            seen = shaded.intersection(self.cells_beyond(cell, direction))
            if len(seen) != count:
                message = f"the {count} at {cell} points at {len(seen)} shaded cells"
                yield lm.Fault("clue", message, cells=[cell, *sorted(seen)])

    def draw_clues(self, picture: lm.Picture) -> None:
        picture.fills |= {cell: "grey" for cell, _ in self.clues.items()}
        picture.clues |= {cell: lm.Clue("?") for cell in self.clues.cells("x")}
        for cell, count, direction in self.clues.arrows():
            picture.clues[cell] = lm.Clue(str(count), arrow=direction)
