"""Every field of a game survives every way that a game takes. `GAME` fills them all."""

from dataclasses import fields, replace

import pytest

from companion.exchange import campaign_link
from companion.logbook import correcting
from companion.logbook.book import DraftKey
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, restoring
from companion.messages import Refusal
from companion.rules.campaign.replay import replay
from companion.rules.editions.sakura import SAKURA
from companion.rules.merge import edits
from companion.rules.merge.conflicts import Answer
from companion.rules.merge.merging import merge
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.game_fields import GAME_FIELDS
from companion.rules.records.wrap_up import WrapUp
from companion.rules.sheet import editing
from companion.rules.sheet.sheet import Sheet
from companion.storage.rescue.salvage import salvage
from companion.storage.rows import row_checksums
from tests.fixtures.campaigns import stored
from tests.fixtures.whole_game import GAME

NAMES = [field.name for field in fields(Game) if field.name != "id"]
# What a game gets only once it is saved.
NOT_ON_A_SHEET = ("from_paper", "hand_marks", "origin", "wrap_up")


def crew(game):
    return Campaign("c", "Crew", edition_key=SAKURA.key, games=(game,))


def without(*names):
    return replace(GAME, **{name: getattr(Game(""), name) for name in names})


def test_the_table_has_every_field():
    assert sorted(field.name for field in GAME_FIELDS) == sorted(NAMES)


async def test_rows_a_backup_and_a_rescue(book, host):
    await book.commit((None, crew(GAME)))
    assert stored(await open_logbook(host)) == [crew(GAME)]
    assert restoring.read_backup(backups.make_backup(book).data).campaigns == (crew(GAME),)
    remnant = salvage(host.database_path.read_bytes()).remnants["c"]
    assert (remnant.games, remnant.altered) == ({1: GAME}, {})


def test_a_link():
    assert campaign_link.read(campaign_link.write(crew(GAME))) == crew(GAME)


async def test_a_draft(book, host):
    game = replace(without(*NOT_ON_A_SHEET), wrap_up=WrapUp(collected=7))
    book.drafts.put(DraftKey(None), sheet := Sheet.of(game, SAKURA))
    await book.drafts.write()
    assert (await open_logbook(host)).drafts.get(DraftKey(None)) == sheet


@pytest.mark.parametrize("name", NAMES)
def test_the_checksum(name):
    assert row_checksums.of_game(without(name)) != row_checksums.of_game(GAME)


@pytest.mark.parametrize(
    "name", [name for name in NAMES if type(getattr(GAME, name)) in (str, int)]
)
def test_the_limits_of_a_text_or_number(name):
    with pytest.raises(Refusal):
        limits.check_game(replace(GAME, **{name: getattr(GAME, name) * 2001}), SAKURA)


@pytest.mark.parametrize("name", NAMES)
def test_an_edit_of_a_game_that_changes_meanwhile(name):
    def saved(edit, game):
        seen = replay(crew(game))
        proposal = correcting.propose_edit(seen, seen.outcomes[0], edit)
        return getattr(proposal.correction.recalculated.games[0], name)

    untouched = editing.begin(without(name), SAKURA)
    assert saved(untouched, GAME) == getattr(GAME, name)
    if name not in (*NOT_ON_A_SHEET, "photo"):
        touched = replace(Sheet.of(GAME, SAKURA), saved=untouched.saved)
        other = "players" if name == "note" else "note"
        assert saved(touched, without(name, other)) == getattr(GAME, name)


@pytest.mark.parametrize("name", NAMES)
def test_a_merge_takes_the_later_value(name):
    for old, new in ((without(name), GAME), (GAME, without(name))):
        later = edits.recorded(crew(old), crew(new))
        for merged in (merge(crew(old), later), merge(later, crew(old))):
            assert merged.campaign.games == (new,)


@pytest.mark.parametrize("name", sorted({*NAMES} - {"origin", "counts"}))
def test_a_game_entered_on_two_phones_takes_what_only_one_has(name):
    copies = crew(without(name)), crew(replace(GAME, id="h"))
    answers = dict.fromkeys(merge(*copies).conflicts, Answer.HERE)
    assert merge(*copies, answers).campaign.games == (GAME,)
