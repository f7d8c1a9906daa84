import pytest

from tests.browser.offline.games import stored
from tests.browser.phone import SAKURA_GAME


@pytest.mark.exhaustive
def test_the_first_reference_game_is_played_and_its_box_waits_with_no_server(installed):
    phone = installed.start()
    phone.tap("New group", "Sakura")
    phone.type("Group name", "Hanami")
    phone.tap("Create", "Score game 1")
    phone.taps = 0
    phone.tap(*SAKURA_GAME, "Save")
    assert phone.taps <= 22
    phone.sees("117", "Rickshaw Driver", "2 checkmarks", "Open Box 1")

    installed.kill()

    installed.start().tap("Hanami", "Open Box 1")
    assert stored(installed, "SELECT edition FROM campaigns") == ["sakura"]
