"""Files with checkpoints. Release 1.1 wrote them, and `shown.json` is what it made of them."""

import json
from dataclasses import replace
from zipfile import ZipFile

import pytest

from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import recovery, restoring
from companion.rules.campaign.replay import replay
from companion.storage.copies import backups
from tests.fixtures.campaigns import FIXTURES, query, run_sql, stored

SHOWN = json.loads((FIXTURES / "checkpoints" / "shown.json").read_text("utf-8"))


def released(name):
    with ZipFile(FIXTURES / "checkpoints" / "files.zip") as files:
        return files.read(name)


@pytest.fixture
def old(host):
    host.data_dir.mkdir()
    host.database_path.write_bytes(released("companion.sqlite"))
    assert query(host.database_path, "SELECT * FROM alembic_version") == [("0004",)]
    return host.database_path


def standing(campaign):
    progress = replay(campaign)
    return {
        "checkmarks": progress.earned,
        "circles": list(progress.checked),
        "boxes": sorted(progress.kit.boxes),
        "achievements": sorted(progress.kit.achievements),
        "blossom_spaces": sorted(progress.blossom_spaces),
        "used_cards": sorted(progress.used_cards),
    }


def standings(campaigns):
    return {campaign.name: standing(campaign) for campaign in campaigns}


async def test_the_database_opens_with_the_numbers_that_it_had(old, host):
    for _ in range(2):
        assert standings(stored(await open_logbook(host))) == SHOWN


async def test_the_backup_restores_with_the_numbers_that_it_had(book, host):
    contents = restoring.read_backup(released("backup.sqlite"))
    await restoring.apply(book, restoring.preview(book, contents))
    assert standings(stored(await open_logbook(host))) == SHOWN


def test_salvage_gives_the_same_numbers(old, host):
    rescue = recovery.plan_rescue(host)
    assert standings(rescue.campaigns) == SHOWN
    assert not any(group.lost_track or group.doubtful_details for group in rescue.groups)


def keep_a_copy(host):
    """From before each campaign's last change, so that it does not simply take their place."""
    (host.data_dir / "latest").mkdir()
    copy = host.data_dir / "latest" / "000001-20261103T201500-latest.sqlite"
    copy.write_bytes(released("companion.sqlite"))
    run_sql(copy, "UPDATE campaigns SET revision = 'before ' || id")


def lose_game(path, number):
    # Its lines stay behind, which shows that there is a gap.
    run_sql(path, f"DELETE FROM games WHERE number = {number}")


@pytest.mark.parametrize("number", [1, 4, 5, 6, 10])
def test_a_game_that_the_copy_brings_back_is_not_counted_twice(old, host, number):
    keep_a_copy(host)
    lose_game(old, number)
    assert standings(recovery.plan_rescue(host).campaigns) == SHOWN


def test_lost_checkpoints_come_from_the_copy(old, host):
    keep_a_copy(host)
    run_sql(old, "ALTER TABLE checkpoints RENAME COLUMN checkmarks TO checkmarcs")
    assert standings(recovery.plan_rescue(host).campaigns) == SHOWN


@pytest.mark.parametrize("number", [1, 4, 5, 10])
def test_a_lost_score_that_is_entered_again_is_not_counted_twice(old, host, number):
    truth = {campaign.id: campaign for campaign in backups.read(released("backup.sqlite"))}
    lose_game(old, number)
    rescue = recovery.plan_rescue(host)
    assert any(group.lost_scores for group in rescue.groups)
    for group in (group for group in rescue.groups if group.lost_scores):
        games, real = list(group.campaign.games), truth[group.campaign.id].games[number - 1]
        games[number - 1] = replace(real, from_paper=games[number - 1].from_paper)
        earned = replay(replace(group.campaign, games=tuple(games))).earned
        shown = SHOWN[group.campaign.name]["checkmarks"]
        assert earned == shown or (earned < shown and group.lost_track), group.campaign.name
