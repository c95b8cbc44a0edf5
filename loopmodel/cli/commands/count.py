import sys

import click

from loopmodel.cli import options as shared
from loopmodel.cli.exits import Exit
from loopmodel.cli.output import print_json
from loopmodel.cli.progress import Progress
from loopmodel.errors import TimeLimitError
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.running.search import Search
from loopmodel.targets import Settings


@click.command("count")
@shared.puzzle
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop at N solutions.")
@shared.settings()
@shared.as_json
def command(puzzle: Puzzle, limit: int | None, settings: Settings, as_json: bool) -> Exit:
    """Count a puzzle's solutions.

    INPUT is a file, a URL, a game ID, or - for standard input.
    """
    limit = limit and min(limit, sys.maxsize)
    with Progress() as progress:
        try:
            for _ in Search(puzzle, settings, progress).solutions(limit):
                progress.solutions += 1
            timed_out = False
        except TimeLimitError:
            timed_out = True
    count = progress.solutions
    complete = not timed_out and count != limit
    counted = f"{count} solution{'' if count == 1 else 's'}"
    if as_json:
        print_json({"count": count, "complete": complete})
    elif complete:
        print(f"{counted}.")
    else:
        print(f"At least {counted}: {'time ran out' if timed_out else 'stopped at the limit'}.")
    return Exit.NO_ANSWER if timed_out else Exit.DONE
