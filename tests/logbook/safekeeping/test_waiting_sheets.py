"""A group comes back with its unsaved sheets, and a sheet that is being filled in stays."""

import asyncio
from dataclasses import replace

import pytest

from companion.logbook import groups, memories, players, scoring
from companion.logbook.book import DraftKey, Logbook
from companion.logbook.correcting import edit_key, insert_key
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, restoring
from companion.logbook.safekeeping.earlier_versions import list_versions, read_version
from companion.rules.editions.base import BASE
from companion.rules.merge.conflicts import Answer
from companion.rules.records.players import Renaming
from companion.rules.sheet.moves import Marker
from companion.rules.sheet.sheet import Sheet
from tests.examples import campaign
from tests.fixtures.campaigns import run_sql, stored, totals
from tests.fixtures.pictures import photo


@pytest.fixture
def phone(host, tmp_path):
    return asyncio.run(open_logbook(replace(host, data_dir=tmp_path / "phone")))


@pytest.fixture
def crew(book):
    """With a sheet of each kind."""
    crew = campaign(113, 141)
    first = crew.games[0]
    sheets = {
        DraftKey(crew.id): scoring.blank_sheet(book, ("Mia",)).toggle("forest", Marker(5, 1)),
        edit_key(crew.id, first.id): Sheet.of(replace(first, note="Rainy"), edition=BASE),
        insert_key(crew.id, first.id): scoring.blank_sheet(book).with_total(80),
    }
    asyncio.run(book.commit((None, crew), drafts=sheets))
    return stored(book)[0]


def sheets(book):
    """As the next start finds them."""
    return Logbook(book.host).drafts.all()


def but_for_ids(found):
    """A new game's sheet has another id when it comes from a file."""
    return {
        key: sheet
        if key.purpose.startswith("edit")
        else replace(sheet, game=replace(sheet.game, id=""))
        for key, sheet in found.items()
    }


def backup_of(book):
    return restoring.read_backup(backups.make_backup(book).data)


async def restore(book, contents, **choices):
    return await restoring.apply(book, restoring.preview(book, contents), **choices)


async def fill_in(book, crew, total):
    book.drafts.put(DraftKey(crew.id), scoring.blank_sheet(book).with_total(total))
    await book.drafts.write()


async def save(book, crew):
    await scoring.save_game(book, book.progress(crew.id), book.drafts.get(DraftKey(crew.id)))


@pytest.mark.parametrize("way", ["undo", "earlier version", "backup"])
async def test_a_deleted_group_comes_back_with_its_sheets(book, crew, way):
    before, backup = sheets(book), backup_of(book)
    change = await groups.delete_group(book, crew)
    assert (len(before), sheets(book)) == (3, {})
    if way == "undo":
        await book.undo(change)
    else:
        earlier = read_version(list_versions(book.host)[0])
        await restore(book, backup if way == "backup" else earlier)
    assert book.drafts.all() == sheets(book)
    assert but_for_ids(sheets(book)) == but_for_ids(before)
    assert (sheets(book) == before) is (way == "undo")


async def test_replace_brings_the_sheet_and_undo_takes_it_away(book, crew):
    before, backup = sheets(book), backup_of(book)
    await save(book, crew)
    saved = sheets(book)
    change = await restore(book, backup, replacing=[crew.id])
    assert (totals(book), but_for_ids(sheets(book))) == ({"Crew": [113, 141]}, but_for_ids(before))
    await book.undo(change)
    assert (totals(book), sheets(book)) == ({"Crew": [113, 141, 5]}, saved)


async def test_replace_spares_a_sheet_that_is_being_filled_in(book, crew):
    backup = backup_of(book)
    await save(book, crew)
    await fill_in(book, crew, 99)
    change = await restore(book, backup, replacing=[crew.id])
    assert sheets(book)[DraftKey(crew.id)].total == 99
    await book.undo(change)
    assert sheets(book)[DraftKey(crew.id)].total == 99


@pytest.mark.parametrize("action", ["restore", "rename"])
async def test_undo_spares_a_sheet_that_was_filled_in_since(book, crew, action):
    if action == "restore":
        backup = backup_of(book)
        await save(book, crew)
        change = await restore(book, backup, replacing=[crew.id])
    else:
        change = await players.rename(book, crew, Renaming("Mia", "Maria"))
    await fill_in(book, crew, 99)
    await book.undo(change)
    assert sheets(book)[DraftKey(crew.id)].total == 99


async def test_a_group_kept_beside_its_original_has_sheets_of_its_own(book, crew):
    backup = backup_of(book)
    await save(book, crew)
    await restore(book, backup)
    copy = stored(book)[0]
    first = copy.games[0]
    assert sheets(book)[edit_key(copy.id, first.id)] == Sheet.of(
        replace(first, note="Rainy"), edition=BASE
    )
    assert sheets(book)[insert_key(copy.id, first.id)].total == 80
    await save(book, copy)
    assert totals(book) == {"Crew": [113, 141, 5], "Crew (2)": [113, 141, 5]}
    assert len({game.id for one in stored(book) for game in one.games}) == 6


async def test_an_update_leaves_the_other_phone_its_sheet(book, crew, phone):
    await restore(phone, backup_of(book))
    await save(book, crew)
    await fill_in(book, crew, 99)
    [question] = restoring.preview(phone, backup_of(book)).arrivals[0].merged().unanswered
    await restore(phone, backup_of(book), updating={crew.id: {question: Answer.THERE}})
    assert totals(phone) == {"Crew": [113, 141, 5]}
    assert DraftKey(crew.id) not in sheets(phone)


async def test_a_game_taken_back_to_its_sheet_keeps_its_photo(book, crew, phone):
    await memories.set_photo(book, crew, crew.games[-1].id, photo(1))
    await scoring.take_back(book, book.progress(crew.id))
    await restore(phone, backup_of(book))
    name = sheets(phone)[DraftKey(crew.id)].game.photo
    assert await memories.read_photo(phone, name) == photo(1).picture


@pytest.mark.parametrize(
    "value",
    [
        "'rubble'",
        "json_remove(sheet, '$.entries')",
        "json_set(sheet, '$.just_total', 'many')",
        "json_set(sheet, '$.note', 7)",
        "json_set(sheet, '$.photo', json('[1]'))",
        "json_set(sheet, '$.edition', 'sakura')",
        "json_set(sheet, '$.ticks[0][0]', 'moon')",
    ],
)
async def test_an_unusable_sheet_costs_no_game(book, crew, phone, value):
    run_sql(book.host.database_path, f"UPDATE drafts SET sheet = {value} WHERE key LIKE '%/next'")
    await restore(phone, backup_of(book))
    assert totals(phone) == {"Crew": [113, 141]}
    assert {key.purpose.partition(":")[0] for key in sheets(phone)} == {"edit", "before"}


def test_a_backup_with_sheets_is_renewed_without_force(crew, run, tmp_path):
    for _ in range(2):
        assert "Wrote" in run("export", tmp_path / "all.sqlite")
