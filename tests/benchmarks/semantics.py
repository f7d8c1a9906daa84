"""What Flutter's accessibility tree costs a tap. Every other measure runs with it."""

from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.benchmarks.bench import AFTER_START_MS, AFTER_TAP_MS, visit
from tests.benchmarks.figures import compared, in_turns

_MARKERS = [f"{terrain} {n}" for n in (4, 5, 6) for terrain in ("Forest", "Grain", "Rail", "River")]
_KEYS = ("9", "12", "7", "11")


def semantics(bench, runs):
    """A marker and a counting step, with the tree against without."""
    address, markers, count, keys = _places(bench)
    seen = defaultdict(list)
    for has_tree in in_turns(runs, True, False):
        app = bench.unlocked()
        phone = app.launch()
        phone.page.add_init_script(path=Path(__file__).with_name("frames.js"))
        # The visits so far have left the choice of a screen reader behind.
        phone.page.add_init_script("localStorage.clear()")
        phone.page.goto(address)
        phone.page.locator("#cover[hidden]").wait_for(state="attached")
        if has_tree:
            phone.wake()
        phone.page.wait_for_timeout(AFTER_START_MS)
        assert bool(phone.page.get_by_role("heading").count()) == has_tree
        before = _processor_ms(app)
        seen["Marker tap", has_tree].append(median(_tap(phone.page, at) for at in markers))
        seen["… its CPU time", has_tree].append((_processor_ms(app) - before) / len(markers))
        _tap(phone.page, count, 1000)
        steps = [_tap(phone.page, at, 500) for at in keys]
        seen["A step of the counting", has_tree].append(median(steps))
        app.close()
    for name in ("Marker tap", "… its CPU time", "A step of the counting"):
        measure = f"{name}, with semantics against without"
        yield compared(measure, seen[name, True], seen[name, False], "ms")


def _places(bench):
    """The sheet's address, and where its controls are, which only the tree can tell."""
    with visit(bench.unlocked()) as opened:
        opened.open("Group 1")
        opened.open("Score game")
        address, markers = opened.page.url, [opened.centre(name) for name in _MARKERS]
        for place in markers:
            opened.tap(place)
        count = opened.centre("Count the rest")
        opened.open("Count the rest")
        return address, markers, count, [opened.centre(key) for key in _KEYS]


def _tap(page, place, pause=AFTER_TAP_MS):
    page.evaluate("awaitFrame()")
    page.mouse.click(*place)
    taken = page.evaluate("frameResult")
    page.wait_for_timeout(pause)
    return taken


def _processor_ms(app):
    """Of the tab's process, with Python's worker. Graphics are drawn in another."""
    return 1000 * sum(each["cpuTime"] for each in app.processes() if each["type"] == "renderer")
