"""Taking turns, and the rows of the table."""

from statistics import median

RELEASE_NAME = "version 1.2"


def in_turns(runs, *kinds):
    """Each round in the other order."""
    return [kind for run in range(runs) for kind in kinds[:: -1 if run % 2 else 1]]


def compared(measure, ours, theirs, unit):
    """Neighbouring runs are compared, as a shared computer's speed drifts."""
    ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
    figures = (f"{median(values):,.0f} {unit}" for values in (ours, theirs))
    return measure, *figures, f"{ratio:.2f}"


def against_both(measure, by_kind, unit):
    for kind, name in (("release", RELEASE_NAME), ("plain", "the one-button app")):
        yield compared(f"{measure}, against {name}", by_kind["ours"], by_kind[kind], unit)
