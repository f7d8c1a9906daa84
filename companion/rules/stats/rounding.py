"""Rounding as it is done by hand. Python's own takes a half to the even neighbour."""

from math import floor


def half_up(number: float) -> int:
    # A half that was computed in floats may fall just short of one.
    return floor(round(number, 9) + 0.5)
