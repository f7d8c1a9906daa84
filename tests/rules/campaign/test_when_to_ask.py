"""When taking something back must ask first."""

import pytest

from companion.rules.campaign.corrections import Correction
from companion.rules.campaign.progress import Reason, Unlock
from companion.rules.edition.rewards import Prize
from companion.rules.records.wrap_up import Spending, Use
from tests.sakura_examples import campaign

CARD = Unlock(Prize.ACHIEVEMENT, "gourmet", 2, 1, Reason.BLOSSOMS)
REFUNDED = [Spending(Use.SPACE, "first", 1), Spending(Use.SPACE, "second", 1)]


@pytest.mark.parametrize(
    ("losses", "refund_asks", "tick_asks"),
    [
        ({}, False, False),
        ({"lost_blossom_spaces": ("first",)}, False, False),
        ({"lost_blossom_spaces": ("first", "second")}, False, True),
        ({"lost_blossom_spaces": ("third",)}, True, False),
        ({"lost": (CARD,)}, False, True),
        ({"lost_spending": (Spending(Use.RECHARGE, "poet", 3),)}, False, True),
        ({"lost_circles": ("circle",)}, True, True),
    ],
)
def test_it_asks_when_more_goes_than_was_tapped(losses, refund_asks, tick_asks):
    nothing = {"lost_circles": (), "lost": ()}
    lost = Correction(**nothing | losses, recalculated=campaign(), keeping_progress=campaign())
    assert lost.goes_beyond_refund(REFUNDED) is refund_asks
    assert lost.goes_beyond_one_tick is tick_asks
