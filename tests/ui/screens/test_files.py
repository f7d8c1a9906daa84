import sqlite3
from contextlib import closing
from dataclasses import replace

from companion.logbook.host import Host
from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from tests.browser.phone import SAVE_AS_IT_IS
from tests.examples import campaign, reference_game
from tests.fixtures.campaigns import totals


def names(screen):
    return sorted(group.name for group in screen.app.book.groups())


async def test_one_campaign_is_handed_to_another_phone(start, tmp_path):
    crew = campaign(reference_game(), 400, to=["circus"])
    screen = await start(campaign(name="Private"), crew)
    await screen.tap("More", "Save a backup of this group")
    other = await start(on=Host(tmp_path / "other"))
    await other.pick_file(*screen.saved_file())
    other.sees("Crew", "2 games · will be added")
    assert names(other) == []
    await other.tap("Restore")
    assert (names(other), other.progress().campaign) == (["Crew"], crew)


async def test_the_reminder_appears_after_several_games_and_goes_with_a_backup(start):
    screen = await start(campaign(*[100] * 4))
    await screen.tap("Back")
    assert "only on this device" not in screen.text
    await screen.tap("Crew", "Score game 5", "All rail", *SAVE_AS_IT_IS, "Later", "Back")
    screen.sees("5 games exist only on this device.")
    await screen.tap("Save a backup")
    assert "only on this device" not in screen.text
    await screen.tap("Settings")
    screen.sees("Last backup: today.")


async def test_a_backup_that_differs_is_kept_beside_or_replaces_by_choice(start):
    screen = await start(campaign(100))
    await screen.tap(
        "More", "Save a backup of this group", "Score game 2", "All rail", *SAVE_AS_IT_IS
    )
    await screen.go("/settings")
    await screen.pick_file(*screen.saved_file())
    screen.sees("On this device, Crew · 2 games", "The other copy, Crew · 1 game")
    await screen.tap("Other options", "Keep both", "Restore")
    assert names(screen) == ["Crew", "Crew (2)"]
    await screen.tap("Undo", "Settings")
    await screen.pick_file(*screen.saved_file())
    await screen.tap("Other options", "Replace", "Restore")
    assert (names(screen), len(screen.progress().outcomes)) == (["Crew"], 1)


async def test_deleting_a_group_asks_first_and_says_how_to_get_it_back(start):
    screen = await start(campaign(113, 90, 141))
    await screen.tap("More", "Delete group")
    screen.sees("Delete Crew?", "its 3 games", "Settings, then Earlier versions")
    await screen.tap("Keep it")
    assert names(screen) == ["Crew"]


async def test_a_deleted_group_comes_back_and_one_that_has_moved_on_is_left(start):
    screen = await start(campaign(90, name="Attic"), campaign(113))
    await screen.tap(
        "More", "Delete group", "Delete", "Attic", "Score game 2", "All rail", *SAVE_AS_IT_IS
    )
    await screen.go("/snapshots")
    await screen.tap(next(name for name in screen.labels() if "deleted" in name))
    screen.sees("Attic, This phone’s campaign stays as it is.")
    await screen.tap("Restore")
    assert totals(screen.app.book) == {"Attic": [90, 26], "Crew": [113]}


async def test_any_campaign_of_a_backup_can_be_left_out(start, tmp_path):
    screen = await start(campaign(90, name="Attic"), campaign(113))
    await screen.tap("Back", "Settings", "Save a backup")
    other = await start(on=Host(tmp_path / "other"))
    await other.pick_file(*screen.saved_file())
    await other.tap(
        "Other options, Attic", "Leave as it is", "Other options, Crew", "Leave as it is"
    )
    assert other.main == "Done"
    await other.tap("Other options, Crew", "Add", "Restore")
    assert names(other) == ["Crew"]


async def test_an_import_is_previewed_asks_about_dates_and_can_be_undone(start):
    screen = await start()
    await screen.pick_file("scores.csv", b"date,score,mood\n03/04/2026,113,glad\n05/04/2026,141,\n")
    screen.sees("2 games for scores", "mood, Note", "“03/04/2026”")
    assert "Import 2 games" not in screen.labels()
    await screen.tap("4 Mar 2026", "2 games for scores")
    await screen.type("Group name", "Family")
    await screen.tap("Use this name", "Import 2 games")
    assert [str(g.played_on) for g in screen.progress().campaign.games] == [
        "2026-03-04",
        "2026-05-04",
    ]
    screen.sees("2 games imported.", "Family")
    await screen.tap("Undo")
    assert names(screen) == []


async def test_an_import_asks_whether_it_fills_the_games_from_paper(start):
    screen = await start(
        replace(PaperSheet(edition=BASE), games=2, unplaced=5).copied_to(campaign())
    )
    await screen.go("/settings")
    await screen.pick_file("Crew.csv", b"total\n113\n100\n")
    await screen.tap("The ones on the paper", "Import 2 games")
    assert ([o.total for o in screen.progress().outcomes], screen.progress().earned) == (
        [113, 100],
        5,
    )


async def test_an_exported_spreadsheet_brings_nothing_new_and_a_bad_file_a_reason(start):
    screen = await start(campaign(reference_game()))
    await screen.go("/settings")
    await screen.tap("Export a spreadsheet")
    await screen.pick_file(*screen.saved_file())
    screen.sees("Nothing new.", "It is in “Crew” already.")
    await screen.go("/settings")
    await screen.pick_file("bad.csv", b"total\nlots\n")
    screen.sees("Row 2", "lots")


async def test_a_damaged_database_leads_to_its_newest_snapshot(start, host):
    await start(campaign(113))
    host.database_path.write_bytes(b"not a database at all" * 100)
    screen = await start()
    screen.sees("Your games cannot be opened", "damaged", "Crew, 1 game")
    await screen.tap("Save a copy of the file", "Try again")
    assert (
        screen.saved_file()[1] == host.database_path.read_bytes() == b"not a database at all" * 100
    )
    await screen.tap("Bring them back")
    screen.sees("Crew, 1 game · best 113")


async def test_a_foreign_database_is_replaced_only_by_choice(start, host):
    host.data_dir.mkdir()
    with closing(sqlite3.connect(host.database_path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    screen = await start()
    screen.sees("was not made by Dorfromantik Companion")
    await screen.tap("Start with no games", "Start empty")
    screen.sees("New group")


async def test_a_newer_database_is_only_explained(start, host):
    await start(campaign(113))
    with closing(sqlite3.connect(host.database_path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    screen = await start()
    screen.sees("newer version of the app")
    assert screen.labels() == ["Save a copy of the file", "Try again"]


async def test_damage_inside_a_campaign_leads_to_recovery_too(start, host):
    await start(campaign(113))
    with closing(sqlite3.connect(host.database_path)) as connection, connection:
        connection.execute("UPDATE entries SET parts = 'four'")
    screen = await start()
    screen.sees("a stored value cannot be read")
    await screen.tap("Bring them back")
    screen.sees("Crew, 1 game · best 113")


async def test_trying_again_returns_to_the_screen_that_was_asked_for(start, host):
    crew = campaign(400)
    await start(crew)
    sound = host.database_path.read_bytes()
    host.database_path.write_bytes(sound[:5000])
    screen = await start(at=f"/group/{crew.id}/track")
    host.database_path.write_bytes(sound)
    await screen.tap("Try again")
    screen.sees("8 checkmarks to place")
