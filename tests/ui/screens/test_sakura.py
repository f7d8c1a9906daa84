"""A Sakura campaign, through the screens."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest

from companion.exchange import bgstats_link
from companion.logbook import demo
from companion.rules.editions.sakura import SAKURA
from companion.ui import routes
from tests import examples
from tests.browser.phone import LATE_SAKURA_GAME, SAKURA_GAME, SAVE_AS_IT_IS
from tests.fixtures.campaigns import FIXTURES
from tests.sakura_examples import campaign, first_game, from_paper, game, late_campaign, late_game
from tests.ui.test_spoilers import everything_shown


async def test_a_new_user_is_warned_once_and_told_the_first_result(start):
    screen = await start()
    await screen.tap("New group")
    assert "players’ notes" not in screen.text
    await screen.tap("Sakura")
    screen.sees("players’ notes, which disagree in four places")
    await screen.type("Group name", "Hanami")
    await screen.tap("Create")
    assert "players’ notes" not in screen.text
    await screen.tap("Score game 1", *SAKURA_GAME, "Save")
    screen.sees("117", "Rickshaw Driver", "2 checkmarks", "Open Box 1")
    assert not re.search("lossom|Calligrapher|only once", screen.text)
    assert screen.progress().campaign.games[0].entries == first_game().entries


async def test_the_late_game_and_each_step_after_it_can_be_undone(start):
    screen = await start(late_campaign(), at="score")
    await screen.tap(*LATE_SAKURA_GAME, "Save")
    saved = screen.progress()
    assert saved.campaign.games[-1].entries == late_game().entries
    screen.sees("295", "Seaweed Farmer", "11 checkmarks")
    await screen.tap("Later", "Game 10")
    screen.sees("23 left")
    await screen.tap("Pay 3 blossoms for Merchant", "Later", "His tile is fully surrounded")
    await screen.tap(*["Pay 10 blossoms for a further checkmark"] * 2)
    screen.sees("Merchant, Paid for with blossoms", "14 checkmarks", "0 left")
    await screen.tap("Undo: A further checkmark", "Undo: Merchant", "His tile is fully surrounded")
    assert (screen.progress().kit, screen.progress().earned) == (saved.kit, saved.earned)
    screen.sees("23 left")


async def test_a_single_use_card_is_played_and_made_ready_a_game_later(start):
    group = from_paper("drinks", first_collector="pilgrim")
    screen = await start(group, at="score")
    await screen.enter_total(120)
    await screen.tap("Save", "Answer 1 question", "Yes", "Spend blossoms")
    await screen.tap("How many did you collect?", "9", "OK")
    assert "ready again" not in screen.text
    await screen.tap("Later", "Score game 11")
    screen.sees("Spend blossoms", "You can spend these blossoms until you save the next game.")
    await screen.enter_total(120)
    await screen.tap("Save", "Spend blossoms", "How many did you collect?", "6", "OK")
    assert "Did you play" not in screen.text
    await screen.tap("Pay 5 blossoms to make Drinks ready again", "Pay 5 blossoms")
    screen.sees("1 blossom left to spend")
    assert screen.progress().used_cards == set()


async def test_an_edit_that_lowers_the_blossoms_names_what_would_be_lost(start):
    group = late_campaign(late_game())
    screen = await start(group, at=f"game/{group.games[-1].id}")
    await screen.tap("Pay 7 blossoms for Gourmet")
    await screen.go(f"/group/{group.id}/game/{group.games[-1].id}/edit")
    await screen.tap("Cherry blossoms", "5", "Close", "Save")
    screen.sees("Gourmet")
    await screen.tap("Save and take them back")
    assert "gourmet" not in screen.progress().kit.achievements
    assert screen.progress().campaign.games[-1].wrap_up.spent == ()


async def test_the_map_remembers_a_destination_on_each_track(start):
    screen = await start(campaign(440), at="score")
    await screen.tap("Place 10 checkmarks", "Later", "Back", "Map", "Temples", "Place 10")
    await screen.tap("Open Box 3", "Look inside", "Got it")
    await screen.tap("Sumo wrestler")
    screen.sees("27 blossoms away")
    await screen.tap("Head there", "Campaign", "Choose your first collector", "Gourmet")
    await screen.tap("Choose: Gourmet", "Later", "Score game 2")
    await screen.tap("Cherry blossoms", "20", "Close", *SAVE_AS_IT_IS)
    await screen.tap("Take Gourmet", "Spend blossoms")
    screen.sees("Pay 20 blossoms towards Sumo wrestler, then 7 to go")
    assert screen.progress().campaign.destination == "temples"


async def test_free_boxes_can_be_switched_later(start):
    screen = await start(campaign(100), at="edit")
    assert screen.progress().kit.boxes == set()
    await screen.tap("Boxes cost no checkmark")
    assert screen.progress().kit.boxes == {1}


async def test_a_paper_campaign_has_both_tracks_and_its_used_cards(start):
    screen = await start(campaign(), at="paper")
    await screen.tap(*["Games so far: one more"] * 6, "Next", "Drinks", "Temples", "Next")
    await screen.tap("Pilgrim", "Drinks", "Next", "Finish")
    progress = screen.progress()
    assert (len(progress.checked), len(progress.blossom_spaces)) == (20, 38)
    assert progress.used_cards == {"drinks"}
    assert {"drinks", "temples", "pilgrim"} <= progress.kit.achievements


async def test_a_quick_game_keeps_a_sheet_for_each_edition(start):
    screen = await start(campaign(), examples.campaign(name="Base"))
    await screen.go("/quick")
    await screen.tap("Forest 5", "Sakura", "Cherry 6")
    screen.sees("Total 6, Porter")
    await screen.tap("Dorfromantik")
    screen.sees("Total 5,")


async def test_scores_of_two_editions_are_never_set_side_by_side(start):
    today = date(2026, 11, 1)
    base = examples.campaign(examples.game(100, played_on=today), 120, name="Base")
    screen = await start(base, campaign(game(300, played_on=today), 200), at="stats")
    assert "Base" not in screen.text
    await screen.go("/year")
    screen.sees("Best Sakura game, Crew · 1 Nov, 300", "game, Base · 1 Nov, 100")


async def test_a_base_game_player_sees_nothing_of_it(start):
    screen = await start(group := examples.campaign(examples.reference_game()))
    addresses = [f"/group/{group.id}/{name}" for name in routes.GROUP_SCREENS]
    for address in (*addresses, "/", "/history", "/settings"):
        await screen.go(address)
        assert not re.search("(?i)sakura|blossom|cherry", screen.text), address


@pytest.mark.slow
@pytest.mark.parametrize("games", [(), (first_game(),)], ids=["new", "box 1"])
async def test_no_screen_spoils_a_closed_box(start, games):
    secrets = r"closed at both|Collects|shrines|temple board|\d+ points? from|closed \w+ zones"
    secrets += r"|Opens Box|meet (?:Master|Bathing)|otal of \d|three-way|he looks|to use once"
    secrets += "" if games else r"|\d wraparound|6 objective tiles|as many tiles (?:touch|around)"
    veterans = demo.played("Veterans", (), None, date(2026, 1, 1), 4, SAKURA)
    screen = await start(veterans, crew := campaign(*games))
    names = (*routes.GROUP_SCREENS, *(f"paper?step={step}" for step in (2, 3, 1)))
    for address in (*(f"/group/{crew.id}/{name}".rstrip("/") for name in names), "/history"):
        assert not re.findall(secrets, await everything_shown(screen, address)), address
    told = await everything_shown(screen, f"/group/{veterans.id}/achievements")
    assert len(set(re.findall(secrets, told))) > 3


async def play_a_fine_game(screen):
    await screen.tap("All markers", "Count the rest")
    while "Save" not in screen.labels():
        labels = screen.labels()
        if "A larger number" in labels and "Not closed" in labels:
            await screen.tap("A larger number", "3", "2", "OK")
        else:
            await screen.tap(max(filter(str.isdigit, labels), key=int))
    await screen.tap("Save")


@pytest.mark.slow
async def test_a_whole_campaign_is_played_to_its_keepsake(start):
    screen = await start(replace(campaign(), players=("Kenji",)))
    for number in range(1, 21):
        await screen.tap(f"Score game {number}")
        await play_a_fine_game(screen)
        await screen.follow("Yes", r"Pay \d+ blossoms? (for|towards) [A-Z]", "Spend no")
        if screen.progress().is_finished:
            break
    kit = screen.progress().kit
    assert (len(kit.boxes), len(kit.achievements)) == (6, 41)
    await screen.tap("Everything is unlocked")
    screen.sees(f"Games needed, {len(screen.progress().outcomes)}")


async def test_the_import_preview_reads_a_play_logs_sakura_games(start):
    log = json.loads((FIXTURES / "bgstats.json").read_text("utf-8"))
    log["plays"] = [log["plays"][0], {**log["plays"][1], "gameRefId": 8}]
    screen = await start()
    await screen.pick_file("BGStatsExport.json", json.dumps(log).encode())
    screen.sees("The file also has 1 game of “Dorfromantik: Sakura”.")
    await screen.tap("Import it too", "Import 2 games")
    group = next(one for one in screen.app.book.groups() if one.edition_key == SAKURA.key)
    progress = screen.app.book.progress_of(group)
    assert (progress.edition, [one.total for one in progress.outcomes]) == (SAKURA, [108])
    link = bgstats_link.play_link(progress.campaign, progress.campaign.games[0], date(2026, 11, 3))
    assert "424774" in link


async def test_two_sakura_groups_swap_their_pieces_and_leave_the_base_game_alone(start):
    base, late, new = examples.campaign(400, name="Base"), late_campaign(), campaign(name="New")
    screen = await start(base, new, late, at="table")
    await screen.tap("All in place")
    await screen.go(f"/group/{new.id}/table")
    screen.sees("Put back", "Box 4")
    await screen.go(f"/group/{base.id}/table")
    assert "Put back" not in screen.text
