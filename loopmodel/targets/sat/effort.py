"""One measure of a search's work, made of rounds and conflicts, so that a seed repeats its run.

The unit is the reading of one variable's value. The weights need only be right within a factor
of two or so.
"""

_ROUND = 300
CONFLICT = 30


def effort_of(rounds: int, variable_count: int, conflicts: int) -> int:
    return rounds * (_ROUND + variable_count) + conflicts * CONFLICT
