import json

import click

from loopmodel.cli import options as shared
from loopmodel.targets import Settings


@click.command("generate")
@click.argument("genre")
@click.option(
    "--size",
    multiple=True,
    required=True,
    metavar="WxH",
    help="Width and height; repeat it for a growing suite.",
)
@click.option("--tiling", help="For Slitherlink: honeycomb, cairo, hats...")
@shared.setting("seed", help="The first puzzle's seed; the next has one more.")
@click.option(
    "--count", type=click.IntRange(1), default=1, metavar="N", help="How many of each size."
)
@click.option(
    "--density", type=float, help="Stop removing clues at this share of the board, from 0 to 1."
)
@shared.setting("time_limit", help="Give up if one puzzle takes this long.")
@click.option(
    "--json", is_flag=True, expose_value=False, help="Changes nothing: it is JSON anyway."
)
def command(
    genre: str,
    size: tuple[str, ...],
    tiling: str | None,
    seed: int,
    count: int,
    density: float | None,
    time_limit: float | None,
) -> None:
    """Make puzzles with exactly one solution.

    They are printed as JSON, one to a line. GENRE is slitherlink, masyu, simple-loop, slant, net
    or infinity-loop.
    """
    from loopmodel.generation.generating import generate, read_size

    Settings(seed=max(seed + count - 1, 0))
    for width, height in [read_size(each) for each in size]:
        for own_seed in range(seed, seed + count):
            puzzle = generate(
                genre, (width, height), tiling, own_seed, density=density, time_limit=time_limit
            )
            thinning = None if density is None else f"d{density:g}"
            parts = (puzzle.genre, tiling, f"{width}x{height}", thinning, f"s{own_seed}")
            record = {"name": "-".join(filter(None, parts)), **puzzle.to_dict(), "unique": True}
            print(json.dumps(record, separators=(",", ":"), ensure_ascii=False), flush=True)
