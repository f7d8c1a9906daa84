"""The pieces that a quick game switches on."""

from datetime import date

import pytest

from companion.logbook.demo import played
from companion.rules.campaign.replay import replay
from companion.rules.editions import EDITIONS
from companion.rules.editions.sakura import SAKURA
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.quick import SwitchedOn, joined


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_all_switches_give_the_sheet_of_a_finished_campaign(edition):
    finished = replay(played("Crew", (), None, date(2026, 1, 1), seed=3, edition=edition)).kit
    things = frozenset((*edition.taken_singly, *edition.track.hearts))
    kit = SwitchedOn(edition, frozenset(edition.boxes), things).kit

    def sheet_of(kit):
        return [(n, kit.cells(n), kit.markers(n)) for n in kit.lines(frozenset())], kit.pieces

    assert sheet_of(kit) == sheet_of(finished)
    assert SwitchedOn(edition, frozenset(), things).kit == Kit(edition)
    assert joined(Kit(edition), kit) == joined(kit, Kit(edition)) == kit


def test_a_piece_waits_for_its_card():
    on = SwitchedOn(SAKURA).toggle_box(4).toggle_thing("extra_gate")
    assert "extra_gate" not in on.offered_in(4) and not on.kit.pieces
    assert on.toggle_thing("gates").kit.pieces == {"extra_gate"}
