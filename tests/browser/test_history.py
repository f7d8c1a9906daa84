"""Scrolling and typing, which only a real browser can tell."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

from playwright.sync_api import expect

from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from tests.browser import tour
from tests.examples import campaign, game


def test_a_long_history_is_scrolled_left_and_searched(serve, new_phone, tmp_path):
    days = ((n, date(2020, 1, 1) + timedelta(weeks=n)) for n in range(1, 121))
    crew = campaign(*(game(100 + n, played_on=d, note="Rain & sun " * (n % 7)) for n, d in days))

    async def store():
        await (await open_logbook(Host(tmp_path / "data"))).commit((None, crew))

    with ThreadPoolExecutor() as other_thread:
        other_thread.submit(asyncio.run, store()).result()
    phone = new_phone().open(serve().address)
    tour.go(phone, f"/group/{crew.id}/history")
    phone.page.mouse.move(200, 400)
    phone.page.mouse.wheel(0, 50_000)
    phone.control("Game 1").wait_for()
    phone.rest()
    places = {n: phone.control(f"Game {n}").bounding_box()["y"] for n in range(2, 15)}
    middle = next(n for n, y in places.items() if 200 < y < 500)
    phone.tap(f"Game {middle}", "Previous game")
    phone.sees(f"Total: {99 + middle}, against 220 in game 120")
    phone.page.go_back()
    phone.control(f"Game {middle}").wait_for()
    phone.rest()
    assert abs(phone.box_of(f"Game {middle}")["y"] - places[middle]) < 3

    phone.page.mouse.move(200, 400)
    phone.page.mouse.wheel(0, -50_000)
    phone.control("Game 120").wait_for()
    phone.rest()
    phone.type("Search", "rain & SUN 20", key_by_key=True)
    phone.sees("9 of 120 games")
    phone.reload()
    phone.sees("9 of 120 games")
    phone.tap("Clear the search")
    expect(phone.control("Game 120")).to_be_attached()
