"""Save, and each step that follows a new group's best evening."""

from collections import defaultdict
from itertools import pairwise

from tests.benchmarks.bench import visit
from tests.benchmarks.figures import RELEASE_NAME, compared, in_turns

# Each tap brings the next control.
_TAPS = (
    *("Save", "Open Box 1", "Look inside", "Open Box 2", "Look inside", "Place 8 checkmarks"),
    *("Place 4: Warehouse", "Place 4 checkmarks", "Place 4: Circus", "Next", "Done"),
)


def steps(opened):
    """Yields each step's name and time, from the screen of a group without games."""
    opened.phone.tap("Score game 1", "More", "Just the total", *"400", "OK")
    for number, (control, following) in enumerate(pairwise(_TAPS), 1):
        yield f"Evening, step {number}: {control}", opened.time(control, until=following)


def evening(bench, runs):
    """Beside 5 groups of 30 games, against opening that new group's map in the release."""
    times, maps = defaultdict(list), []
    for kind in in_turns(runs, "ours", "release"):
        with bench.copy_of(bench.filled(5, 30, kind)) as app, visit(app) as opened:
            opened.rest()
            opened.phone.create_group("Crew")
            if kind == "release":
                opened.rest()
                maps.append(opened.open("Map"))
            else:
                for step, taken in steps(opened):
                    times[step].append(taken)
    for step, taken in times.items():
        yield compared(f"{step}, against the map of {RELEASE_NAME}", taken, maps, "ms")
