"""All that the app reads from stored files, in a form that releases can be compared in."""

from dataclasses import fields, is_dataclass, replace
from datetime import date
from enum import Enum

from companion.logbook import backups, correcting, paper, preferences, scoring, snapshots, table
from companion.logbook.book import DraftKey
from companion.logbook.status import status
from companion.rules.edition import Edition
from companion.rules.sakura import SAKURA
from tests.fixtures.campaigns import stored


def plain(value, like=None):
    """As JSON values. Given what a release read as `like`, only with the fields that it had."""
    if isinstance(value, Edition):
        # Only its key is stored.
        return value.key
    if is_dataclass(value):
        names = like if isinstance(like, dict) else [f.name for f in fields(value) if f.compare]
        value = {name: getattr(value, name) for name in names}
    if isinstance(value, dict):
        shape = like if isinstance(like, dict) else dict.fromkeys(value)
        return {key: plain(value[key], shape[key]) for key in shape}
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if isinstance(value, list | tuple):
        shapes = dict(enumerate(like)) if isinstance(like, list) else {}
        return [plain(each, shapes.get(position)) for position, each in enumerate(value)]
    if isinstance(value, Enum):
        return value.name
    return value.isoformat() if isinstance(value, date) else value


def of_book(book):
    campaigns = stored(book)
    return {
        "status": status(book),
        "campaigns": campaigns,
        "drafts": [[key, book.draft(key)] for key in _draft_keys(campaigns) if book.draft(key)],
        "preferences": preferences.load(book),
        "table": table.last_set_up(book),
        "sakura_table": table.last_set_up(book, SAKURA),
        "backups": backups.standing(book),
        "paper_sheets": {c.id: paper.unfinished(book, c.id) for c in campaigns},
    }


def _draft_keys(campaigns):
    yield DraftKey(None)
    yield scoring.quick_key(SAKURA)
    for campaign in campaigns:
        yield DraftKey(campaign.id)
        for game in campaign.games:
            yield correcting.edit_key(campaign.id, game.id)
            yield correcting.insert_key(campaign.id, game.id)


def of_snapshots(host):
    return [
        {
            "taken": snapshot.taken,
            "occasion": snapshot.occasion,
            "campaigns": snapshots.read_snapshot(snapshot).campaigns,
        }
        for snapshot in snapshots.list_snapshots(host)
    ]


def of_imported_games(book):
    """By group, and without the ids, which each import makes anew."""
    by_name = sorted(stored(book), key=lambda campaign: campaign.name)
    return [[c.name, [replace(game, id="") for game in c.games]] for c in by_name]
