"""An import drops nothing that a stored game holds."""

from dataclasses import fields, replace
from datetime import date

import pytest

from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, Game, HandMark, Origin, new_id
from companion.rules.records.wrap_up import WrapUp
from tests.examples import campaign, reference_game
from tests.fixtures.campaigns import import_file, plan_for, stored
from tests.fixtures.whole_game import GAME

DAY = date(2026, 3, 7)
WHOLE = replace(
    GAME,
    id=new_id(),
    played_on=DAY,
    players=("Mia",),
    entries=(Entry("village", 9, (4, 5)), Entry("other", 100)),
    note="Rainy",
    counts=False,
    from_paper=True,
    hand_marks=(HandMark("pilgrim", False),),
    origin=Origin("bgg:1234567", DAY, 109, "Old name", 1),
    photo="a" * 32,
    wrap_up=WrapUp(collected=4),
    minutes=45,
)


async def on_paper(book, **own):
    crew = PaperSheet(games=1, edition=BASE).copied_to(campaign(name="games"))
    await book.commit((None, crew))
    await book.commit((*stored(book), replace(crew, games=(replace(crew.games[0], **own),))))


def test_the_sample_fills_every_field():
    assert [f.name for f in fields(Game) if getattr(WHOLE, f.name) == f.default] == []


@pytest.mark.parametrize(
    ("entries", "choice", "expected"),
    [
        ((), {"earlier": True}, (Entry("other", 113),)),
        (WHOLE.entries, {"correct": True}, (Entry("village", 9, (4, 5)), Entry("other", 104))),
    ],
)
async def test_a_row_with_only_a_score_changes_only_the_score(book, entries, choice, expected):
    crew = campaign(replace(WHOLE, entries=entries), name="games", edition=SAKURA.key)
    await book.commit((None, crew))
    row = b"play_id,total\n1234567,113" if entries else b"total\n113"
    await import_file(book, row, edition=SAKURA.key, **choice)
    origin = replace(WHOLE.origin, total=113)
    assert stored(book)[0].games == (replace(WHOLE, entries=expected, origin=origin),)


@pytest.mark.parametrize(
    ("own", "in_file", "expected"),
    [
        ("Rainy", "Close one", "Rainy\nClose one"),
        ("Rainy day", "Rainy", "Rainy day"),
        ("Rainy", "Rainy day", "Rainy day"),
        ("", "Rainy", "Rainy"),
    ],
)
async def test_a_filled_game_has_the_notes_and_players_of_both(book, own, in_file, expected):
    await on_paper(book, note=own, players=("Mia", "Noah"))
    content = f"date,players,total,notes\n{DAY},mia & Zoé,113,{in_file}"
    assert plan_for(book, content, earlier=True).notes == []
    await import_file(book, content, earlier=True)
    (game,) = stored(book)[0].games
    assert (game.note, game.players, game.played_on) == (expected, ("Mia", "Noah", "Zoé"), DAY)


@pytest.mark.parametrize(
    "own",
    [
        {"played_on": date(2026, 1, 1)},
        {"note": "x" * limits.MAX_NOTE},
        {"players": tuple("ABCDEFGHIJKL")},
    ],
    ids=["date", "note", "players"],
)
async def test_where_both_do_not_fit_the_stored_value_stays_and_the_preview_says_so(book, own):
    await on_paper(book, **own)
    content = f"date,players,total,notes\n{DAY},Zoé,113,Rainy"
    (note,) = plan_for(book, content, earlier=True).notes
    assert "Game 1 of “games” keeps its own" in str(note)
    await import_file(book, content, earlier=True)
    (game,) = stored(book)[0].games
    assert (game, game.total) == (replace(game, **own), 113)
    assert plan_for(book, content).games == 0


@pytest.fixture
async def counted(book):
    game = replace(reference_game(), origin=Origin(None, None, 113, None, 1))
    await book.commit((None, campaign(game, name="games")))
    return game


async def test_a_correction_keeps_the_markers_of_lines_that_did_not_change(book, counted):
    content = "game,forest,grain,total\n1,15,20,117"
    assert plan_for(book, content, correct=True).notes == []
    await import_file(book, content, correct=True)
    others = (one for one in counted.entries if one.line != "grain")
    assert set(stored(book)[0].games[0].entries) == {*others, Entry("grain", 20)}


async def test_a_total_below_the_stored_lines_is_announced_before_it_replaces_them(book, counted):
    content = "game,total\n1,110"
    (note,) = plan_for(book, content).notes
    assert "Correcting game 1 of “games” erases its details" in str(note)
    assert plan_for(book, content, correct=False).notes == []
    await import_file(book, content, correct=True)
    assert stored(book)[0].games[0].entries == (Entry("other", 110),)
