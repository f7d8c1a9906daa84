"""All that the app reads from stored files, in a form that releases can be compared in."""

from dataclasses import fields, is_dataclass, replace
from datetime import date
from enum import Enum

from companion.logbook import correcting, evening, paper, preferences, quick_games, scoring
from companion.logbook.book import DraftKey
from companion.logbook.safekeeping import backups, earlier_versions, other_phone
from companion.logbook.shared_box import swapping
from companion.logbook.status import status
from companion.rules.campaign.replay import replay
from companion.rules.edition.edition import Edition
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import Campaign, Game
from tests.fixtures.campaigns import stored


def plain(value, like=None):
    """As JSON values. Given what a release read as `like`, only with the fields that it had."""
    if isinstance(value, Edition):
        # Only its key is stored.
        return value.key
    if is_dataclass(value):
        names = like if isinstance(like, dict) else [f.name for f in fields(value) if f.compare]
        value = {
            name: _honoured(value, like[name]) if name == "checkpoints" else _field(value, name)
            for name in names
        }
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


def _field(value, name):
    """By the name that a release had for it."""
    renamed = {(Campaign, "edition"): "edition_key", (Game, "rulings"): "hand_marks"}
    return getattr(value, renamed.get((type(value), name), name))


def _honoured(campaign, checkpoints):
    """Those of a release whose entry stands in its place, and by which the group holds as much."""

    def holds(one):
        after = one["after"]
        kept = tuple(entry for entry in campaign.kept if entry.after <= after)
        then = replay(replace(campaign, games=campaign.games[:after], kept=kept))
        # A paper copy counts before any game that was moved in front of it.
        is_paper = bool(campaign.paper) and campaign.paper_games <= after
        return (
            (is_paper if one["from_paper"] else after in [entry.after for entry in kept])
            and then.earned >= one["checkmarks"]
            and then.kit.achievements >= set(one["achievements"])
            and set(then.blossom_spaces) >= set(one.get("blossom_spaces", ()))
            and then.used_cards >= set(one.get("used_cards", ()))
        )

    return [one for one in checkpoints if holds(one)]


def of_book(book):
    campaigns = stored(book)
    return {
        "status": status(book),
        "campaigns": campaigns,
        "drafts": [
            [key, book.drafts.get(key)] for key in _draft_keys(campaigns) if book.drafts.get(key)
        ],
        "preferences": preferences.load(book),
        "table": swapping.last_set_up(book, edition=BASE),
        "sakura_table": swapping.last_set_up(book, SAKURA),
        "backups": backups.backup_state(book),
        "paper_sheets": {c.id: paper.unfinished(book, c) for c in campaigns},
        "evenings": {c.id: evening.notes_of(book, book.progress(c.id)) for c in campaigns},
        "not_on_other_phone": {c.id: other_phone.games_not_there(book, c) for c in campaigns},
        "quick_pieces": quick_games.pieces_of(book, BASE),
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
            "taken": version.taken,
            "occasion": version.occasion,
            "campaigns": earlier_versions.read_version(version).campaigns,
        }
        for version in earlier_versions.list_versions(host)
    ]


def of_imported_games(book):
    """By group, and without the ids, which each import makes anew."""
    by_name = sorted(stored(book), key=lambda campaign: campaign.name)
    return [[c.name, [replace(game, id="") for game in c.games]] for c in by_name]
