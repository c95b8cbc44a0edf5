import json

import click

from loopmodel.cli import options as shared
from loopmodel.generation.catalogue import all_generators, generator_named
from loopmodel.generation.generating import Order
from loopmodel.targets import Settings


class _ListingGenerators(click.Command):
    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        by_genre: dict[str, list[str]] = {}
        for name, genre, _ in all_generators().values():
            by_genre.setdefault(genre, []).append(name)
        with formatter.section("Generators of each genre"):
            formatter.write_dl([(genre, ", ".join(by_genre[genre])) for genre in sorted(by_genre)])


@click.command("generate", cls=_ListingGenerators)
@click.argument("genre", metavar="GENRE|FAMILY")
@click.option(
    "--size",
    multiple=True,
    required=True,
    metavar="WxH|N",
    help="Width and height, or a graph's one number; repeat it for a growing suite.",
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
    """Make puzzles with exactly one solution, or a family of hard instances.

    They are printed as JSON, one to a line, with what is known of their answers.
    """
    generator = generator_named(genre)
    Settings(seed=max(seed + count - 1, 0))
    for order in [Order(generator, each, tiling, density) for each in size]:
        for own_seed in range(seed, seed + count):
            record = order.record(own_seed, time_limit)
            print(json.dumps(record, separators=(",", ":"), ensure_ascii=False), flush=True)
