"""Each feature as a player meets it, with the usual data and with ten times as much."""

from collections import defaultdict
from itertools import chain
from statistics import median

from tests.benchmarks.bench import visit
from tests.benchmarks.evening import steps
from tests.benchmarks.figures import compared, in_turns
from tests.benchmarks.sample_data import SIZES, sample_data

_OPEN_FILE = "Restore a backup or import games"


def features(bench, runs):
    data, times = sample_data(bench.builds), defaultdict(lambda: defaultdict(list))
    for size in in_turns(runs, *SIZES):
        for what, taken in _turn(bench, data, size):
            times[what][size].append(taken)
    few, many = SIZES
    for what, by_size in times.items():
        yield compared(f"{what}, {many} groups against {few}", by_size[many], by_size[few], "ms")


def _turn(bench, data, size):
    """A new phone gets its games from a backup, and is started again for all the rest."""
    with bench.copy_of(bench.installed()) as app:
        with visit(app, pause=0) as opened:
            for what, taken in _restore(opened, data / f"backup-of-{size}"):
                yield f"All groups: {what}", taken
            opened.rest()
        with visit(app) as opened:
            opened.rest()
            # This first change takes the daily copy, if the start has not.
            opened.phone.create_group("Crew")
            for what, taken in chain(steps(opened), _changes(opened, data), _files(opened, data)):
                yield f"One group: {what}", taken
            opened.go("/settings")
            yield "All groups: Backup", opened.time("Save a backup", until="Saved as")


def _changes(opened, data):
    opened.go("/settings")
    opened.phone.tap("Paste a link")
    opened.phone.type("Link", (data / "link").read_text())
    yield "Update, link to preview", opened.time("Open", until="1 new game")
    yield "Update, applied", opened.time("Update", until="Updated.")

    opened.go(f"{(data / 'route').read_text()}/score")
    markers = [
        (opened.time(f"{terrain} 4", until=None), opened.stored())
        for terrain in ("Forest", "Grain", "Village")
    ]
    yield "Marker, shown", median(shown for shown, _ in markers)
    yield "Marker, draft stored", median(stored for _, stored in markers)
    opened.phone.tap("Save")
    yield "Save of game 32, score shown", opened.time("Save with 0 for these", until="Photo")
    yield "Save of game 32, latest copy stored", opened.stored("latest/")

    opened.go(f"{(data / 'game').read_text()}/edit")
    opened.phone.tap("Forest 4")
    yield "Correction of game 3", opened.time("Save", until="Game 3 is corrected.")


def _files(opened, data):
    group = (data / "route").read_text()
    opened.go(f"{(data / 'game').read_text()}/share")
    opened.phone.tap("With our photo")
    yield "Shared picture", opened.time("Share the picture", until="Saved as")
    opened.go(f"{group}/chronicle")
    yield "Chronicle", opened.time("Save as a file", until="Saved as")
    opened.go(group)
    opened.phone.tap("More")
    yield "Backup", opened.time("Save a backup of this group", until="Saved as")
    opened.go("/settings")
    yield "Import, preview", opened.pick(_OPEN_FILE, data / "Spreadsheet.csv", "Import 30 games")
    yield from _restore(opened, data / "backup-of-another")


def _restore(opened, backup):
    opened.go("/settings")
    yield "Restore, preview", opened.pick(_OPEN_FILE, backup, until="will be added")
    yield "Restore, applied", opened.time("Restore", until="Restored.")
