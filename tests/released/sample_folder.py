"""Uses the logbook until every table, setting and kind of draft holds something."""

from dataclasses import replace
from datetime import date, datetime

from companion.logbook import (
    blossoms,
    correcting,
    groups,
    memories,
    paper,
    players,
    preferences,
    quick_games,
    scoring,
    unlocking,
)
from companion.logbook.book import DraftKey
from companion.logbook.demo import played
from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, other_phone
from companion.logbook.shared_box import swapping
from companion.rules.campaign.blossoms import trail
from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions import base
from companion.rules.editions.base import BASE
from companion.rules.editions.sakura import SAKURA
from companion.rules.records.campaign import KeptProgress, further_key
from companion.rules.records.players import Renaming
from companion.rules.sheet import play_along
from companion.rules.sheet.moves import Fate, Marker
from companion.rules.sheet.sheet import Sheet
from tests import sakura_examples
from tests.examples import game, reference_game
from tests.fixtures.campaigns import FIXTURES, import_file, stored, varied_campaign
from tests.fixtures.pictures import photo

NOW = datetime(2026, 11, 3, 20, 15)


async def fill(data_dir):
    """Returns the files that were exported on the way."""
    book = await open_logbook(Host(data_dir, now=lambda: NOW))
    # First, so that the snapshots before the imports stay small.
    for name in ("family.csv", "bgstats.json", "plays.xml"):
        await import_file(book, (FIXTURES / name).read_bytes(), name)
    await import_file(book, b"group,game,total\nNumbered,1,104\n")
    finished = played("The Old Hands", ("Greta", "Hugo"), None, NOW.date(), seed=3, edition=BASE)
    odd = replace(varied_campaign(4, games=14), name='=Zoé’s "Crew"; 村 😀', archived=False)
    await book.commit((None, finished), (None, odd))
    await groups.set_archived(book, book.progress(finished.id).campaign, True)
    unfinished = await _copy_from_paper(book)
    await _play_sakura(book)
    crew = await _play(book)
    await _leave_drafts(book, crew)
    await _meet_another_phone(book, crew)
    await _play_along(book, odd.id)
    await paper.keep(book, unfinished, _paper_sheet(5))
    await preferences.save(book, preferences.Preferences("fr", "dark", ("great_mill",)))
    mistake = await groups.create_group(book, "A mistake")
    await groups.delete_group(book, book.progress(mistake).campaign)

    backup = backups.make_backup(book)
    await backups.record_export(book, backup)
    exports = {"backup.sqlite": backup.data, "games.csv": backups.make_spreadsheet(book).data}
    exported = stored(book)
    # One game that no backup holds.
    await scoring.save_game(book, book.progress(odd.id), Sheet.of(game(131), edition=BASE))
    return exports, exported


def _paper_sheet(games):
    sheet = PaperSheet(games, unplaced=1, ticked=frozenset({"harbor"}), edition=BASE)
    return sheet.toggle_place(base.HEXAGONS[2])


async def _copy_from_paper(book):
    copied = await groups.create_group(book, "From paper", ["Ana"])
    await paper.continue_campaign(book, book.progress(copied).campaign, _paper_sheet(3))
    return await groups.create_group(book, "Half copied")


async def _play(book):
    crew = await groups.create_group(book, "Crew", ["Mia", "Zoé"], base.ADD_ONS)
    first = replace(reference_game(), played_on=date(2026, 10, 1), note="two\nlines 🌲", minutes=52)
    second = game(99, forest=[4, 5], **dict.fromkeys(base.ADD_ON_LINES, 4), players=("Mia",))
    for one in (first, second, game(88, counts=False)):
        await scoring.save_game(book, book.progress(crew), Sheet.of(one, edition=BASE))
    await unlocking.mark_by_hand(book, book.progress(crew), 2, "harbor", True)
    await unlocking.mark_by_hand(book, book.progress(crew), 2, "hearts_desire", False)
    kept = KeptProgress(2, 7, frozenset({"ship"}), checkmarks=5)
    await correcting.apply(book, correcting.propose_kept(book.progress(crew), kept))
    way = next(iter(book.progress(crew).ways_ahead.values()))
    await unlocking.check_circles(book, book.progress(crew), way[:1])
    await unlocking.head_for(book, book.progress(crew), list(book.progress(crew).ways_ahead)[-1])
    await unlocking.remind(book, book.progress(crew), "harbor", "the blue one")
    await memories.set_photo(book, book.progress(crew).campaign, first.id, photo(size=(48, 36)))
    await memories.set_card_photo(
        book, book.progress(crew).campaign, "harbor", photo(size=(30, 42))
    )
    await players.rename(book, book.progress(crew).campaign, Renaming("Zoé", "Zoë"))
    return crew


async def _play_sakura(book):
    club = played("Blossom Club", ("Kenji", "Lea"), 12, NOW.date(), seed=4, edition=SAKURA)
    copied = sakura_examples.from_paper("gift", "hermit", used=("drinks",), name="Paper blossoms")
    await book.commit((None, club), (None, copied))
    free = sakura_examples.campaign(sakura_examples.first_game(), name="Free", free_boxes=True)
    await book.commit((None, free))
    ahead = list(trail(book.progress(copied.id)).ways_ahead)
    await blossoms.head_for(book, book.progress(copied.id), None, ahead[-1])
    chores = swapping.checklist(book, book.progress(club.id)).chores
    await swapping.tick(book, book.progress(club.id), chores[0])
    begun = scoring.blank_sheet(book, edition=SAKURA).toggle("cherry", Marker(5, 1))
    for key in (DraftKey(club.id), scoring.quick_key(SAKURA)):
        book.drafts.put(key, begun)


async def _meet_another_phone(book, crew):
    """Leaves what only a merge brings: a second photo of a card, and two long notes as one."""
    second = photo(size=(33, 42))
    key = further_key("harbor", second.name)
    await memories.set_card_photo(book, book.progress(crew).campaign, key, second)
    seen = book.progress(crew).campaign
    await memories.set_note(book, seen, seen.games[1].id, f"{'a' * 1500}\n\n{'b' * 1500}")
    await other_phone.note_sent(book, [replace(seen, games=seen.games[:2])])


async def _play_along(book, group):
    sheet, kit = scoring.blank_sheet(book), book.progress(group).kit
    one, two, *_ = play_along.to_come(sheet, kit)
    for objective, fate in ((one, Fate.OPEN), (two, Fate.OPEN), (one, Fate.COMPLETED)):
        sheet = play_along.moved(sheet, kit, objective, fate, NOW)
    book.drafts.put(DraftKey(group), sheet)
    await book.drafts.write()
    await quick_games.switch_pieces(book, BASE, lambda pieces: pieces.toggle_box(1))


async def _leave_drafts(book, crew):
    first = book.progress(crew).campaign.games[0]
    begun = scoring.blank_sheet(book, ("Mia", "李")).toggle("forest", Marker(5, 1))
    begun = begun.with_number("forest_flags", 0, 9).with_points("longest_rail", 8)
    for key, sheet in {
        DraftKey(crew): begun,
        DraftKey(None): scoring.blank_sheet(book).with_total(120),
        correcting.edit_key(crew, first.id): Sheet.of(replace(first, counts=False), edition=BASE),
        correcting.insert_key(crew, first.id): scoring.blank_sheet(book).with_date(None),
    }.items():
        book.drafts.put(key, sheet)
    await book.drafts.write()
