"""How a notebook shows a puzzle or a solution, though those lie below the renderers.

The package's `__init__`, which lies above both, sets `svg`.
"""

from collections.abc import Callable
from typing import Any

# Takes a picture.
svg: Callable[[Any], str]
