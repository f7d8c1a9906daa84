"""Each measure takes the bench and the number of runs, and gives rows of the table."""

import gzip
import io
import re
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from companion import cli
from tests.benchmarks.bench import visit
from tests.benchmarks.engines import offline_starts
from tests.benchmarks.patches import PATCHES
from tests.benchmarks.processor import processor_times
from tests.browser.engines.browsers import Firefox, WebKit
from tests.browser.offline.games import database_of
from tests.browser.offline.installation import wait_until_ready
from tests.examples import campaign

TERRAINS = ("Forest", "Grain", "Village", "Rail", "River")
# Of opening a screen: what Python takes with all patches, and what a patch must buy.
PYTHONS_SHARE, LEAST_SHARE = 0.5, 0.1
# Each screen, and the control that leads to it from the one before.
TOUR = (
    *(("Campaign", "Group 1"), ("Map", "Map"), ("History", "History"), ("Stats", "Stats")),
    *((None, "Campaign"), ("Score sheet", "Score game")),
)


def compared(measure, ours, theirs, unit, limit=None):
    """Neighbouring runs are compared, as a shared computer's speed drifts."""
    ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
    figures = (f"{median(values):,.0f} {unit}" for values in (ours, theirs))
    if limit is None:
        return measure, *figures, f"{ratio:.2f}", "", ""
    return measure, *figures, f"{ratio:.2f}", f"{limit}", _verdict(ratio <= limit)


def _called(control, kind):
    return "Track" if (kind, control) == ("release", "Map") else control


def _in_turns(runs, *kinds):
    """Each round in the other order."""
    return [kind for run in range(runs) for kind in kinds[:: -1 if run % 2 else 1]]


def _verdict(is_met):
    return "met" if is_met else "**missed**"


def _on_sheet(opened):
    opened.open("Group 1")
    opened.open("Score game")
    return [opened.centre(f"{terrain} {value}") for value in (4, 5, 6) for terrain in TERRAINS]


def _gzipped(host, names):
    return sum(len(gzip.compress((host.folder / name).read_bytes(), 6)) for name in names) / 1e6


def first_visit(bench, runs):
    """The waits on the way to a new group's sheet, without typing. Also its download."""
    times, sizes = defaultdict(list), {}
    for kind in _in_turns(runs, "ours", "source", "release"):
        app = bench.never_visited(kind)
        with visit(app, pause=0) as opened:
            waits = [opened.start, opened.open("New group", pause=0)]
            opened.phone.type("Group name", "Crew")
            waits += (opened.open(name, pause=0) for name in ("Create", "Score game"))
            times[kind].append(sum(waits))
            if kind == "ours" and not sizes:
                opened.page.evaluate("location.hash = '/'")
                wait_until_ready(opened.phone)
                sizes = {11: opened.downloaded, 13: app.host.sent}
        app.host.stop()
    yield compared("First visit, against the release", times["ours"], times["release"], "ms", 0.6)
    yield compared("… built without Node.js", times["source"], times["release"], "ms")
    app.host.folder = bench.site("ours")
    for what, (most, names) in zip(
        ("the first screen", "ready offline"), sizes.items(), strict=True
    ):
        size = _gzipped(app.host, names)
        measure = f"Download until {what}, gzipped"
        yield measure, f"{size:.1f} MB", "", "", f"{most} MB", _verdict(size <= most)


def start(bench, runs):
    times = defaultdict(list)
    for name, app in _in_turns(runs, ("ours", bench.filled(5, 30)), ("plain", bench.plain)):
        with visit(app) as opened:
            times[name].append(opened.start)
    yield compared("Offline start, Chromium", times["ours"], times["plain"], "ms", 0.45)


def engines(bench, runs):
    for engine in (WebKit(at_full_speed=True), Firefox()):
        times = offline_starts(engine, bench, runs)
        yield compared(f"Offline start, {type(engine).__name__}", *times, "ms", 0.6)


def screens(bench, runs):
    times = defaultdict(list)
    for kind in _in_turns(runs, "ours", "release"):
        with visit(bench.filled(5, 30, kind)) as opened:
            for screen, control in TOUR:
                times[kind, screen].append(opened.open(_called(control, kind)))
    for screen in filter(None, dict(TOUR)):
        measure = f"{screen}, against the release"
        yield compared(measure, times["ours", screen], times["release", screen], "ms", 0.8)


def patches(bench, runs):
    """What each patch on the start buys."""
    times = defaultdict(list)
    for kind in _in_turns(runs, "ours", *PATCHES):
        with visit(bench.filled(5, 30, kind)) as opened:
            times[kind].append(opened.start)
    for patch in PATCHES:
        yield compared(f"Start without {patch}", times[patch], times["ours"], "ms")


def flet_patches(bench, runs):
    """Python's CPU time for six screens without each patch, and what that patch buys."""
    ours, without = processor_times(bench.folder, runs)
    for patch, times in without.items():
        *row, _limit, _met = compared(f"Python for six screens, without {patch}", times, ours, "ms")
        share = median(map(_share_bought, ours, times))
        yield *row, "", f"buys {share:.1%} of an opening: {_verdict(share >= LEAST_SHARE)}"


def _share_bought(ours, without):
    """Flutter's part of opening a screen is the same with and without a patch."""
    return (without - ours) / (without + ours * (1 - PYTHONS_SHARE) / PYTHONS_SHARE)


def _steps(opened):
    """Through the flags. Each key is far enough from the last to be no double tap."""
    opened.phone.tap("Count the rest")
    opened.page.wait_for_timeout(1000)
    for key in ("9", "12", "7", "11", "8"):
        yield opened.tap(opened.centre(key), 500)["shown"]


def tap(bench, runs):
    """Also the tab's memory after those taps."""
    seen = defaultdict(list)
    for _ in range(runs):
        # A copy, as each run leaves a draft behind.
        ours = bench.filled(1, None).copy(Path(tempfile.mkdtemp(dir=bench.folder), "profile"))
        for name, app in (("ours", ours), ("plain", bench.plain)):
            with visit(app) as opened:
                places = _on_sheet(opened) if name == "ours" else [opened.centre("Add one")] * 15
                taps = [opened.tap(place) for place in places]
                for stage in ("shown", "answered"):
                    seen[name, stage].append(median(each[stage] for each in taps))
                seen[name, "memory"].append(opened.megabytes())
                seen[name, "step"].append(
                    median(_steps(opened))
                    if name == "ours"
                    else median(each["shown"] for each in taps)
                )
    for measure, key, unit, limit in (
        ("Marker tap to new total, all unlocked", "shown", "ms", 0.8),
        ("… of which until Python has answered", "answered", "ms", None),
        ("A step of the counting walk", "step", "ms", 1.5),
        ("Tab memory", "memory", "MB", 1.2),
    ):
        yield compared(measure, seen["ours", key], seen["plain", key], unit, limit)


def play_along(bench, runs):
    """Draws a marker and completes it, in turns."""
    seen = defaultdict(list)
    for screen in _in_turns(runs, "Play along", "Score game"):
        ours = bench.filled(1, None).copy(Path(tempfile.mkdtemp(dir=bench.folder), "profile"))
        with visit(ours) as opened:
            opened.open("Group 1")
            opened.open(screen)
            taps = []
            for name in (f"{terrain} {value}" for value in (4, 5) for terrain in TERRAINS):
                if screen == "Play along":
                    opened.phone.tap(name)
                    opened.page.wait_for_timeout(600)
                key = f"Completed: {name}" if screen == "Play along" else name
                taps.append(opened.tap(opened.centre(key))["shown"])
            seen[screen].append(median(taps))
    measure = "A tap in Play along, against a marker on the sheet"
    yield compared(measure, seen["Play along"], seen["Score game"], "ms", 1.0)


def photos(bench, runs):
    apps, seen = {count: bench.album(count) for count in (200, 0)}, defaultdict(list)
    for _ in range(runs):
        for count, app in apps.items():
            with visit(app) as opened:
                seen[count, "Start"].append(opened.start)
                taps = (opened.tap(place)["shown"] for place in _on_sheet(opened))
                seen[count, "Marker tap"].append(median(taps))
    for what in ("Start", "Marker tap"):
        measure = f"{what} with 200 photos, against none"
        yield compared(measure, seen[200, what], seen[0, what], "ms", 1.15)


def scale(bench, runs):
    sizes, times = ((5, 30), (50, 30), (1, 300)), defaultdict(lambda: defaultdict(list))
    for _ in range(runs):
        for size in sizes:
            with visit(bench.filled(*size)) as opened:
                times[size]["Start"].append(opened.start)
                for screen, control in TOUR:
                    times[size][screen].append(opened.open(control))
                opened.page.evaluate("location.hash = '/'")
                times[size]["Our year"].append(opened.open("Our year"))
    for campaigns, games in sizes[1:]:
        for screen in filter(None, times[sizes[0]]):
            measure = f"{screen}, {campaigns} × {games} games against 5 × 30"
            yield compared(
                measure, times[campaigns, games][screen], times[5, 30][screen], "ms", 1.4
            )


def endurance(bench, _runs):
    """20 taps in a second, then 1,000."""
    with visit(bench.filled(2, None)) as opened:
        places = _on_sheet(opened)
        places += [opened.centre(f"{terrain} second 5") for terrain in TERRAINS]
        seconds = opened.page.evaluate(_BURST, places) / 1000
        opened.page.wait_for_timeout(5000)
        total = int(re.search(r"\d+", opened.page.evaluate("stopwatch.total()"))[0])
        ours = _sizes_while_tapping(opened, places)
    with visit(bench.plain) as opened:
        plain = _sizes_while_tapping(opened, [opened.centre("Add one")])
    yield (
        f"Total after 20 taps in {seconds:.1f} s",
        f"{total}",
        "100",
        "",
        "none lost",
        _verdict(total == 100),
    )
    growth, plain_growth = (100 * (after / before - 1) for before, after in (ours, plain))
    figures = (f"{growth:.1f}%", f"{plain_growth:.1f}%", "", "that app's")
    yield "Memory growth over 1,000 taps", *figures, _verdict(growth <= plain_growth)


def _sizes_while_tapping(opened, places):
    before = opened.megabytes()
    for number in range(1000):
        opened.tap(places[number % len(places)], pause=0)
    return before, opened.megabytes()


# The driver waits for each of its own clicks to be handled, which would slow them down.
_BURST = """async (places) => {
    const targets = places.map(([x, y]) => document.elementFromPoint(x, y));
    const began = performance.now();
    const tap = (target, index) =>
        new Promise((done) => setTimeout(() => done(target.click()), index * 40));
    await Promise.all(targets.map(tap));
    return performance.now() - began;
}"""


def _import_times(runs, files):
    """By the files' keys. Each run has an empty data folder."""
    times = defaultdict(list)
    for run in range(runs + 1):
        for key, (file, expected) in files.items():
            words = ["import", str(file), "--data-dir", f"{file}-{run}"]
            # Playwright has this thread's event loop.
            with redirect_stdout(io.StringIO()) as said, ThreadPoolExecutor() as thread:
                began = time.perf_counter()
                thread.submit(cli.main, words).result()
                times[key].append(1000 * (time.perf_counter() - began))
            assert expected in said.getvalue().replace(",", ""), said.getvalue()[:500]
    # The first run pays for Python's imports.
    return {key: taken[1:] for key, taken in times.items()}


def importing(bench, runs):
    files = {}
    for games in (500, 5000):
        (file := bench.folder / f"{games}.csv").write_text(_spreadsheet(games), "utf-8")
        files[games] = file, f"{games} games added"
    times = _import_times(runs, files)
    yield compared("Importing 5,000 games, against 500", times[5000], times[500], "ms", 12)


def groups(bench, runs):
    files = {}
    for size in (1000, 4000):
        crews = [campaign(113, name=f"Group {number}") for number in range(size)]
        (file := bench.folder / f"groups-{size}.sqlite").write_bytes(database_of(*crews))
        files["backup", size] = file, f"Group {size - 1} (1 game): added"
    for size, many in ((5000, 5000), (20_000, 20_000), (20_000, 1)):
        rows = (
            f"Group {n % many},{date(2012, 1, 1) + timedelta(n)},{100 + n % 90}"
            for n in range(size)
        )
        (file := bench.folder / f"groups-{size}-{many}.csv").write_text(
            "\n".join(("group,date,total", *rows))
        )
        files["sheet", many] = file, f"Group {many - 1} (new group)"
    times = _import_times(runs, files)
    for measure, ours, theirs, limit in (
        ("Restoring 4,000 groups, against 1,000", ("backup", 4000), ("backup", 1000), 4.8),
        (
            "Importing 20,000 one-game groups, against 5,000",
            ("sheet", 20_000),
            ("sheet", 5000),
            4.8,
        ),
        ("… against 20,000 games in one group", ("sheet", 20_000), ("sheet", 1), None),
    ):
        yield compared(measure, times[ours], times[theirs], "ms", limit)


def _spreadsheet(games):
    rows = ["date,players,forest,grain,village,rail,river,longest_rail,longest_river"]
    for number in range(games):
        day = date(2012, 1, 1) + timedelta(days=number)
        rows.append(f"{day},Ana;Ben,4+5+6,5+6,4+6,5,4+5,{number % 17},{number % 13}")
    return "\n".join(rows)


_HEADLINES = (first_visit, start, engines, screens, tap, play_along, endurance)
_OTHERS = (patches, flet_patches, photos, scale, importing, groups)
MEASURES = {each.__name__: each for each in (*_HEADLINES, *_OTHERS)}
