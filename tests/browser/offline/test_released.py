import pytest

from tests.browser.offline.installation import latest_copies, wait_until
from tests.browser.phone import SAVE_AS_IT_IS
from tests.released.frozen import RELEASES
from tests.released.sample_profile import GROUP


@pytest.mark.parametrize(
    "frozen",
    # Version 1.1 used the browser's storage as 1.2 did.
    [pytest.param(r, marks=[pytest.mark.exhaustive] * (str(r) == "1.1.0")) for r in RELEASES],
    ids=str,
)
def test_a_profile_left_by_a_release_opens_with_its_game_and_draft(installed, frozen):
    files = frozen.files("browser")
    installed.store_files(files)
    phone = installed.start()
    phone.tap(GROUP)
    phone.sees("113")
    phone.tap("Score game 2")
    phone.sees("Total 5,")
    phone.tap("Forest 4", *SAVE_AS_IT_IS)
    phone.sees("Vagabond")
    # A saved game replaces the one latest copy, and every other file stays.
    wait_until(phone.page, lambda: latest_copies(installed.stored_files()) - set(files))
    stored = set(installed.stored_files())
    assert set(files) - stored - {".pages"} == latest_copies(files)
    assert len(latest_copies(stored)) == 1
    installed.kill()

    phone = installed.start()
    phone.tap(GROUP)
    phone.sees("113", "Score game 3")
