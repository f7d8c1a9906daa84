"""Up to three phones with real logbooks, and what must hold after each deed on any of them."""

import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, datetime
from functools import cache, cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.logbook.book import DraftKey, Logbook
from companion.logbook.demo import filled_sheet
from companion.logbook.host import Host
from companion.logbook.safekeeping.comparing import Contents
from companion.rules.edition.ranks import rank_for
from companion.rules.records.wrap_up import Use
from companion.storage import schema
from tests.logbook.histories import belongings

GROUP = "crew"
NEXT = DraftKey(GROUP)
NOW = datetime(2026, 11, 3, 20, 15)
# Each deed stands here as often as its weight says. The first deeds need no game.
DEEDS, FIRST_DEEDS = [], []


def deed(weight, first=0, on_purpose=True):
    """Adds `async def name(family, phone)` to the deeds. It returns the change to offer Undo for.

    `first` is its weight on a phone without games. Whatever the phone loses by the deed is given
    up `on_purpose`. Where that is False, the deed itself calls `family.give_up` and sets
    `phone.last`, and any other loss fails the history.
    """

    def added(function):
        function.on_purpose = on_purpose
        DEEDS.extend([function] * weight)
        FIRST_DEEDS.extend([function] * first)
        return function

    return added


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        schema.create(path := Path(folder, "empty.sqlite"))
        return path.read_bytes()


class Phone:
    """A logbook in a folder of its own, which serves one history after another."""

    def __init__(self, folder):
        folder.mkdir()
        host = Host(folder, now=lambda: NOW)
        host.database_path.write_bytes(_empty_database())
        self.name, self.book = folder.name, Logbook(host)
        self.book.put_off_copy = lambda: None
        self.book.watchers.add(lambda: vars(self).pop("now", None))

    def wiped(self):
        host = self.book.host
        shutil.rmtree(host.data_dir)
        host.data_dir.mkdir()
        host.database_path.write_bytes(_empty_database())
        self.book.reload()
        # The change that Undo is offered for, and what it has given up.
        self.last = None
        # A copy from before each deed.
        self.past = []
        return self

    @cached_property
    def now(self):
        return self.book.progress(GROUP)

    @property
    def campaign(self):
        return self.now.campaign

    def copy(self):
        """Returns what a file would hold, without the time that writing one takes."""
        return Contents((self.campaign,), sheets=dict(self.book.drafts.all()))

    @property
    def on_sheets(self):
        return belongings.of_sheets(self.book.drafts.all().values())

    @property
    def belongings(self):
        return belongings.of_campaign(self.campaign) | self.on_sheets


class Family:
    """One history. `tally` counts the deeds that changed something, and the questions asked."""

    def __init__(self, phones, dice, tally):
        self.phones, self.dice, self.tally = phones, dice, tally
        # The copies that were ever sent, and each deed and answer in words.
        self.sent, self.story = [], []
        # All that was ever entered, and how often someone has given each up on purpose.
        self.entered, self.given_up, self.ever_given_up = set(), Counter(), set()
        # All that was ever on an unsaved sheet, and the ids of games that players have called one.
        self.ever_on_a_sheet, self.called_one = set(), set()
        self._numbers = count()

    async def act(self):
        phone = self.dice.choice(self.phones)
        await self.do(self.dice.choice(DEEDS if phone.campaign.games else FIRST_DEEDS), phone)

    async def do(self, function, phone):
        self.story.append(f"{phone.name}: {function.__name__}")
        revision, before = phone.campaign.revision, phone.belongings
        phone.past.append(phone.copy())
        change = await function(self, phone)
        after = phone.belongings
        self.tally[function.__name__] += (phone.campaign.revision, after) != (revision, before)
        if function.on_purpose:
            self.give_up(gone := before - after)
            phone.last = (change, gone) if change else None
        _assert_sums(phone.now)
        somewhere = set().union(*(one.belongings for one in self.phones))
        self.entered |= somewhere
        self.ever_on_a_sheet |= phone.on_sheets
        assert self.owed - somewhere == set()

    @property
    def owed(self):
        """Returns what players have entered, and nobody has given up."""
        return self.entered - set(+self.given_up)

    def give_up(self, things):
        self.given_up.update(things)
        self.ever_given_up |= things

    def word(self):
        return f"word{next(self._numbers)}"

    def sheet(self, kit):
        dice, sheet = self.dice, filled_sheet(kit, self.dice.uniform(0.4, 1), self.dice)
        if dice.random() < 0.2:
            sheet = sheet.with_total(sheet.total)
        key = f"{dice.getrandbits(24):06x}-{next(self._numbers)}"
        note = self.word() if dice.random() < 0.3 else ""
        return replace(sheet, game=replace(sheet.game, id=key, note=note)).with_date(self.day())

    def day(self):
        return date(2026, 3, self.dice.randint(1, 6))


def _assert_sums(now):
    assert now.earned == _the_sum(now)
    assert len(now.checked) - now.ahead + now.to_place == min(now.earned, len(now.track.spaces))
    for purse in (outcome.purse for outcome in now.outcomes if outcome.purse):
        paid = sum(one.blossoms for one in purse.paid)
        assert purse.left == (purse.collected or 0) - paid or purse.unfounded


def _the_sum(progress):
    campaign = progress.campaign
    total = sum(entry.checkmarks for entry in (campaign.paper, *campaign.kept) if entry)
    for game in campaign.games:
        if game.counts and not game.from_paper and game.total is not None:
            total += rank_for(game.total, progress.edition).checkmarks
            total += bool(game.wrap_up.surrounded)
            total += sum(one.use is Use.CHECKMARK for one in game.wrap_up.spent)
    return total
