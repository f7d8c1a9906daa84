"""What a sheet earns in its place, and which of its lines are forgotten."""

from dataclasses import replace

from companion.rules.campaign.scored_game import ScoredGame, so_far
from companion.rules.editions.base import BASE
from companion.rules.sheet.sheet import Sheet
from tests.examples import game, played

FORGOTTEN = ("forest_flags", "grain_flags", "village_flags", "longest_river")


def sheet_of(*total, **given):
    return Sheet.of(game(*total, **given), BASE)


def test_a_sheet_earns_only_as_a_game_that_counts_and_is_not_on_paper():
    progress, sheet = played(game(from_paper=True), 113), sheet_of(120)
    places = (None, *progress.outcomes)
    at_hand = [ScoredGame(progress=progress, at=at) for at in places]
    assert [(one.number, one.earns(sheet)) for one in at_hand] == [(3, True), (1, False), (2, True)]
    assert [bool(one.open_goals(sheet, progress.kit)) for one in at_hand] == [True, False, True]
    assert not at_hand[0].earns(sheet_of(120, counts=False))
    assert not ScoredGame().earns(sheet)


def test_a_new_or_inserted_game_is_asked_for_its_blank_lines():
    progress = played(game(forest=[4], longest_rail=8))
    [first] = progress.outcomes
    sheet = Sheet.of(first.game, BASE)
    for at in (None, first):
        assert ScoredGame(progress=progress, at=at).lines_left(sheet, first.kit) == FORGOTTEN


def test_a_correction_is_not_asked_for_lines_that_were_never_known():
    progress = played(game(forest=[4], longest_rail=8))
    [first] = progress.outcomes
    at_hand, sheet = (
        ScoredGame(progress=progress, at=first, corrects=True),
        Sheet.of(first.game, BASE),
    )
    assert (at_hand.owed(sheet, first.kit), at_hand.lines_left(sheet, first.kit)) == ((), ())


def test_a_game_that_had_only_a_total_is_counted_in_full():
    progress = played(113)
    [first] = progress.outcomes
    at_hand, sheet = (
        ScoredGame(progress=progress, at=first, corrects=True),
        sheet_of(longest_rail=8),
    )
    assert at_hand.lines_left(sheet, first.kit) == FORGOTTEN
    assert {cell.line for cell in at_hand.owed(sheet, first.kit)} >= {"forest", *FORGOTTEN}


def test_a_typed_total_counts_towards_a_goal():
    progress = played(113, 141, 141, 141)
    at_hand, blank = ScoredGame(progress=progress), sheet_of()
    short, enough = (replace(blank, just_total=total) for total in (199, 200))
    assert so_far("on_the_road_to_success", short, progress.kit) == (199,)
    assert [at_hand.meets("on_the_road_to_success", one) for one in (short, enough)] == [
        False,
        True,
    ]
