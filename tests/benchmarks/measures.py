"""Each measure takes the bench and the number of runs, and gives rows of the table."""

import gzip
import re
from collections import defaultdict
from statistics import median

from tests.benchmarks.bench import visit
from tests.benchmarks.command_line import groups, importing
from tests.benchmarks.crossing import crossing
from tests.benchmarks.engines import offline_starts
from tests.benchmarks.evening import evening
from tests.benchmarks.features import features
from tests.benchmarks.figures import RELEASE_NAME, against_both, compared, in_turns
from tests.benchmarks.history import history
from tests.benchmarks.patches import PATCHES
from tests.benchmarks.processor import processor_times
from tests.benchmarks.semantics import semantics
from tests.browser.engines.browsers import Firefox, WebKit
from tests.browser.offline.installation import wait_until_ready

TERRAINS = ("Forest", "Grain", "Village", "Rail", "River")
# What Python takes of opening a screen, with all patches.
PYTHONS_SHARE = 0.5
# Each screen, and the control that leads to it from the one before.
TOUR = (
    *(("Campaign", "Group 1"), ("Map", "Map"), ("History", "History"), ("Stats", "Stats")),
    *((None, "Campaign"), ("Score sheet", "Score game")),
)


def _on_sheet(opened):
    opened.open("Group 1")
    opened.open("Score game")
    return [opened.centre(f"{terrain} {value}") for value in (4, 5, 6) for terrain in TERRAINS]


def _gzipped(site, names):
    return sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in names) / 1e6


def first_visit(bench, runs):
    """The waits on the way to a new group's sheet, without typing. Also its download."""
    times, sizes = defaultdict(list), {}
    for kind in in_turns(runs, "ours", "release", "source"):
        app = bench.never_visited(kind)
        with visit(app, pause=0) as opened:
            waits = [opened.start, opened.open("New group", pause=0)]
            opened.phone.type("Group name", "Crew")
            # The release can lose one input while it installs, and refuses an empty name.
            opened.page.keyboard.type("mates", delay=30)
            waits += (opened.open(name, pause=0) for name in ("Create", "Score game"))
            times[kind].append(sum(waits))
            if kind == "ours" and not sizes:
                opened.page.evaluate("location.hash = '/'")
                wait_until_ready(opened.phone)
                sizes = {"the first screen": opened.downloaded, "ready offline": app.host.sent}
        app.host.stop()
    yield compared(f"First visit, against {RELEASE_NAME}", times["ours"], times["release"], "ms")
    yield compared("… built without Node.js, against with", times["source"], times["ours"], "ms")
    for what, names in sizes.items():
        size = _gzipped(bench.site("ours"), names)
        yield f"Download until {what}, gzipped", f"{size:.1f} MB", "", ""


def start(bench, runs):
    apps = {kind: bench.filled(5, 30, kind) for kind in ("release", "ours")}
    apps["plain"] = bench.plain
    times = defaultdict(list)
    for kind in in_turns(runs, *apps):
        with visit(apps[kind], pause=0) as opened:
            times[kind].append(opened.start)
    yield from against_both("Offline start, Chromium", times, "ms")


def engines(bench, runs):
    for engine in (WebKit(at_full_speed=True), Firefox()):
        times = offline_starts(engine, bench, runs, "release", "ours", "plain")
        yield from against_both(f"Offline start, {type(engine).__name__}", times, "ms")


def screens(bench, runs):
    times = defaultdict(list)
    for kind in in_turns(runs, "ours", "release"):
        with visit(bench.filled(5, 30, kind)) as opened:
            for screen, control in TOUR:
                times[kind, screen].append(opened.open(control))
    for screen in filter(None, dict(TOUR)):
        measure = f"{screen}, against {RELEASE_NAME}"
        yield compared(measure, times["ours", screen], times["release", screen], "ms")


def patches(bench, runs):
    """What each patch on the start buys."""
    times = defaultdict(list)
    for kind in in_turns(runs, "ours", *PATCHES):
        with visit(bench.filled(5, 30, kind)) as opened:
            times[kind].append(opened.start)
    for patch in PATCHES:
        yield compared(f"Start without {patch}", times[patch], times["ours"], "ms")


def flet_patches(bench, runs):
    """Python's CPU time for six screens without each patch, and what that patch buys."""
    ours, without = processor_times(bench.folder, runs)
    for patch, times in without.items():
        row = compared(f"Python for six screens, without {patch}", times, ours, "ms")
        share = median(map(_share_bought, ours, times))
        yield *row[:-1], f"{row[-1]}, or {share:.0%} of an opening"


def _share_bought(ours, without):
    """Flutter's part of opening a screen is the same with and without a patch."""
    return (without - ours) / (without + ours * (1 - PYTHONS_SHARE) / PYTHONS_SHARE)


def _steps(opened):
    """Through the flags. Each key is far enough from the last to be no double tap."""
    opened.phone.tap("Count the rest")
    opened.page.wait_for_timeout(1000)
    for key in ("9", "12", "7", "11", "8"):
        yield opened.tap(opened.centre(key), 500)


def tap(bench, runs):
    """Also the tab's memory after those taps."""
    taps, steps, memory = (defaultdict(list) for _ in range(3))
    for kind in in_turns(runs, "release", "ours", "plain"):
        is_plain = kind == "plain"
        with visit(bench.plain if is_plain else bench.unlocked(kind)) as opened:
            places = [opened.centre("Add one")] * 15 if is_plain else _on_sheet(opened)
            taps[kind].append(median(opened.tap(place) for place in places))
            memory[kind].append(opened.megabytes())
            steps[kind].append(taps[kind][-1] if is_plain else median(_steps(opened)))
    yield from against_both("Marker tap", taps, "ms")
    yield from against_both("A step of the counting", steps, "ms")
    yield from against_both("Tab memory", memory, "MB")


def play_along(bench, runs):
    """Draws a marker and completes it, in turns."""
    seen = defaultdict(list)
    for screen in in_turns(runs, "Play along", "Score game"):
        with visit(bench.unlocked()) as opened:
            opened.open("Group 1")
            if screen == "Play along":
                opened.open("Start game")
                opened.phone.tap("All in place")
                opened.phone.sees("Score at the end")
            opened.open(screen)
            taps = []
            for name in (f"{terrain} {value}" for value in (4, 5) for terrain in TERRAINS):
                if screen == "Play along":
                    opened.phone.tap(name)
                    opened.page.wait_for_timeout(600)
                key = f"Completed: {name}" if screen == "Play along" else name
                taps.append(opened.tap(opened.centre(key)))
            seen[screen].append(median(taps))
    measure = "A tap in Play along, against a marker on the sheet"
    yield compared(measure, seen["Play along"], seen["Score game"], "ms")


def photos(bench, runs):
    apps, seen = {count: bench.album(count) for count in (200, 0)}, defaultdict(list)
    for _ in range(runs):
        for count, app in apps.items():
            with visit(app) as opened:
                seen[count, "Start"].append(opened.start)
                taps = (opened.tap(place) for place in _on_sheet(opened))
                seen[count, "Marker tap"].append(median(taps))
    for what in ("Start", "Marker tap"):
        measure = f"{what} with 200 photos, against none"
        yield compared(measure, seen[200, what], seen[0, what], "ms")


def scale(bench, runs):
    sizes, times = ((5, 30), (50, 30), (1, 300)), defaultdict(lambda: defaultdict(list))
    for _ in range(runs):
        for size in sizes:
            with visit(bench.filled(*size)) as opened:
                times[size]["Start"].append(opened.start)
                for screen, control in TOUR:
                    times[size][screen].append(opened.open(control))
                for screen in ("Our year", "All games") if size[0] > 1 else ("Our year",):
                    opened.page.evaluate("location.hash = '/'")
                    opened.scroll_to_the_end()
                    times[size][screen].append(opened.open(screen))
    for campaigns, games in sizes[1:]:
        for screen in filter(None, times[campaigns, games]):
            measure = f"{screen}, {campaigns} × {games} games against 5 × 30"
            yield compared(measure, times[campaigns, games][screen], times[5, 30][screen], "ms")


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
    yield f"Total after 20 taps in {seconds:.1f} s, against their sum", f"{total}", "100", ""
    growth = (f"{after / before - 1:.1%}" for before, after in (ours, plain))
    yield "Memory growth over 1,000 taps, against the one-button app", *growth, ""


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


_HEADLINES = (first_visit, start, engines, screens, tap, evening, features, play_along, endurance)
_OTHERS = (patches, flet_patches, semantics, photos, scale, history, importing, groups, crossing)
MEASURES = {each.__name__: each for each in (*_HEADLINES, *_OTHERS)}
