"""What the screens' tests count as seen."""

import pytest

from tests.examples import campaign


async def test_neither_part_of_a_word_nor_a_text_behind_a_panel_is_seen(start):
    screen = await start(campaign(113))
    screen.sees("113", "Score game 2")
    for part in ("11", "13", "core game 2"):
        with pytest.raises(AssertionError, match="is not among"):
            screen.sees(part)
    await screen.tap("More")
    screen.sees("Delete group")
    with pytest.raises(AssertionError, match="is not among"):
        screen.sees("Score game 2")
