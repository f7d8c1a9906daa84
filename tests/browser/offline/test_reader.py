import pytest

from tests.browser.keyboard import Keyboard


@pytest.mark.exhaustive
def test_a_screen_reader_that_was_used_once_is_served_from_the_first_screen(installed):
    keys = Keyboard(installed.launch()).open(installed.host.address)
    keys.hears("# Dorfromantik")
    keys.use("Quick game")
    keys.hears("# Quick game", "Total 0,")
