from tests.browser.offline.games import database_of, stored
from tests.browser.offline.installation import DATABASE
from tests.browser.phone import LATE_SAKURA_GAME, SAKURA_GAME
from tests.sakura_examples import late_campaign


def test_both_reference_games_are_played_and_kept_with_no_server(installed):
    installed.store_files({DATABASE: database_of(late_campaign())})
    phone = installed.start()
    phone.tap("New group", "Sakura")
    phone.type("Group name", "Hanami")
    phone.tap("Create", "Score game 1")
    phone.taps = 0
    phone.tap(*SAKURA_GAME, "Save")
    assert phone.taps <= 22
    phone.sees("117", "Rickshaw Driver", "2 checkmarks", "Open Box 1")

    phone.tap("Done", "Back", "Crew", "Score game 10", *LATE_SAKURA_GAME, "Save")
    phone.sees("295", "Seaweed Farmer", "11 checkmarks")
    phone.tap("His tile is fully surrounded")
    for left in (13, 3):
        phone.tap("Pay 10 blossoms for a further checkmark")
        phone.sees(f"{left} left")
    phone.sees("14 checkmarks")
    installed.kill()

    installed.start().sees("Hanami", "14 checkmarks to place")
    assert stored(installed, "SELECT edition FROM campaigns") == ["sakura"] * 2
