"""A walk past every screen and panel, in any language."""

import asyncio
import gettext
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from companion import bundled
from companion.exchange import campaign_link
from companion.hosts.server import home_network
from companion.logbook import evening
from companion.logbook.demo import played
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.shared_box import swapping
from companion.rules.editions import base
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import Campaign, new_id
from companion.ui import routes
from tests import examples, sakura_examples

LONG_NAME = "Donaudampfschifffahrtsgesellschaft Müller-Lüdenscheidt und ihre Freunde vom Dorf"
# A browser that can scan, and whose camera waits for permission.
CAN_SCAN = """
window.BarcodeDetector = class { static getSupportedFormats = async () => ["qr_code"] };
navigator.mediaDevices.getUserMedia = () => new Promise(() => {});"""


def fill(data_dir, middle_name=LONG_NAME):
    """Stores a new, a middle, a finished and a Sakura campaign and some more, and returns them."""
    today = date.today()
    finished = played("The Old Hands", ("Greta", "Hugo"), None, today, seed=3, edition=BASE)
    sakura = played("Hanami", ("Kenji",), 12, today, seed=4, edition=SAKURA)
    campaigns = (
        Campaign(new_id(), "Neue 村 🌲", edition_key=BASE.key),
        played(middle_name, ("Ana", "Ben", "Chloé"), 7, today, seed=2, edition=BASE),
        replace(finished, add_ons=frozenset(base.ADD_ONS)),
        sakura,
        *_in_the_middle_of_an_evening(),
    )

    async def store():
        book = await open_logbook(Host(data_dir))
        await book.commit(*((None, campaign) for campaign in (*campaigns[3:], *campaigns[:3])))
        for progress in (book.progress(one.id) for one in campaigns[4:6]):
            newest = progress.unlocks[-1:]
            await book.commit(settings=evening.setting_for_gains(book, progress, newest))
        await swapping.set_up(book, book.progress(finished.id))

    # Playwright keeps an event loop running in this thread.
    with ThreadPoolExecutor() as other_thread:
        other_thread.submit(asyncio.run, store()).result()
    return campaigns


def _in_the_middle_of_an_evening():
    """Returns groups that owe a box, a card, questions, blossoms, and the first collector."""
    box = examples.campaign(400, 200, name="Box")
    card = examples.campaign(400, 400, to=["signalman"], name="Card")
    asked = sakura_examples.late_campaign(sakura_examples.late_game())
    spending = sakura_examples.from_paper("box_3", name="Blossoms")
    rich = sakura_examples.game(cherry_blossoms=[30], village=[6], village_flags=[25])
    collector = sakura_examples.from_paper("box_3", name="Collector")
    return box, card, asked, replace(spending, games=(*spending.games, rich)), collector


def stops(campaigns):
    """Each is an address, and the buttons that are then tapped one after the other."""
    new, middle, finished, sakura = (f"/group/{campaign.id}" for campaign in campaigns[:4])
    owner = {"score": finished, "keepsake": finished, "history": finished, "paper": new}
    game = f"{middle}/game/{campaigns[1].games[4].id}"
    addresses = [f"/{name}" for name in routes.APP_SCREENS]
    addresses += [f"{owner.get(name, middle)}/{name}" for name in routes.GROUP_SCREENS]
    addresses += [f"{game}/{name}" for name in routes.GAME_SCREENS]
    addresses += [f"{finished}/", f"{finished}/history?search=e&from=2020-01-01"]
    addresses += [f"{new}/paper?step={step}" for step in (1, 2, 3)]
    addresses += [f"{sakura}/{name}" for name in ("", "score", "track")]
    addresses += [f"{sakura}/game/{campaigns[3].games[-1].id}/result"]
    addresses += [
        f"{new}/table",
        f"{finished}/table",
        f"{sakura}/play",
        f"{sakura}/rules?question=pilgrim",
    ]
    addresses += ["/rules?question=fail", "/quick?boxes=1", "/scan?part=1"]
    addresses += [f"/group/{one.id}/evening" for one in campaigns[4:]]
    addresses += [f"/start?step={step}" for step in range(2, 10)]
    addresses += [f"{sakura}/rules?question={key}" for key in ("box", "draw", "objective")]
    addresses += [f"{sakura}/track?list=places", f"{middle}/track?list=paths"]
    addresses += [f"{new}/paper?step=1&list=places", f"{middle}/track?zoom=300"]
    *earlier, last = campaigns[1].games
    twin = replace(campaigns[1], games=(*earlier, replace(last, id=new_id())))
    addresses += [update := campaign_link.write(twin)[1:]]
    taps = {
        update: ("No, they are two games", "Other options"),
        "/new": ("Sakura",),
        "/quick": ("Forest flag", "A larger number", "Close", "More", "Points for one thing"),
        f"{finished}/score": (
            *("All markers", "Count the rest", "9", "Close", "Ship", "Close", "Circus", "Close"),
            *("Save", "Close", "Goals and rules"),
        ),
        f"{middle}/stats": ("Compare with another group",),
        f"{finished}/": ("See all",),
        f"/group/{campaigns[4].id}/evening": ("Look inside",),
        f"{new}/table": ("See their list",),
        f"{middle}/play": ("Red Hearts",),
        f"{middle}/": ("More", "Close", "Box {n}"),
        f"{middle}/track": ("Path from {origin} to {to}",),
        f"{finished}/history?search=e&from=2020-01-01": ("Clear the search",),
        f"{middle}/achievements": ("Heart’s Desire", "Mark by hand"),
        "/settings": (
            # A computer without a network has no address for a friend.
            *(("Give the app to a friend", "Close") if home_network.addresses() else ()),
            "Export a spreadsheet",
            "Close",
            "Paste a link",
        ),
        f"{game}/": (
            *("Note", "Close", "Compare with another game", "Close"),
            *("More", "Delete this game"),
        ),
        f"{game}/share": ("Send the campaign to another phone",),
        f"{game}/edit": ("Who played",),
    }
    return [(address, taps.get(address, ())) for address in addresses]


def walk(phone, campaigns, language="en"):
    """Yields a name each time that something new is on the screen."""
    catalog = gettext.translation(
        "companion", bundled.ASSETS / "translations", [language], fallback=True
    )
    values = {"n": 1, "origin": catalog.gettext("Shepherdess"), "to": catalog.gettext("Hill")}
    for address, taps in stops(campaigns):
        go(phone, address)
        yield address
        for name in taps:
            with redrawn(phone):
                phone.tap(catalog.gettext(name).format(**values))
            if name != "Close":
                yield f"{address} {name}"
    yield from _importing(phone, catalog.gettext)


def _importing(phone, translated):
    """Opens a spreadsheet that is too wide and too long for one screen."""
    headings = "Date,Total,Players,Minutes,Note,Sky,Snack"
    games = (f"2026-01-{day},{100 + day},Ana,50,{LONG_NAME},sun,nuts" for day in range(10, 22))
    data = "\n".join((headings, *games)).encode()
    go(phone, "/import")
    with phone.page.expect_file_chooser() as dialog:
        phone.tap(translated("Restore a backup or import games"))
    dialog.value.set_files({"name": "Wide.csv", "mimeType": "text/csv", "buffer": data})
    phone.control("Date").wait_for()
    phone.settle()
    yield "a wide table"
    first_row = translated("Row {row}").format(row=2)
    taps = (first_row, "Date", translated("Something else"), translated("Close"))
    for name in (*taps, translated("Next columns")):
        with redrawn(phone):
            phone.tap(name)
        yield f"a wide table {name}"


def set_text_size(phone, pixels):
    """Stands in for the phone's setting, from the next page load on. The usual size is 16."""
    device = phone.page.context.new_cdp_session(phone.page)
    device.send("Page.enable")
    device.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def go(phone, address):
    if address != "/" or not phone.page.url.endswith("/"):
        with redrawn(phone):
            phone.page.evaluate("route => { location.hash = route }", address)


@contextmanager
def redrawn(phone):
    """Waits until the screen's texts have changed and come to rest."""
    read = "document.querySelector('flt-semantics-host').textContent"
    before = phone.page.evaluate(read)
    yield
    phone.page.wait_for_function(f"before => {read} !== before", arg=before)
    phone.settle()
