"""The steps after Save: by the main button, undone, left for later, and taken up again."""

from dataclasses import replace
from datetime import date

import flet as ft
import pytest

from companion.logbook.demo import played
from companion.rules.campaign import spoilers
from companion.rules.editions.base import BASE
from companion.rules.evening import forks
from companion.ui.editions import words_of
from companion.ui.screens.evening.fork import reason_for
from companion.ui.widgets import basics
from tests import sakura_examples as sakura
from tests.examples import campaign, game, random_steps
from tests.ui.screens.test_passing_on import CREW, later, receive


async def saved(start, crew, total):
    screen = await start(crew, at="score")
    await screen.enter_total(total)
    await screen.tap("Save")
    return screen


async def test_a_plain_evening_is_save_and_done(start):
    screen = await saved(start, campaign(), 60)
    assert screen.labels() == ["Undo", "Photo", "Note", "Share", "Play again", "Done"]


async def test_the_main_button_opens_every_box_and_places_every_checkmark(start):
    screen = await saved(start, campaign(), 400)
    assert await screen.follow() == [
        *("Open Box 1", "Look inside", "Open Box 2", "Look inside", "Place 8 checkmarks"),
        *("Place 4: Warehouse", "Place 4 checkmarks", "Place 4: Circus", "Next", "Done"),
    ]
    assert screen.progress().to_place == 0
    assert screen.labels().index("Score game 2") == 4


async def test_a_box_keeps_its_contents_secret_until_it_is_tapped(start):
    screen = await saved(start, campaign(), 113)
    await screen.tap("Open Box 1")
    assert "heart" not in screen.text.lower()
    await screen.tap("Box 1")
    screen.sees("Heart’s Desire", "Lay a heart on a tile", "Photograph our card")
    assert "Leave the rest" not in screen.text


async def test_a_box_that_holds_more_says_to_leave_it_and_the_set_up_does_not_spoil_it(start):
    screen = await saved(start, sakura.campaign(130), 130)
    await screen.tap("Later", "Start game 3", "Later")
    assert "New since last time" not in screen.text
    await screen.tap("Open Box 2", "Look inside")
    screen.sees("Take from Box 2", "Leave the rest in the box.")


async def test_a_far_destination_is_paid_in_one_go_with_its_cards_in_turn(start):
    screen = await saved(start, campaign(400), 300)
    await screen.tap("Open Box 5", "Look inside", "Place 20 checkmarks")
    screen.sees("Castle, 18 checkmarks, Via Circus, Deer · Passes a red heart · 2 left over")
    await screen.tap("Castle", "Place 18: Castle")
    screen.sees("Circus", "Take from Box 3", "Leave the rest in the box.", "Photograph our card")
    names = await screen.follow()
    assert names[:4] == ["Take Deer", "Take a red heart", "Take Castle", "Place 2 checkmarks"]


async def test_each_step_is_undone_in_turn_and_then_the_game(start):
    screen = await saved(start, campaign(180), 180)
    await screen.tap("Open Box 2", "Look inside", "Place 5 checkmarks", "Circus", "Place 4: Circus")
    await screen.tap("Place 1 checkmark")
    for main, waiting in (("Place 1 checkmark", 1), ("Place 4: Warehouse", 5), ("Look inside", 5)):
        assert screen.labels().count("Undo") == 1
        await screen.tap("Undo")
        assert (screen.main, screen.progress().to_place) == (main, waiting)
    await screen.tap("Undo")
    assert screen.main == "Open Box 2"
    await screen.tap("Undo")
    screen.sees("Total 180")
    assert len(screen.progress().outcomes) == 1


async def test_undo_outlasts_a_look_at_share_and_keeps_a_note_that_was_written_since(start):
    screen = await saved(start, campaign(190), 110)
    await screen.tap("Place 3 checkmarks", "Place 3: Warehouse", "Note")
    await screen.type("Note", "Rain")
    await screen.tap("Done", "Share", "Back", "Undo")
    assert (screen.progress().to_place, screen.progress().campaign.games[-1].note) == (3, "Rain")


async def test_what_is_left_for_later_leads_campaign_also_after_a_restart(start):
    screen = await saved(start, campaign(), 400)
    await screen.tap("Open Box 1", "Look inside", "Open Box 2", "Later")
    screen = await start(at=screen.shell.navigation.route)
    labels = screen.labels()
    assert labels[labels.index("Score game 2") - 1] == "Open Box 2, Then: Place 8 checkmarks"
    await screen.tap("Open Box 2")
    await screen.follow()
    assert "Open Box" not in screen.text


async def test_start_leads_through_what_is_owed_and_on_to_the_table(start):
    screen = await saved(start, campaign(190), 110)
    await screen.tap("Later", "Start game 3", "Place 3: Warehouse")
    assert screen.shell.navigation.path.endswith("/table")


async def test_the_close_lists_all_that_is_to_be_taken_out_and_keeps_its_ticks(start):
    screen = await saved(start, campaign(180), 180)
    await screen.tap("Open Box 2", "Look inside", "Place 5 checkmarks", "Place 4: Warehouse")
    await screen.tap("Place 1 checkmark")
    await screen.tap(screen.main, "Box 2", "Share", "Back")
    screen = await start(at=screen.shell.navigation.route)
    screen.sees("180 · Engineer", "Take out for next time", "Heading for Circus")
    assert [screen.is_on(name) for name in ("Box 2", "From Box 3: Warehouse")] == [True, False]


async def test_no_answer_is_preset_and_one_can_be_changed_until_the_next_step(start):
    screen = await start(campaign(400, 190, game(red_hearts=8)), at="evening")
    assert screen.main is None and not (screen.is_on("Yes") or screen.is_on("No"))
    await screen.tap("Yes")
    assert screen.main == "Open Box 4"
    await screen.tap("No")
    assert (screen.main, screen.progress().kit.boxes) == ("Place 16 checkmarks", {1, 2})
    await screen.tap(screen.main, "Undo")
    assert screen.is_on("No")
    await screen.tap("Undo")
    assert screen.main is None and len(screen.progress().questions) == 1


async def test_blossoms_are_never_spent_by_default_and_the_collector_has_a_proposal(start):
    crew = sakura.from_paper("box_3")
    crew = replace(crew, games=(*crew.games, sakura.game(river=[6], cherry_blossoms=[3])))
    screen = await start(crew, at="evening")
    assert screen.main is None
    assert "Choose: Koi expert" in await screen.follow("Spend none")
    assert screen.progress().campaign.games[-1].wrap_up.spent == ()
    assert "Spend blossoms" not in screen.text


async def test_two_phones_stay_on_one_step(start):
    first = await saved(start, campaign(), 200)
    await first.tap("Open Box 1")
    second = await type(first).open(first.app, first.shell.navigation.route)
    await first.tap("Look inside", "Open Box 2")
    await second.settle()
    second.sees("Box 2")


async def test_undo_leaves_what_another_phone_has_won_and_is_refused_once_that_builds_on_it(start):
    first = await saved(start, campaign(180), 180)
    await first.tap("Open Box 2", "Look inside", "Place 5 checkmarks")
    second = await type(first).open(first.app, first.shell.navigation.route)
    await second.tap("Place 4: Warehouse")
    await first.settle()
    await first.tap("Undo", "Look inside", "Take Warehouse", "Place 1 checkmark")
    await first.tap(first.main)
    await second.settle()
    await second.tap("Undo")
    second.sees("That can no longer be undone", "From Box 3: Warehouse")
    assert "Undo" not in second.labels()


async def test_answers_stay_given_when_the_next_game_is_taken_back(start):
    crew = sakura.from_paper("drinks", first_collector="pilgrim")
    crew = replace(crew, games=(*crew.games, sakura.game(50, cherry_blossoms=[3])))
    screen = await start(crew, at="evening")
    await screen.follow("No", "Spend none")
    await screen.tap("Score game 11")
    await screen.enter_total(50)
    await screen.tap("Save", "Undo")
    assert "question" not in screen.text and "Spend blossoms" not in screen.text


async def test_a_low_screen_asks_four_questions_at_a_time(start):
    crew = sakura.from_paper("box_3", ticked=["master_test"], first_collector="pilgrim")
    screen = await start(replace(crew, games=(*crew.games, sakura.late_game())))
    screen.session.apply_page_patch({"height": 640})
    await screen.tap("Answer 5 questions")
    noes = [name for name in screen.labels() if name.startswith("No,")]
    assert len(noes) == 4
    await screen.tap(*noes)
    assert screen.main == "Answer 1 question"


async def test_campaign_counts_the_questions_of_every_kind_together(start):
    crew = sakura.from_paper("drinks", "calligrapher", first_collector="pilgrim")
    screen = await start(replace(crew, games=(*crew.games, sakura.late_game())))
    screen.sees("Answer 4 questions, Then: Spend blossoms")


async def test_tonight_does_not_name_a_best_that_seems_to_meet_the_goal(start):
    screen = await start(campaign(216))
    screen.sees("Score 200, to win On the Road to Success · you did it once, do it again")


@pytest.mark.parametrize("groups", [(), (campaign(),)], ids=["new", "known"])
async def test_a_quick_game_that_was_kept_comes_back_by_undo(start, groups):
    screen = await start(*groups)
    await screen.go("/quick")
    await screen.enter_total(113)
    await screen.tap("Keep in a group", "Crew" if groups else "Save")
    assert screen.labels().count("Undo") == 1
    await screen.tap("Undo")
    screen.sees("Quick game", "Total 113")
    assert [one.games for one in screen.app.book.campaigns()] == [()] * len(groups)


async def test_the_game_is_reopened_with_the_circles_that_it_paid_for(start):
    screen = await saved(start, campaign(400, to=["circus", "warehouse"]), 200)
    await screen.follow()
    screen = await start(at=f"{screen.shell.navigation.path}/evening")
    await screen.tap("Back", "Undo")
    screen.sees("Total 200", "This game’s checkmarks were taken off the map.")
    assert (len(screen.progress().checked), screen.progress().ahead) == (15, 0)


async def test_an_update_leaves_waiting_only_what_no_game_was_played_with(start):
    screen = await start(CREW)
    await receive(screen, later(*CREW.games, game(200), game(150, red_hearts=[6])))
    await screen.tap("Update")
    screen.sees("Box 4")
    await screen.tap("Look inside", "Got it")
    assert "Open Box" not in screen.text


async def test_a_feat_is_announced_on_the_score(start):
    veterans = played("Veterans", (), None, date(2026, 1, 1), seed=3, edition=BASE)
    crew = replace(veterans, games=(*veterans.games, game(longest_rail=18)))
    screen = await start(crew, at=f"game/{crew.games[-1].id}/result")
    screen.sees("Challenge done: The grand tour")


async def test_a_near_miss_has_no_star(start):
    screen = await saved(start, campaign(190), 198)
    screen.sees("New best!", "2 points short of On the Road to Success")
    stars = [image for image in screen.controls(ft.Image) if image.src == basics._drawing("star")]
    assert len(stars) == 1


async def test_no_reason_names_what_is_hidden(start):
    screen, seen = await start(), set()

    def reasons():
        for progress in (one for seed in range(4) for one in random_steps(seed, 9)):
            hidden = map(
                words_of(progress.edition).achievement, spoilers.hidden_achievements(progress.kit)
            )
            said = " ".join(
                reason_for(one, progress) for one in forks.offered(progress) if one.placed
            )
            assert [name for name in hidden if name in said] == []
            seen.add("Golden Heart" in said)

    screen.shell.drawing.in_page(reasons)
    assert seen == {False, True}
