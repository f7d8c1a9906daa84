"""Print in the offline app, whose Python gets the font from the page."""

from tests.browser.offline.games import database_of
from tests.browser.offline.installation import DATABASE
from tests.browser.printing import NOTE_PRINTS, printed, whole
from tests.examples import campaign


def test_it_prints_without_a_network(installed):
    installed.store_files({DATABASE: database_of(campaign(113, 120))})
    phone = installed.launch()
    phone.page.add_init_script(NOTE_PRINTS)
    phone.open(f"{installed.host.address}#/chronicle").tap("Print")
    assert printed(phone) == [whole(games=2, photos=0)]
