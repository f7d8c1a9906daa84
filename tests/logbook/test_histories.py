"""Whatever players do and take back, on up to three phones with real logbooks.

`HISTORIES=5000 SEED=100` runs that many histories, from that number on, in place of the usual few.
A failure tells its history and number. The deeds are in `histories/`.
"""

import os
from collections import Counter
from random import Random
from uuid import UUID

from companion.logbook import book
from companion.logbook.safekeeping import restoring
from companion.rules.editions import EDITIONS
from companion.rules.records.campaign import Campaign
from tests.logbook.histories import changing, editing, importing, passing_on, playing, writing
from tests.logbook.histories.family import GROUP, Family, Phone

STEPS = 16
# The phones part after one of these. So each may copy the paper, or get a sheet in its file.
BEGINNINGS = (
    (),
    (playing.copy_paper,),
    (playing.copy_paper, playing.score, playing.spend),
    (playing.score, playing.leave_a_sheet),
)
# Even the usual few histories must hold these deeds.
RARE_DEEDS = (
    changing.entry,
    changing.there_and_back,
    editing.save_an_edit,
    importing.import_the_file,
    passing_on.restore,
    passing_on.undo,
    playing.save_the_sheet,
    playing.spend,
    writing.photograph_a_card,
)
RARE_QUESTIONS = ("DisputedField", "SameAsSheet", "SameEvening", "TakenBack", "TwoPhotos")


async def live(family, others):
    dice, [first] = family.dice, family.phones
    edition = dice.choice(list(EDITIONS))
    start = Campaign(GROUP, "Crew", players=("Mia", "Noah"), edition_key=edition)
    await first.book.commit((None, start))
    for deed in dice.choice(BEGINNINGS):
        await family.do(deed, first)
    for other in map(Phone.wiped, others[: dice.choice((0, 1, 1, 2, 2))]):
        await restoring.apply(other.book, restoring.preview(other.book, first.copy()))
        family.phones.append(other)
    for _ in range(STEPS):
        await family.act()
    await passing_on.meet(family)


async def keep_no_version(*_arguments):
    """Earlier versions take half of a history's time, so only every fifth history keeps them."""


async def test_every_history_keeps_its_numbers_games_texts_and_photos(tmp_path, monkeypatch):
    histories, first = int(os.environ.get("HISTORIES", "30")), int(os.environ.get("SEED", "0"))
    phones, tally, dice = [Phone(tmp_path / name) for name in "abc"], Counter(), Random()
    # Of two ids the lower one stays, so a history repeats only if its ids do.
    monkeypatch.setattr(
        "companion.rules.records.campaign.uuid4", lambda: UUID(int=dice.getrandbits(128))
    )
    keep_version = book.keep_version
    for seed in range(first, first + histories):
        dice.seed(seed)
        monkeypatch.setattr(book, "keep_version", keep_no_version if seed % 5 else keep_version)
        family = Family([phones[0].wiped()], dice, tally)
        try:
            await live(family, phones[1:])
        except Exception as failure:
            failure.add_note("\n".join((f"SEED={seed}", *family.story)))
            raise
    print(dict(tally))
    rare = [deed.__name__ for deed in RARE_DEEDS if histories >= 30]
    rare += RARE_QUESTIONS if histories >= 1000 else ()
    assert [name for name in rare if not tally[name]] == []
