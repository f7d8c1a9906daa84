"""Every screen and panel, with its accessible names, for groups that have seen little."""

import re
from datetime import date

import pytest

from companion.logbook.demo import played
from companion.logbook.shared_box import swapping
from companion.rules.editions import base
from companion.rules.editions.base import BASE
from companion.ui import routes
from tests.examples import campaign, reference_game

BEYOND_BOX_1 = (
    r"Railway crossing|Sheep|steps away|and the balloon|zones with 7",
    r"Fully surrounded|on it count twice|closed off|Adds a",
    r"otal of \d|from \w+ objectives|from red hearts|3 flags|a (rail|river) of|5 landscape tiles",
    r"Opens Box 5|meet On the Road|(Forest|Grain|Village) 7|Red heart 2|two flags|from Box [2-5]:",
)
IN_BOX_1 = (
    r"Matching edges|edges of its|from one red heart|5 objective tiles|4 of each colour",
    r"second 4|Opens Box|meet Heart",
)
# The screens that copy the campaign sheet, where these names are printed.
PRINTED_ON_THE_SHEET = ("achievements", "paper")
# Not tapped, since they change the campaign.
CHANGES = re.compile("Save|Undo|Finish|All in place|All packed")


async def everything_shown(screen, route):
    """The screen's texts, and those of whatever each of its buttons opens."""
    await screen.go(route)
    assert "Nothing here" not in screen.text
    shown, labels = [screen.text], screen.labels()
    for label in labels:
        if not CHANGES.fullmatch(label) and label in screen.labels():
            await screen.tap(label)
            if screen.shell.navigation.route == route:
                shown.append(screen.text)
            if screen.shell.navigation.route != route or screen.shell.panels.current:
                await screen.go(route)
    return "\n".join(shown)


@pytest.mark.slow
@pytest.mark.parametrize("games", [(), (reference_game(),)], ids=["new", "box 1"])
async def test_no_screen_spoils_a_closed_box(start, games):
    crew = campaign(*games)
    veterans = played("Veterans", ("Greta",), None, date(2026, 1, 1), seed=3, edition=BASE)
    screen = await start(veterans, crew)
    await swapping.set_up(screen.app.book, screen.app.book.progress(veterans.id))
    secrets = "|".join(BEYOND_BOX_1 + (() if games else IN_BOX_1))
    hidden = [key for key, goal in base.GOALS.items() if not (games and goal.box == 1)]
    names = "|".join(
        key.replace("_", ".{1,3}").replace("hearts.{1,3}", "heart.s ") for key in hidden
    )
    home = f"/group/{crew.id}"
    addresses = [f"{home}/{name}".rstrip("/") for name in routes.GROUP_SCREENS]
    addresses += [f"{home}/paper?step={step}" for step in (2, 3, 1)]
    addresses += [
        f"{home}/game/{g.id}/{name}".rstrip("/") for g in games for name in routes.GAME_SCREENS
    ]
    addresses += [f"/{name}" for name in routes.APP_SCREENS if name != "settings"]
    for address in addresses:
        shown = await everything_shown(screen, address)
        assert not re.findall(secrets, shown), address
        if not any(name in address for name in PRINTED_ON_THE_SHEET):
            assert not re.findall(rf"(?i)\b(?:{names})\b", shown), address


@pytest.mark.slow
async def test_the_walk_would_find_the_secrets(start):
    veterans = played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)
    screen = await start(veterans)
    shown = "".join(
        [
            await everything_shown(screen, f"/group/{veterans.id}{name}")
            for name in ("", "/achievements")
        ]
    )
    assert all(re.search(pattern, shown) for pattern in BEYOND_BOX_1 + IN_BOX_1)
