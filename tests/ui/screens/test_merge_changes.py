"""The screen and the command line both report every kind of change that a merge makes."""

from dataclasses import replace
from datetime import date

import pytest

from companion.cli import reports
from companion.logbook.safekeeping import restoring
from companion.logbook.safekeeping.comparing import Contents
from companion.rules.campaign import corrections
from companion.rules.campaign.replay import replay
from companion.rules.merge import edits
from companion.rules.merge.changes import ChangeKind, GameDetail, changes_of, corrected_details
from companion.rules.records.campaign import HandMark, PaperCopy
from companion.rules.records.wrap_up import WrapUp
from tests import sakura_examples as sakura
from tests.examples import campaign, game

CREW = campaign(113, 141, 96, players=("Mia", "Noah"))
AT_CIRCUS = campaign(113, 300, to=["circus"])
HANAMI = sakura.campaign(sakura.game(cherry=[4], rice=[5]), first_collector="pilgrim")
FIRST, SECOND, THIRD = CREW.games
PHOTO = "a" * 32
KEPT = corrections.weigh(replay(AT_CIRCUS), corrections.delete_game(AT_CIRCUS, 2)).keeping_progress
EVERY_DETAIL = replace(
    sakura.game(cherry=[4, 5], rice=[5]),
    id=HANAMI.games[0].id,
    played_on=date(2026, 3, 9),
    players=("Mia",),
    counts=False,
    minutes=45,
    note="Rain",
    photo=PHOTO,
    hand_marks=(HandMark("pilgrim", False),),
    wrap_up=WrapUp(surrounded=True),
)

# For each kind: the copy here, what the other phone changed, and the words of screen and command.
CASES = {
    ChangeKind.DELETED_GAME: (
        CREW,
        {"games": (FIRST, SECOND)},
        "Game 3 is deleted",
        "deleted: game 3, 96 points",
    ),
    ChangeKind.CORRECTED_GAME: (
        HANAMI,
        {"games": (EVERY_DETAIL,)},
        "9 points, now 14 points",
        "corrected: game 1, 9 points, now 14 points on 2026-03-09 (changed: total, date, players, "
        "whether it counts, duration, cherry, note, photo, marks by hand, blossoms)",
    ),
    ChangeKind.NEW_GAME: (
        CREW,
        {"games": (*CREW.games, game(150))},
        "Game 4 is new",
        "new: game 4, 150 points",
    ),
    ChangeKind.GAME_ORDER: (
        CREW,
        {"games": (FIRST, THIRD, SECOND)},
        "another order",
        "the games are put in another order",
    ),
    ChangeKind.GROUP_NAME: (
        CREW,
        {"name": "Attic"},
        "Crew, now Attic",
        "renamed: the group, now “Attic”",
    ),
    ChangeKind.ARCHIVED: (CREW, {"archived": True}, "The group is archived", "archived"),
    ChangeKind.PLAYERS: (
        CREW,
        {"players": ("Mia",)},
        "Mia, Noah, now Mia",
        "players: Mia & Noah, now Mia",
    ),
    ChangeKind.PLAYER_NAME: (
        CREW,
        {"players": ("Mira", "Noah"), "renamed": (("Mia", "Mira"),)},
        "Mia, now Mira",
        "renamed: Mia, now Mira",
    ),
    ChangeKind.ADD_ONS: (
        CREW,
        {"add_ons": frozenset({"duel"})},
        "Add-ons",
        "add-ons: none, now duel",
    ),
    ChangeKind.FIRST_COLLECTOR: (
        HANAMI,
        {"first_collector": "bird_lover"},
        "Your first collector",
        "first collector: pilgrim, now bird_lover",
    ),
    ChangeKind.PAPER_COPY: (
        replace(CREW, paper=PaperCopy(2)),
        {"paper": PaperCopy(3)},
        "2 checkmarks, now 3 checkmarks",
        "paper copy changed, checkmarks: 2, now 3",
    ),
    ChangeKind.CIRCLES: (
        CREW,
        {"circles": AT_CIRCUS.circles},
        "the map has changed",
        "the map has changed",
    ),
    ChangeKind.CARD_NOTE: (
        CREW,
        {"reminders": (("circus", "Surround it"),)},
        "Note on the card Circus",
        "note on the card circus: none, now “Surround it”",
    ),
    ChangeKind.CARD_PHOTOS: (
        replace(CREW, card_photos=(("circus", PHOTO),)),
        {"card_photos": ()},
        "without its photo",
        "photos of the card circus: 0 added, 1 removed",
    ),
    ChangeKind.KEPT_CIRCLES: (
        AT_CIRCUS,
        {"games": KEPT.games, "kept": KEPT.kept},
        "Unlocks you kept",
        "circles kept and not yet paid for: none, now 8",
    ),
}


@pytest.mark.parametrize("kind", ChangeKind)
async def test_the_screen_and_the_command_line_report_the_change(start, kind):
    here, fields, shown, printed = CASES[kind]
    screen = await start(here)
    here = screen.shell.book.progress(here.id).campaign
    contents = Contents((edits.recorded(here, replace(here, **fields)),))
    preview = restoring.preview(screen.shell.book, contents)
    merged = preview.arrivals[0].merged()
    assert [change.kind for change in changes_of(merged) if change.kind is kind] == [kind]
    assert printed in reports.restored(preview, False, {here.id: merged})[0].split("\n  ")
    screen.shell.navigation.go("/import", carrying=contents)
    await screen.settle()
    screen.sees(shown)


def test_the_corrected_game_above_differs_in_every_detail():
    assert corrected_details(HANAMI.games[0], EVERY_DETAIL) == list(GameDetail)


def test_a_game_with_only_a_total_has_no_corrected_lines():
    assert corrected_details(FIRST, game(forest=[4])) == [GameDetail.TOTAL]
