import pytest

from companion.rules.editions import base
from tests.examples import campaign, game
from tests.ui.screen import Screen


@pytest.mark.slow
@pytest.mark.exhaustive
async def test_a_whole_campaign_is_played_to_the_last_unlock(start):
    screen = await start()
    await screen.create_group("Crew", "Ana, Ben")
    number = 0
    while not screen.progress().is_finished:
        number += 1
        assert number < 20
        await screen.tap(f"Score game {number}", "All markers", "Count the rest")
        while "Save" not in (labels := screen.labels()):
            await screen.tap(next(key for key in ("23", "6", "3", "Yes", "None") if key in labels))
        await screen.tap("Save")
        await screen.follow("Yes")
    screen.sees("26 of 26 unlocked", "Challenges")
    assert screen.progress().kit.boxes == set(base.BOXES)
    assert screen.progress().kit.hearts == 4
    await screen.tap("Everything is unlocked")
    screen.sees(f"Games needed, {number}", "First game, 3 Nov 2026", "Chart of scores")
    await screen.tap("Play on", "Everything is unlocked", "Start again")
    screen.sees("Crew (2)", "Ana, Ben", "Score game 1")


async def test_checkmarks_are_placed_in_part_one_by_one_and_undone(start):
    screen = await start(campaign(400))
    await screen.tap("Map", "Deer")
    screen.sees("10 checkmarks away · 2 still to earn")
    await screen.tap("Place 8")
    screen.sees("Take from Box 3", "1 card, Circus", "You reached the Circus hexagon")
    await screen.tap("Got it", "Path from Box 2 to Circus", "Circle 3")
    screen.sees("6 checkmarks to place")
    assert "Circle 4" not in screen.labels()
    await screen.tap("Circle 3", "Close", "Undo", "Undo")
    assert (screen.progress().to_place, len(screen.progress().checked)) == (0, 15)
    await screen.tap("Undo")
    assert screen.progress().to_place == 8


async def test_goals_show_the_best_so_far_and_can_be_overruled(start):
    screen = await start(campaign(200, game(186, red_hearts=[6])), at="achievements")
    screen.sees("On the Road to Success, A total of 200, You did this once before. Do it again!")
    assert len(screen.labels()) == 1 + 26
    await screen.tap("Heart’s Desire")
    screen.sees("You met the goal with 6 points from one red heart")
    await screen.tap("Mark by hand", "Not met in game 2")
    assert 4 not in screen.progress().kit.boxes
    await screen.tap("Undo", "Hill", "Mark by hand", "We unlocked it in game 2")
    screen.sees("1 card, Hill", "Marked by hand")
    await screen.tap("Got it", "Hill", "Mark by hand", "Remove the mark of game 2")
    assert screen.progress().kit.boxes == {1, 2, 4}


async def test_a_group_is_renamed_archived_deleted_and_brought_back(start):
    screen = await start(campaign(113), at="score")
    await screen.tap("All rail", "Back", "More", "Edit group")
    await screen.type("Group name", "Family 👪")
    await screen.type("Players (optional)", "Ana; ben, Ben,")
    await screen.tap("Save")
    screen.sees("Family 👪", "1 game · best 113 · Ana, ben")
    await screen.tap("More", "Archive", "Archived groups")
    screen.sees("Family 👪, 1 game · best 113, 1 of 5 boxes open")
    await screen.tap(
        "Family 👪",
        "More",
        "Take out of the archive",
        "Family 👪",
        "More",
        "Delete group",
        "Delete",
    )
    assert screen.app.book.groups() == []
    await screen.tap("Undo", "Family 👪")
    screen.sees("A sheet is waiting with 30 points.", "Score game 2")


async def test_a_bad_name_is_explained_and_stays_in_the_field(start):
    screen = await start(campaign())
    await screen.tap("Back", "New group", "Create")
    screen.sees("Please enter a name.")
    for name, cause in (("x" * 81, "80 characters; this one has 81"), ("crew", "already a group")):
        await screen.type("Group name", name)
        await screen.tap("Create")
        screen.sees(cause)
        assert screen.field("Group name").value == name


async def test_two_phones_editing_one_group_keep_both_changes(start):
    one = await start(campaign(), at="edit")
    two = await Screen.open(one.app, one.shell.navigation.route)
    await two.type("Players (optional)", "Ana")
    await one.type("Group name", "Renamed")
    await one.tap("Save")
    await two.tap("Save")
    one.sees("Renamed", "0 games · Ana")


async def test_many_groups_are_paged(start):
    screen = await start(*(campaign(name=f"Group {n}") for n in range(8)))
    await screen.tap("Back", "Next")
    assert [name[:7] for name in screen.labels() if name.startswith("Group")] == [
        "Group 1",
        "Group 0",
    ]


async def test_an_address_that_leads_nowhere_has_a_way_back(start):
    crew = campaign()
    screen = await start(crew)
    for route in ("/nope", "/group/nope", f"/group/{crew.id}/nope", f"/group/{crew.id}/game/nope"):
        await screen.go(route)
        screen.sees("Nothing here")
    await screen.go(f"/group/{crew.id}/history?page=99&from=never")
    screen.sees("No games yet")


async def test_the_box_is_swapped_between_two_groups(start):
    ahead = campaign(400, game(400, red_hearts=[6]), game(river=30), to=["deer"], name="Ahead")
    screen = await start(campaign(100, name="Behind"), ahead)
    await screen.tap("Take out your pieces first")
    screen.sees("Deer, Card, objective tile, forest 7", "5 markers: a 4 of each colour")
    await screen.tap("All in place")
    screen.sees("Mix the markers, 31", "Lay out the red heart, 1")
    await screen.tap("Back", "Back", "Behind", "Put some pieces back first")
    screen.sees("Last used by Ahead", "Everything that came from Box 4")
    assert "Ship" not in screen.text
    await screen.tap("Back", "Back", "Ahead", "More", "Pack up")
    screen.sees("Into Box 4", "Ship", "5 landscape tiles")
    await screen.tap("All packed", "Behind", "Take out your pieces first")
    assert "Put back" not in screen.text
    screen.sees("From Box 1", "5 objective tiles")


async def test_the_rules_and_the_help_cover_what_is_unlocked(start):
    screen = await start(campaign(400, 400, to=["signalman"]), at="rules")
    screen.sees("Must edges match?", "Signalman, Railway crossings on his rail: 2 points each")
    assert "Sheep" not in screen.text
    await screen.tap("Back", "Score game 3", "Bonuses")
    screen.sees("Red Hearts, 1 point for each matching edge")
