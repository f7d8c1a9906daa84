"""Two phones with real logbooks that hold copies of one campaign."""

from dataclasses import replace
from datetime import date

from companion.exchange import campaign_link
from companion.logbook import correcting
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, comparing, restoring
from companion.rules.campaign import corrections
from companion.rules.records.campaign import Entry
from tests.examples import campaign, game


def on(day, total, **more):
    return game(total, played_on=date(2026, 3, day), **more)


FOUR = campaign(on(1, 113), on(2, 141), on(3, 139), on(4, 95), players=("Mia", "Noah"))


class Phone:
    def __init__(self, book, key):
        self.book, self.key = book, key

    @property
    def now(self):
        return self.book.progress(self.key)

    @property
    def campaign(self):
        return self.now.campaign

    @property
    def totals(self):
        return [one.total for one in self.campaign.games]

    async def store(self, changed):
        return await self.book.commit((self.campaign, changed))

    async def score(self, one):
        await self.store(corrections.add_game(self.campaign, one))

    async def edit(self, number, total=None, **fields):
        fields |= {"entries": (Entry("other", total),)} if total else {}
        changed = replace(self.campaign.games[number - 1], **fields)
        await self.store(corrections.edit_game(self.campaign, changed))

    async def delete(self, number):
        proposal = correcting.propose_delete(self.now, self.now.outcomes[number - 1])
        return await correcting.apply(self.book, proposal)

    async def move(self, number, to):
        proposal = correcting.propose_move(self.now, self.now.outcomes[number - 1], to)
        await correcting.apply(self.book, proposal, keep_progress=True)

    def link(self):
        return restoring.read_link(campaign_link.write(self.campaign))

    def file(self):
        return restoring.read_backup(backups.make_backup(self.book).data)

    def copy(self):
        """Returns what a file would hold, without the time that writing one takes."""
        return comparing.Contents((self.campaign,))

    def preview(self, other):
        return restoring.preview(self.book, other.copy()).arrivals[0].merged()

    async def update(self, other, *answers, by=copy):
        """Returns the kinds of the questions, each of which must have its answer."""
        seen, given = restoring.preview(self.book, by(other)), {}
        for answer in answers:
            given[seen.arrivals[0].merged(given).unanswered[0]] = answer
        await restoring.apply(self.book, seen, updating={self.key: given})
        return [*map(type, given)]


async def two_phones(host, start=FOUR):
    books = [await open_logbook(replace(host, data_dir=host.data_dir / name)) for name in "ab"]
    for book in books:
        await book.commit((None, start))
    return [Phone(book, start.id) for book in books]


async def assert_settled(a, b):
    for here, there in ((a, b), (b, a), (a, b)):
        await here.update(there)
    assert a.campaign == b.campaign
