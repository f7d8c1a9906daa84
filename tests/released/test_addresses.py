"""A bookmark made with a release leads where it did."""

from datetime import date

import pytest

from tests.examples import campaign, game


async def test_every_route_opens_a_screen(release, start):
    crew = campaign(113, 146)
    screen = await start(crew, at="no-such-screen")
    screen.sees("Nothing here")
    routes = [line.split()[1] for line in release.lines("interface") if line.startswith("route ")]
    assert routes
    for route in routes:
        await screen.go(route.replace("GROUP", crew.id).replace("GAME", crew.games[-1].id))
        assert "Nothing here" not in screen.text, route


async def test_archived_lists_the_archived_groups(start):
    screen = await start(campaign(name="Playing"), campaign(name="Resting", archived=True))
    await screen.go("/?archived=1")
    screen.sees("Resting")
    assert "Playing" not in screen.text


@pytest.mark.parametrize("history", ["/history", "/group/{}/history"])
@pytest.mark.parametrize(
    ("query", "totals"),
    [
        ("player=Zo%C3%A9", [147]),
        ("from=2026-03-14", [147, 171]),
        ("to=2026-03-14", [113, 147]),
    ],
)
async def test_player_from_and_to_filter_the_history(start, history, query, totals):
    crew = campaign(
        game(113, played_on=date(2026, 3, 7), players=("Mia",)),
        game(147, played_on=date(2026, 3, 14), players=("Mia", "Zoé")),
        game(171, played_on=date(2026, 3, 21), players=("Mia",)),
    )
    screen = await start(crew)
    await screen.go(f"{history.format(crew.id)}?{query}")
    tiles = "\n".join(label for label in screen.labels() if "Mia" in label)
    assert [total for total in (113, 147, 171) if str(total) in tiles] == totals


async def test_page_counts_from_zero(start):
    screen = await start(*(campaign(name=f"Group {number}") for number in range(21)))
    await screen.go("/?page=1")
    assert any(text.startswith("2 of ") for text in screen.texts())


@pytest.mark.parametrize("address", ["/history", "/group/{}/history"])
async def test_a_page_of_the_history_begins_ten_games_further_down(start, address):
    crew = campaign(*[100] * 60)
    screen = await start(crew)
    await screen.go(f"{address.format(crew.id)}?page=4")
    assert set(range(11, 21)) <= set(screen.games())
    assert 60 not in screen.games()


async def test_step_counts_from_zero(start):
    screen = await start(campaign(), at="paper?step=2")
    screen.sees("step 3 of", "Achievements")
