"""What Earlier versions, a saved backup and a restore tell."""

from companion.logbook import groups, scoring
from companion.logbook.book import DraftKey
from companion.logbook.safekeeping import comparing, restoring
from companion.logbook.safekeeping.earlier_versions import list_versions
from companion.storage import schema
from companion.storage.copies import backups
from companion.ui import links
from tests.examples import campaign, game
from tests.fixtures.campaigns import stored, totals


def rows(screen):
    return [label.partition("20:15, ")[2] for label in screen.labels() if "20:15" in label]


async def take_in(book, other):
    await restoring.apply(book, restoring.preview(book, comparing.Contents((other,))))


async def test_a_deleted_group_is_named_and_comes_back_after_many_arrivals(start):
    screen = await start(campaign(90, name="Attic"))
    book = screen.app.book
    await book.commit((None, campaign(113, 141)))
    await groups.delete_group(book, stored(book)[0])
    for number in range(8):
        await take_in(book, campaign(100, name=f"Guest {number}"))
    await screen.go("/snapshots")
    newest, *_, deletion, daily = rows(screen)
    assert newest == (
        "Before a restore, Guest 6 · 1 game, Guest 5 · 1 game, Guest 4 · 1 game, and 5 more"
    )
    assert deletion == "Before a group was deleted, Crew · 2 games · no longer here, Attic · 1 game"
    assert daily == "Daily, Attic · 1 game"
    await screen.tap(next(name for name in screen.labels() if "deleted" in name), "Restore")
    assert totals(book)["Crew"] == [113, 141]


async def test_every_row_is_drawn_and_one_that_cannot_be_read_says_so(start, host):
    screen = await start(*(campaign(100, name=f"Group {n}") for n in range(10)))
    for one in stored(screen.app.book):
        await groups.delete_group(screen.app.book, one)
    await take_in(screen.app.book, campaign())
    list_versions(host)[-1].path.write_bytes(b"rubble" * 100)
    await screen.go("/snapshots")
    first, *deletions, last = rows(screen)
    assert (first, last) == ("Before a restore, No groups", "Daily, This one cannot be read")
    assert len(deletions) == 10


async def test_a_backup_that_lacks_photos_names_their_games(start):
    screen = await start(campaign(game(90, photo="a" * 32), 113, game(99, photo="b" * 32)))
    await screen.tap("More", "Save a backup of this group")
    screen.sees("Saved without 2 photos", "Crew, games 1, 3")
    assert len(restoring.read_backup(screen.saved_file()[1]).campaigns[0].games) == 3
    await screen.tap("Got it", "Back", "Settings")
    screen.sees("Last backup: today.")


async def test_a_backup_that_does_not_read_back_is_not_handed_over(start, monkeypatch):
    def spoiling(_database, path, _names):
        path.write_bytes(schema.SIGNATURE)
        yield 0.5

    screen = await start(campaign(113))
    monkeypatch.setattr(backups, "pack", spoiling)
    await screen.go("/settings")
    await screen.tap("Save a backup")
    screen.sees("No backup was saved", "No backup file has been saved yet.")
    assert "save_file" not in [name for name, _ in screen.client.calls]


async def test_a_restore_names_the_photos_that_the_file_lacks(start):
    crew = campaign(game(90, photo="a" * 32), 113, game(99, photo="b" * 32))
    screen = await start(crew)
    book = screen.app.book
    await screen.tap("More", "Save a backup of this group", "Got it")
    backup = restoring.read_backup(screen.saved_file()[1])
    screen.shell.navigation.go("/import", carrying=backup)
    await screen.settle()
    screen.sees("is here already", "2 photos are missing from this file, games 1, 3")
    await scoring.save_game(book, book.progress(crew.id), scoring.blank_sheet(book).with_total(80))
    await screen.settle()
    screen.sees("brings nothing new", "2 photos are missing from this file, games 1, 3")
    await groups.delete_group(book, stored(book)[0])
    await screen.settle()
    screen.sees("will be added", "2 photos are missing from this file, games 1, 3")


async def test_an_earlier_version_brings_the_waiting_sheet(start):
    screen = await start(campaign(game(90, photo="a" * 32)))
    book = screen.app.book
    [crew] = stored(book)
    await book.commit(drafts={DraftKey(crew.id): scoring.blank_sheet(book).with_total(57)})
    await groups.delete_group(book, crew)
    await screen.go("/snapshots")
    await screen.tap(next(name for name in screen.labels() if "deleted" in name))
    screen.sees("An unsaved sheet with 57 points comes too.")
    assert not any("lacks" in label for label in screen.labels())
    await screen.tap("Restore")
    await screen.go(links.group_by_id(crew.id))
    screen.sees("A sheet is waiting with 57 points.")
