"""The Boolean digits of integer variables."""

from dataclasses import replace

import numpy as np

from loopmodel.model import Integers, Model, Origin

# An integer with more values than this is spelt in binary, and not in the order encoding.
_ORDERED_VALUES = 256


def spell(model: Model, position: int) -> Integers:
    """Give digits to one of the model's arrays of integers, unless it has them."""
    array = model.integer_arrays[position]
    if array.digits is not None:
        return array
    span = np.asarray(model.most[array.ids] - model.least[array.ids])
    widest = int(span.max(initial=0))
    is_ordered = widest < _ORDERED_VALUES
    if is_ordered:
        weights, needed = np.ones(widest, dtype=np.int64), np.arange(1, widest + 1)
    else:
        weights = needed = 1 << np.arange(widest.bit_length())
    digits = model.name(f"{array.name}-digits", model.booleans_where(needed <= span[..., None]))
    with model.under(Origin("definition", array.name)):
        if is_ordered:
            model.implies(digits[..., 1:], digits[..., :-1])
        else:
            model.linear(literals=digits, weights=weights, high=span)
    model.integer_arrays[position] = array = replace(array, digits=digits, weights=weights)
    return array


def tie_digits(model: Model) -> None:
    """For a target with integers of its own: each one equals what its digits say."""
    for array in model.integer_arrays:
        if array.digits is not None and array.weights is not None:
            least = model.least[array.ids]
            with model.defining(array.name):
                model.linear(
                    literals=array.digits,
                    weights=-array.weights,
                    integers=array.ids[..., None],
                    low=least,
                    high=least,
                )
