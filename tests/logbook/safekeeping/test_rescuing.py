"""What recovery brings back from a damaged file and its copies, and what it says is lost."""

import asyncio
import shutil
from dataclasses import replace
from random import Random

import pytest

from companion.logbook import groups, scoring
from companion.logbook.book import DraftKey
from companion.logbook.opening import Damaged, Missing, open_logbook
from companion.logbook.safekeeping import comparing, recovery, restoring
from companion.rules.editions.base import BASE
from companion.rules.sheet.sheet import Sheet
from companion.storage import schema
from tests.examples import reference_game
from tests.fixtures.campaigns import (
    FIXTURES,
    campaign_of,
    folder_contents,
    game_of,
    import_file,
    query,
    run_sql,
    stored,
    totals,
    varied_campaign,
)

PAGE = 4096


async def play(book, *scores):
    for total in scores:
        await scoring.save_game(
            book, book.progress_of(book.groups()[0]), Sheet(game_of(total), edition=BASE)
        )


@pytest.fixture
def evening(book):
    asyncio.run(groups.create_group(book, "Attic", ["Mia"]))
    asyncio.run(play(book, 101, 102, 103))
    return book


def forget_copies(host):
    for folder in ("latest", "snapshots"):
        shutil.rmtree(host.data_dir / folder, ignore_errors=True)


def wipe_table(host, table):
    [(page,)] = query(
        host.database_path, f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'"
    )
    with host.database_path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(bytes(PAGE))


async def brought_back(host):
    with pytest.raises((Damaged, Missing)):
        stored(await open_logbook(host))
    before = folder_contents(host.data_dir)
    rescue = recovery.plan_rescue(host)
    assert folder_contents(host.data_dir) == before
    book = await recovery.bring_back(host, rescue)
    assert stored(book) == list(rescue.campaigns)
    return rescue, book


@pytest.mark.parametrize("size", [0, 50, PAGE, 20_000, 40_000, -1, None])
async def test_the_last_evening_comes_back_wherever_the_file_was_cut(evening, host, size):
    before, path = stored(evening), host.database_path
    if size is None:
        path.unlink()
    else:
        path.write_bytes(path.read_bytes()[:size])
    rescue, book = await brought_back(host)
    assert (stored(book), rescue.copied) == (before, host.now())
    assert rescue.groups[0].lost_scores == ()


async def test_the_copy_follows_an_import_and_a_restore_and_there_is_only_one(evening, host):
    await import_file(evening, "total\n104", "Attic.csv")
    contents = comparing.Contents((campaign_of("Solo", 77),))
    await restoring.apply(evening, restoring.preview(evening, contents))
    assert len(list((host.data_dir / "latest").iterdir())) == 1
    host.database_path.write_bytes(b"rubble")
    rescue, book = await brought_back(host)
    assert totals(book) == {"Attic": [101, 102, 103, 104], "Solo": [77]}
    assert not rescue.has_every_group


async def test_a_flipped_bit_in_the_index_is_found_and_costs_no_game(host):
    host.data_dir.mkdir()
    shutil.copy(FIXTURES / "index-flip.sqlite", host.database_path)
    rescue, book = await brought_back(host)
    assert [len(campaign.games) for campaign in stored(book)] == [3]
    assert (rescue.groups[0].is_complete, rescue.groups[0].lost_scores) == (True, ())


async def test_what_the_copy_lacks_is_salvaged_and_what_was_deleted_stays_so(evening, host):
    await evening.commit((None, campaign_of("Gone", 50)))
    evening.put_off_copy = lambda: None
    await evening.commit((stored(evening)[0], None))
    await play(evening, 104)
    evening.drafts.put(
        key := DraftKey(evening.groups()[0].id), sheet := Sheet(game_of(5), edition=BASE)
    )
    await evening.drafts.write()
    wipe_table(host, "ix_games_campaign_id")
    rescue, book = await brought_back(host)
    assert (totals(book), book.drafts.get(key)) == ({"Attic": [101, 102, 103, 104]}, sheet)
    assert rescue.has_every_group


@pytest.mark.parametrize("table", ["entries", "games"])
async def test_a_game_that_neither_file_yields_is_named_and_keeps_its_place(evening, host, table):
    evening.put_off_copy = lambda: None
    await play(evening, 104)
    wipe_table(host, table)
    rescue, book = await brought_back(host)
    assert (totals(book), rescue.groups[0].lost_scores) == ({"Attic": [101, 102, 103, None]}, (4,))


async def test_one_garbled_game_costs_no_other(evening, host):
    forget_copies(host)
    run_sql(host.database_path, "UPDATE entries SET parts = 'four' WHERE points = 102")
    rescue, book = await brought_back(host)
    assert (totals(book), rescue.groups[0].lost_scores) == ({"Attic": [101, None, 103]}, (2,))


@pytest.mark.parametrize(
    ("table", "name", "lost"),
    [("campaigns", "Dorfromantik", (True, True)), ("circles", "Attic", (False, True))],
)
async def test_a_lost_name_or_track_is_told_and_the_games_return(evening, host, table, name, lost):
    (seen,) = stored(evening)
    await evening.commit((seen, replace(seen, circles=("box_2-circus-1",))))
    forget_copies(host)
    wipe_table(host, table)
    rescue, book = await brought_back(host)
    assert totals(book) == {name: [101, 102, 103]}
    assert (rescue.groups[0].lost_name, rescue.groups[0].lost_track) == lost


async def test_a_copy_is_never_made_from_a_damaged_file(evening, host):
    evening.put_off_copy = lambda: None
    await play(evening, 104)
    before = folder_contents(host.data_dir / "latest")
    wipe_table(host, "rulings")
    assert isinstance(await evening.keep_latest_copy(), Damaged)
    assert folder_contents(host.data_dir / "latest") == before


async def test_a_copy_with_a_changed_score_is_passed_over(evening, host):
    [copy] = (host.data_dir / "latest").iterdir()
    run_sql(copy, "UPDATE entries SET points = 97 WHERE points = 101")
    wipe_table(host, "settings")
    assert totals((await brought_back(host))[1]) == {"Attic": [101, 102, 103]}


@pytest.mark.slow
async def test_a_lost_page_never_gives_a_wrong_score_or_a_silent_loss(book, host):
    many = replace(campaign_of("Many"), games=tuple(reference_game() for _ in range(40)))
    await book.commit((None, many), (None, varied_campaign(1)))
    forget_copies(host)
    truth, sound = {c.id: c for c in stored(book)}, host.database_path.read_bytes()
    partly = 0
    for start in range(PAGE, len(sound), PAGE):
        host.database_path.write_bytes(sound[:start] + bytes(PAGE) + sound[start + PAGE :])
        rescue = recovery.plan_rescue(host)
        assert len(rescue.groups) == 2 or not rescue.has_every_group
        for group in rescue.groups:
            real = truth[group.campaign.id].games
            assert len(group.campaign.games) == len(real) or not group.is_complete
            for number, game in enumerate(group.campaign.games, 1):
                assert number in group.lost_scores or game.entries == real[number - 1].entries
            partly += 0 < len(group.lost_scores) < len(real)
    assert partly


@pytest.mark.slow
async def test_any_damage_gives_a_rescue_that_opens(book, host):
    await book.commit((None, varied_campaign(2, games=6)))
    forget_copies(host)
    sound, dice = host.database_path.read_bytes(), Random(9)
    used = [position for position, byte in enumerate(sound) if byte]
    for _ in range(40):
        data = bytearray(sound)
        for position in dice.sample(used, 6):
            data[position] = dice.randrange(256)
        host.database_path.write_bytes(data)
        rescue = recovery.plan_rescue(host)
        host.database_path.unlink()
        assert stored(await recovery.bring_back(host, rescue)) == list(rescue.campaigns)
        assert schema.inspect(host.database_path, thorough=True)
        forget_copies(host)


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE campaigns SET name = CAST(x'41f47469' AS TEXT)",
        "UPDATE campaigns SET edition = 'bare'",
        "UPDATE campaigns SET id = 'x' || substr(id, 2)",
        "UPDATE games SET campaign_id = 'x' || substr(campaign_id, 2) WHERE number = 3",
        """UPDATE drafts SET sheet = replace(sheet, '"base"', '"bare"')""",
    ],
)
async def test_a_garbled_letter_leads_to_recovery_and_invents_no_group(evening, host, sql):
    evening.drafts.put(DraftKey(None), Sheet(game_of(5), edition=BASE))
    await evening.drafts.write()
    run_sql(host.database_path, sql)
    rescue, book = await brought_back(host)
    assert (totals(book), rescue.groups[0].lost_scores) == ({"Attic": [101, 102, 103]}, ())


async def test_a_flipped_bit_in_the_revision_is_damage_and_no_newer_version(evening, host):
    data = host.database_path.read_bytes()
    at = data.index(schema.revisions()[-1].encode(), PAGE, 2 * PAGE)
    host.database_path.write_bytes(data[:at] + b"8" + data[at + 1 :])
    assert totals((await brought_back(host))[1]) == {"Attic": [101, 102, 103]}
