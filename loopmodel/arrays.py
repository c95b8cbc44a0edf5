"""Names for the NumPy arrays that pass between modules."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]
Floats = NDArray[np.float64]
Groups = list[list[int]]


def grouped(values: Ints, owners: Ints, owner_count: int) -> Groups:
    """The values of owner 0, of owner 1, and so on."""
    in_order = values[owners.argsort(kind="stable")].tolist()
    stops = np.bincount(owners, minlength=owner_count).cumsum().tolist()
    return [in_order[start:stop] for start, stop in pairwise((0, *stops))]
