from pathlib import Path

import click

from loopmodel.cli import options as shared
from loopmodel.cli.exits import Exit
from loopmodel.cli.output import print_json, print_picture, require_destination, save, saved_first
from loopmodel.explanation.deducing import deduce_with
from loopmodel.explanation.outcome import Deduction
from loopmodel.explanation.wording import counted, listed
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.targets import Settings

_RULES_HELP = (
    "Loops: degree, small-loop, parity-1, parity-2. Sudoku: singles, crosses, x2y2-belts. "
    "Any genre: forced, which runs a SAT solver. By default, all that apply but forced; "
    "forced if no other does."
)


@click.command("deduce")
@shared.puzzle
@click.option("--rules", multiple=True, metavar="R,R", help=_RULES_HELP)
@click.option("--explain", is_flag=True, help="Give each step with its witness.")
@shared.output()
@shared.settings(without=("backend", "workers"))
@shared.as_json
def command(
    puzzle: Puzzle,
    rules: tuple[str, ...],
    explain: bool,
    output: Path | None,
    settings: Settings,
    as_json: bool,
) -> Exit:
    """Apply rules of deduction, and draw what is known.

    INPUT is a file, a URL, a game ID, or - for standard input.
    """
    require_destination(output)
    known = deduce_with(puzzle, rules or None, explain, settings)
    with saved_first(lambda: save(output, known.to_dict, known.pictures)):
        if as_json:
            print_json(known.to_dict())
        else:
            for number, step in enumerate(known.steps or (), 1):
                print(f"{number}. {step.text}")
            print_picture(known.picture())
            print(f"\n{_conclusion(known)}")
    return Exit.NO if known.contradiction or known.faults else Exit.DONE


def _conclusion(known: Deduction) -> str:
    if known.refutation:
        return f"Contradiction: {known.refutation.reason}."
    if known.faults:
        return f"All is decided, but this is no solution: {known.faults[0].message}."
    if known.complete:
        return "Complete: all is decided, and it is a solution."
    counts = {
        "used edge": known.used,
        "unused edge": known.unused,
        "limited edge": known.at_most,
        "shaded cell": known.shaded,
        "unshaded cell": known.unshaded,
        "elimination": known.eliminations,
    }
    parts = [counted(len(facts), noun) for noun, facts in counts.items() if facts]
    if not parts:
        return "Not complete: these rules decide nothing here."
    details = f": {', '.join(known.eliminations)}" if 0 < len(known.eliminations) <= 40 else ""
    return f"Not complete. Known so far: {listed(parts)}{details}."
