"""Nothing that was typed for a group, or waits in it, goes without a word."""

import pytest

from tests.examples import campaign


async def arrow(screen):
    await screen.tap("Back")


async def system_back(screen):
    await screen.system_back()


@pytest.mark.parametrize("back", [arrow, system_back])
async def test_back_asks_about_a_typed_name_and_can_save_it(start, back):
    screen = await start(crew := campaign(113), at="edit")
    await screen.type("Group name", "Owls")
    await back(screen)
    screen.sees("Save what you entered?")
    await system_back(screen)
    assert screen.field("Group name").value == "Owls"
    await back(screen)
    await screen.tap("Save")
    assert screen.progress().campaign.name == "Owls"
    assert screen.shell.navigation.path == f"/group/{crew.id}"


@pytest.mark.parametrize("back", [arrow, system_back])
async def test_back_asks_about_a_new_group_and_can_discard_it(start, back):
    screen = await start(at="/new")
    await screen.type("Players (optional)", "Mia")
    await back(screen)
    await screen.tap("Discard")
    assert (screen.shell.navigation.path, screen.app.book.groups()) == ("/", [])


@pytest.mark.parametrize("back", [arrow, system_back])
@pytest.mark.parametrize("field", ["Group name", "Players (optional)"])
async def test_back_asks_about_the_group_of_a_first_evening(start, back, field):
    screen = await start(at="/start?edition=sakura")
    await screen.tap("Skip")
    await screen.type(field, "Mia")
    await back(screen)
    screen.sees("Save what you entered?")
    await system_back(screen)
    assert screen.field(field).value == "Mia"
    await screen.tap("Previous")
    await back(screen)
    await screen.tap("Create")
    created = screen.progress().campaign
    assert ("Mia" in (created.name, *created.players), created.edition_key) == (True, "sakura")


async def test_a_first_evening_is_left_for_where_it_was_opened(start):
    screen = await start(at="/rules")
    await screen.tap("Never played? Start here", "Skip", "Back")
    assert screen.shell.navigation.path == "/rules"
    await screen.tap("Never played? Start here", "Skip")
    await screen.type("Group name", "Owls")
    await screen.tap("Back", "Discard")
    assert (screen.shell.navigation.path, screen.app.book.groups()) == ("/rules", [])


async def test_back_leaves_an_unchanged_form_at_once(start):
    screen = await start(crew := campaign(113), at="edit")
    await screen.type("Group name", "Owls")
    await screen.type("Group name", "Crew")
    await screen.tap("Back")
    assert screen.shell.navigation.path == f"/group/{crew.id}"


async def test_deleting_a_group_names_the_game_that_was_taken_back(start):
    screen = await start(crew := campaign(), at="score")
    await screen.enter_total(113)
    await screen.tap("Save", "Undo")
    await screen.go(f"/group/{crew.id}")
    await screen.tap("More", "Delete group")
    screen.sees("The waiting sheet with 113 points will be deleted too.")
    assert "no games yet" not in screen.text


async def test_deleting_a_group_names_a_half_copied_paper_sheet(start):
    screen = await start(campaign(), at="paper")
    await screen.tap("Games so far: one more", "Back", "More", "Delete group")
    screen.sees("What you copied from paper so far will be deleted too.")


async def test_a_redraw_between_a_key_and_its_event_loses_no_letter(start):
    screen = await start(campaign(113), at="edit")
    screen.session.apply_patch(screen.field("Group name")._i, {"value": "Owls"})
    screen.shell.app.announce()
    await screen.settle()
    await screen.send(screen.field("Group name"), "change", "Owls")
    await screen.tap("Save")
    assert screen.progress().campaign.name == "Owls"
