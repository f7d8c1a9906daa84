from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from companion import languages
from companion.logbook import memories
from companion.logbook.demo import played
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, restoring, sending
from companion.rules.edition.lines import Section
from companion.rules.editions import EDITIONS
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import HandMark
from companion.ui.editions import words_of
from tests.examples import campaign, game
from tests.fixtures.campaigns import stored
from tests.fixtures.pictures import photo

EVENING = datetime(2026, 11, 3, 20, 0)


def holding(*cards, edition=BASE):
    marks = tuple(HandMark(card, True) for card in cards)
    return campaign(game(150, hand_marks=marks), edition=edition.key)


async def test_a_game_is_followed_restarted_undone_and_counted(start, host):
    clock = [EVENING]
    host = replace(host, now=lambda: clock[0])
    screen = await start(campaign(), on=host)
    await screen.tap("Start game 1", "Play along", "Forest 5", "River 6")
    screen.sees("Draw an objective tile", "Tap the marker that you drew")
    await screen.tap("Grain 4")
    screen.sees("Draw a landscape tile")
    await screen.tap("Completed: Forest 5", "Failed: River 6", "Rail 6", "Completed: Rail 6")
    clock[0] += timedelta(minutes=47)
    screen = await start(at=screen.shell.navigation.route, on=host)
    screen.sees("Total 11, so far, 47 min", "River 6, Failed", "Open: Grain 4")
    await screen.tap("Undo last tap")
    screen.sees("Total 5, so far", "Open: Rail 6")
    await screen.tap("Count the score")
    screen.sees("How many tiles are in each flag’s closed zone?")
    await screen.tap("9", "Not closed", "Not closed", "8", "11", "Save with 0 for these")
    (saved,) = screen.progress().campaign.games
    assert (saved.total, saved.parts("forest"), saved.minutes) == (33, (5,), 47)


@pytest.mark.parametrize(
    ("hours", "keys", "minutes"), [(14, "", None), (1, "35", 35), (1, "0", None)]
)
async def test_a_duration_can_be_typed_or_cleared_and_a_night_gives_none(
    start, host, hours, keys, minutes
):
    clock = [EVENING]
    screen = await start(campaign(), on=replace(host, now=lambda: clock[0]))
    await screen.tap(
        "Start game 1", "Play along", "Forest 5", "Completed: Forest 5", "Back", "Score game 1"
    )
    clock[0] += timedelta(hours=hours)
    if keys:
        await screen.tap("Duration", *keys, "OK")
    await screen.tap("Grain 4", "Save", "Save with 0 for these")
    assert screen.progress().campaign.games[0].minutes == minutes


async def test_any_marker_can_be_put_right_and_a_fourth_finds_no_slot(start):
    screen = await start(campaign(), at="play")
    await screen.tap("Forest 4", "Grain 4", "Rail 4", "River 4")
    screen.sees("No more objectives can be open.")
    await screen.tap("Completed", "Forest 4", "Still to come", "River 4", "Open on the table")
    screen.sees("Open: River 4", "Total 0")
    assert "Open: Forest 4" not in screen.text


async def test_goals_are_live_and_a_building_takes_its_markers(start):
    screen = await start(
        replace(holding("ship"), games=(game(400), *holding("ship").games)), at="play"
    )
    await screen.tap("Forest 6", "Completed: Forest 6", "Village 4", "Failed: Village 4", "River 5")
    screen.sees("Forest Cabin, 6 of 30", "Watchtower, no longer possible in this game")
    await screen.tap("On its building (Ship)")
    screen.sees("Total 16")
    await screen.tap("Ship")
    screen.sees("When", "into the landscape pile", "A 5 and a 6 on it give 11 extra points.")


async def test_a_new_group_sees_no_building_and_no_fourth_slot(start):
    screen = await start(campaign(edition=SAKURA.key), at="play")
    await screen.tap("Cherry 4")
    assert not any(word in screen.text for word in ("building", "Fuji", "Wraparound"))


async def test_mt_fuji_opens_a_fourth_slot(start):
    screen = await start(holding("mt_fuji", edition=SAKURA), at="play")
    await screen.tap("Cherry 4", "Rice 4", "Road 4")
    screen.sees("Draw a landscape tile")
    await screen.tap("Tap once it is complete")
    screen.sees("Draw an objective tile")
    await screen.tap("River 4")
    screen.sees("Draw a landscape tile", "Open: River 4")


async def test_a_quick_game_can_be_followed_and_shows_its_rank_with_blank_lines(start):
    screen = await start()
    await screen.go("/play?edition=sakura")
    await screen.tap("Cherry 6", "Completed: Cherry 6", "Count the score", "Close")
    screen.sees("Total 6, Porter")
    assert "Porter" in screen.texts()


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
async def test_every_card_says_when_how_and_what_it_scores(start, edition):
    finished = played("Crew", (), None, EVENING.date(), seed=3, edition=edition)
    screen = await start(finished, at="play")
    cards = [k for k in edition.achievements if not (k in edition.goals and edition.goals[k].opens)]
    for key in cards:
        await screen.tap(str(words_of(edition).achievements[key]))
        assert {"When", "How", "Scores", "Photograph our card"} <= {*screen.texts()}
        await screen.tap("Close")


async def test_a_cards_photo_is_backed_up_kept_through_tidying_and_can_be_removed(
    start, host, tmp_path
):
    screen = await start(holding("ship"), at="achievements")
    book, picture = screen.app.book, photo()
    await memories.set_card_photo(book, stored(book)[0], "ship", picture)
    assert sending.link_to(stored(book)[0], "https://example.org/") is None
    other = await open_logbook(replace(host, data_dir=tmp_path / "other"))
    contents = restoring.read_backup(backups.make_backup(book).data)
    await restoring.apply(other, restoring.preview(other, contents))
    assert stored(other)[0].card_photos == (("ship", picture.name),)
    assert await memories.read_photo(other, picture.name) == picture.picture
    await screen.tap("Ship")
    screen.sees("Photo of our card")
    await screen.tap("Remove the photo")
    assert stored(book)[0].card_photos == ()


async def test_a_backup_says_that_it_lacks_a_cards_photo(start):
    screen = await start(replace(holding("ship"), card_photos=(("ship", "a" * 32),)))
    await screen.tap("More", "Save a backup of this group")
    screen.sees("Saved without 1 photo", "Crew, 1 card")


@pytest.mark.parametrize("language", languages.LANGUAGES)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_every_terrain_has_a_name_that_fits_under_its_icon(edition, language):
    words, catalog = words_of(edition), languages.catalog(language)
    terrains = edition.pad.sections[Section.OBJECTIVES]
    names = [words.short_names.get(key, words.lines[key]).translate(catalog) for key in terrains]
    assert [name for name in names if len(name) > 8] == []
