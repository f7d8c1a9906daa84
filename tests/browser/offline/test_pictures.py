"""Photos that are shown and pictures that are shared stay in the page."""

import io

import pytest
from PIL import Image

from tests.browser.offline.games import database_of
from tests.browser.offline.installation import DATABASE
from tests.examples import campaign, game
from tests.fixtures.pictures import photo

# The length of the longest message that Flet's client sends or gets. Ours begin with a 1.
NOTE_MESSAGES = """
window.longest = 0;
const note = (bytes) => {
    if (bytes instanceof Uint8Array && bytes[0] === 0) longest = Math.max(longest, bytes.length);
};
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => data.messages?.forEach(note));
    }
    postMessage(message, ...rest) {
        note(message);
        super.postMessage(message, ...rest);
    }
};
"""
# Goes back as soon as Python has asked Flutter for the picture.
BACK_WHILE_CAPTURING = """
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            const words = (data.messages ?? []).map((bytes) => new TextDecoder().decode(bytes));
            if (window.hasGoneBack || !/capture.{1,9}pixel_ratio/s.test(words.join())) return;
            window.hasGoneBack = true;
            history.back();
        });
    }
};
"""


@pytest.fixture
def sharing(installed):
    """Starts the app at the Share screen of a game with a large photo."""
    taken = photo(size=(800, 600))
    crew = campaign(game(113, photo=taken.name))
    installed.store_files(
        {
            DATABASE: database_of(crew),
            f"photos/{taken.name}.jpg": taken.picture,
            f"photos/{taken.name}.small.jpg": taken.thumbnail,
        }
    )

    def start(script):
        phone = installed.launch()
        phone.page.add_init_script(script)
        route = f"/group/{crew.id}/game/{crew.games[0].id}/share"
        return phone.open(f"{installed.host.address}#{route}")

    return start


def shared_picture(phone):
    with phone.page.expect_download() as download:
        phone.tap("Share the picture")
    return download.value.path().read_bytes()


@pytest.mark.exhaustive
def test_no_picture_passes_through_flets_client(sharing):
    phone = sharing(NOTE_MESSAGES)
    phone.tap("With our photo")
    phone.rest()
    picture = shared_picture(phone)
    assert (Image.open(io.BytesIO(picture)).width, len(picture) > 1_000_000) == (1080, True)
    assert 0 < phone.page.evaluate("longest") < 100_000


def test_the_app_goes_on_after_back_while_the_picture_is_made(sharing):
    phone, downloads = sharing(BACK_WHILE_CAPTURING), []
    phone.page.on("download", lambda download: downloads.append(download))
    phone.tap("Share the picture")
    phone.page.get_by_role("heading", name="Game 1").first.wait_for()
    phone.tap("Share")
    assert shared_picture(phone).startswith(b"\x89PNG")
    assert len(downloads) == 1
