"""`python -m tests.screenshots` takes the README's picture, from a campaign's first games."""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser.phone import REFERENCE_GAME, SCREEN, Phone, Server, launch_options

PICTURE = Path(__file__).parent.parent / "docs" / "screens.png"
SCALE, GAP = 1.5, 30


def take(phone):
    """Shows only names that the campaign sheet prints, and no goal."""
    phone.create_group("Tuesday Crew")
    campaign = phone.picture()
    phone.tap("Score game 1", *REFERENCE_GAME[:11])
    sheet = phone.picture()
    phone.tap(*REFERENCE_GAME[11:15])
    counting = phone.picture()
    phone.tap(*REFERENCE_GAME[15:], "Save")
    result = phone.picture()
    for number, total in enumerate((141, 139, 164), 2):
        phone.follow()
        phone.tap(f"Score game {number}", "More", "Just the total", *str(total), "OK", "Save")
    phone.follow(until="Place 5 checkmarks")
    track = phone.picture()
    phone.tap("Later")
    phone.tap("Back", "New group", "Sakura")
    phone.type("Group name", "Blossom Club")
    phone.tap("Create", "Start game 1", "Play along")
    phone.tap("Rice 5", "Completed: Rice 5", "Road 4", "Completed: Road 4")
    phone.tap("Cherry 5", "River 6")
    return campaign, sheet, counting, result, track, phone.picture()


class Camera(Phone):
    def picture(self):
        self.page.mouse.move(0, 0)
        self.page.wait_for_timeout(2500)
        return Image.open(io.BytesIO(self.page.screenshot()))


def main():
    with tempfile.TemporaryDirectory() as data_dir, sync_playwright() as playwright:
        server = Server(data_dir)
        try:
            browser = playwright.chromium.launch(**launch_options())
            page = browser.new_page(**SCREEN, device_scale_factor=SCALE)
            shots = take(Camera(page).open(server.address))
        finally:
            server.kill()
    width, height = shots[0].size
    picture = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), "#cfd6c2")
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width - 1, height - 1), 36, fill=255)
    for n, shot in enumerate(shots):
        picture.paste(shot, (GAP + n * (width + GAP), GAP), corners)
    picture.save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
