"""Rounds halves up, as people do. Python's `round` takes a half to the even neighbour."""

from collections.abc import Mapping
from math import floor


def half_up(number: float) -> int:
    # A half that was computed in floats may fall just short of one.
    return floor(round(number, 9) + 0.5)


def adding_up(parts: Mapping[str, float]) -> dict[str, int]:
    """Rounds the parts so that they add up to their rounded sum. The largest remainders go up."""
    down = {key: floor(round(part, 9)) for key, part in parts.items()}
    spare = half_up(sum(parts.values())) - sum(down.values())
    up = sorted(parts, key=lambda key: down[key] - parts[key])[:spare]
    return {key: whole + (key in up) for key, whole in down.items()}
