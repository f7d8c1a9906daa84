"""Whatever players do and take back, on up to three phones with real logbooks.

`HISTORIES=20000 SEED=1` runs that many other histories in place of the usual few.
"""

import asyncio
import os
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, datetime
from functools import cache, cached_property
from itertools import count, permutations
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from companion.exchange import campaign_link
from companion.logbook import blossoms as spending
from companion.logbook import correcting, groups, memories, paper, players, scoring, unlocking
from companion.logbook.book import DraftKey, Handling, Logbook
from companion.logbook.demo import filled_sheet
from companion.logbook.host import Host
from companion.logbook.safekeeping import earlier_versions, restoring
from companion.rules.campaign import blossoms
from companion.rules.campaign.paper import PaperSheet, with_space_toggled
from companion.rules.edition.ranks import rank_for
from companion.rules.editions import EDITIONS
from companion.rules.merge.conflicts import Answer, SameEvening, answers_to
from companion.rules.records.campaign import Campaign, KeptProgress
from companion.rules.records.players import renaming, roster
from companion.rules.records.wrap_up import Use
from companion.rules.sheet.sheet import Sheet
from companion.storage import schema
from companion.storage.rows import campaigns

GROUP, NOW = "crew", datetime(2026, 11, 3, 20, 15)
# Each deed is chosen with dice, so that a failure shrinks to a short list of numbers.
DICE = st.integers(0, 2**20).map(Random)
DEEDS = Counter[str]()


@cache
def empty_database():
    with TemporaryDirectory() as folder:
        schema.create(path := Path(folder, "empty.sqlite"))
        return path.read_bytes()


def belongings(campaign):
    """Its games and every line that players have written. No two tests' lines are alike."""
    texts = (*(game.note for game in campaign.games), *dict(campaign.reminders).values())
    return {game.id for game in campaign.games} | {word for t in texts for word in t.split()}


def held(progress):
    return {*progress.kit.things, *progress.kit.boxes, *progress.blossom_spaces}


def the_sum(progress):
    campaign = progress.campaign
    total = sum(entry.checkmarks for entry in (campaign.paper, *campaign.kept) if entry)
    for game in campaign.games:
        if game.counts and not game.from_paper and game.total is not None:
            total += rank_for(game.total, progress.edition).checkmarks
            total += bool(game.wrap_up.surrounded)
            total += sum(one.use is Use.CHECKMARK for one in game.wrap_up.spent)
    return total


class Phone:
    """It serves one history after another, as a new logbook would compile all its SQL again."""

    def __init__(self, folder):
        folder.mkdir()
        host = Host(folder, now=lambda: NOW)
        host.database_path.write_bytes(empty_database())
        self.book = Logbook(host)
        self.book.put_off_copy = lambda: None
        self.book.watchers.add(lambda: vars(self).pop("now", None))

    def wiped(self):
        host = self.book.host
        shutil.rmtree(host.data_dir)
        host.data_dir.mkdir()
        host.database_path.write_bytes(empty_database())
        self.book.reload()
        # The change that Undo is offered for, and what it has given up.
        self.last = None
        return self

    @cached_property
    def now(self):
        return self.book.progress(GROUP)

    @property
    def campaign(self):
        return self.now.campaign


class Family(RuleBasedStateMachine):
    def __init__(self, spare_phones):
        super().__init__()
        self.spare_phones, self.runner = spare_phones, asyncio.Runner()
        self.phones, self.links, self.numbers = [], [], count()
        # All that was ever entered, and how often someone has given each up on purpose.
        self.entered, self.given_up, self.ever_given_up = set(), Counter(), set()
        self.has_gone_back = self.has_failed = False

    @initialize(edition=st.sampled_from(list(EDITIONS)), phones=st.integers(1, 3), dice=DICE)
    def begin(self, edition, phones, dice):
        self.dice = dice
        self.phones = [phone.wiped() for phone in self.spare_phones[:phones]]
        first = self.phones[0]
        start = Campaign(GROUP, "Crew", players=("Mia", "Noah"), edition_key=edition)
        self.runner.run(first.book.commit((None, start)))
        # Sometimes the phones part before the paper is copied, so that each may copy it.
        for deed in dice.choice(
            ((), (self.copy_paper,), (self.copy_paper, self.score, self.spend))
        ):
            self.do(deed, first)
        for other in self.phones[1:]:
            copied = Handling(is_edit=False)
            self.runner.run(other.book.commit((None, first.campaign), handling=copied))

    @rule(dice=DICE)
    def play(self, dice):
        self.act(dice, (self.score, self.score, self.place, self.spend, self.spend, self.wrap_up))

    @rule(dice=DICE)
    def correct(self, dice):
        self.act(
            dice, (self.change_the_past,) * 3 + (self.there_and_back, self.uncheck, self.entry)
        )

    @rule(dice=DICE)
    def write(self, dice):
        self.act(dice, (self.note, self.remind, self.rename, self.describe, self.mark))

    @rule(dice=DICE)
    def take_back(self, dice):
        self.act(dice, (self.undo, self.undo, self.undo, self.unsave, self.restore))

    @rule(dice=DICE)
    def pass_on(self, dice):
        self.act(dice, (self.exchange,))

    def act(self, dice, deeds):
        self.dice, phone = dice, dice.choice(self.phones)
        if not phone.campaign.games:
            can_copy = paper.can_continue(phone.campaign)
            deeds = (self.score, self.exchange, *[self.copy_paper] * 2 * can_copy)
        self.has_failed = True
        self.do(dice.choice(deeds), phone)
        self.has_failed = False

    def do(self, deed, phone):
        before = phone.campaign
        change = self.runner.run(deed(phone))
        now = phone.now
        DEEDS[deed.__name__] += now.campaign.revision != before.revision
        self.entered |= belongings(now.campaign)
        if deed not in (self.exchange, self.undo):
            self.give_up(gone := belongings(before) - belongings(now.campaign))
            phone.last = (change, gone) if change else None
        assert now.earned == the_sum(now)
        assert len(now.checked) - now.ahead + now.to_place == min(now.earned, len(now.track.spaces))
        for purse in (outcome.purse for outcome in now.outcomes if outcome.purse):
            paid = sum(one.blossoms for one in purse.paid)
            assert purse.left == (purse.collected or 0) - paid or purse.unfounded

    def give_up(self, things):
        self.given_up.update(things)
        self.ever_given_up |= things

    def word(self):
        return f"word{next(self.numbers)}"

    def sheet(self, kit):
        dice, sheet = self.dice, filled_sheet(kit, self.dice.uniform(0.4, 1), self.dice)
        if dice.random() < 0.2:
            sheet = sheet.with_total(sheet.total)
        key = f"{dice.getrandbits(24):06x}-{next(self.numbers)}"
        note = self.word() if dice.random() < 0.3 else ""
        return replace(sheet, game=replace(sheet.game, id=key, note=note)).with_date(self.day())

    def day(self):
        return date(2026, 3, self.dice.randint(1, 6))

    async def copy_paper(self, phone):
        edition = phone.now.edition
        places = ("gift", "calligrapher", "drinks") if edition.blossoms else ("deer", "circus")
        sheet = PaperSheet(
            self.dice.randint(1, 3), unplaced=self.dice.randrange(3), edition=edition
        )
        for place in self.dice.sample(places, 2):
            sheet = sheet.toggle_place(place)
        return await paper.continue_campaign(phone.book, phone.campaign, sheet)

    async def score(self, phone):
        sheet = self.sheet(phone.now.kit)
        game = replace(sheet.game, players=phone.campaign.players)
        await scoring.save_game(phone.book, phone.now, replace(sheet, game=game))
        if self.dice.random() < 0.6:
            await self.place(phone)

    async def place(self, phone):
        if ways := list(phone.now.ways_ahead):
            return await unlocking.head_for(phone.book, phone.now, self.dice.choice(ways))
        return None

    async def uncheck(self, phone):
        now = phone.now
        spaces = [s for s in now.blossom_spaces if not blossoms.is_from_paper(now, s)]
        if spaces and self.dice.random() < 0.5:
            return await spending.uncheck(phone.book, now, self.dice.choice(spaces))
        if circles := now.checked[len(now.track.forced) :]:
            return await unlocking.uncheck_circle(phone.book, now, self.dice.choice(circles))
        return None

    async def spend(self, phone):
        now, dice = phone.now, self.dice
        purses = [outcome.purse for outcome in now.outcomes if outcome.purse and outcome.purse.left]
        if not purses:
            return await self.place(phone)
        purse = dice.choice((purses[-1], dice.choice(purses)))
        buttons = [[one] for one in blossoms.offers(now, purse)]
        buttons += (blossoms.steps_along(purse, goal.way) for goal in blossoms.ways_on(now, purse))
        if not buttons:
            return None
        shown = dice.choice(buttons)
        change = await spending.spend(phone.book, now, purse, *shown)
        after = phone.now.outcome(purse.game.id).purse
        assert purse.left - after.left == sum(one.blossoms for one in shown)
        assert after.paid == (*purse.paid, *shown)
        return change

    async def wrap_up(self, phone):
        now, dice = phone.now, self.dice
        if collectors := blossoms.collectors_to_choose(now):
            return await spending.choose_collector(phone.book, now, dice.choice(collectors))
        outcome = dice.choice(now.outcomes[-2:])
        if not (purse := outcome.purse):
            return None
        if purse.ready and dice.random() < 0.5:
            proposal = spending.propose_played(now, outcome, dice.choice(purse.ready))
        elif purse.has_calligrapher and dice.random() < 0.6:
            proposal = spending.propose_surrounded(now, outcome, not purse.game.wrap_up.surrounded)
        elif purse.paid and dice.random() < 0.5:
            proposal = spending.propose_refund(now, outcome, dice.choice(purse.paid))
            return await correcting.apply(phone.book, proposal)
        else:
            proposal = spending.propose_collected(now, outcome, dice.randrange(40))
        return await self.settle(phone, proposal)

    async def settle(self, phone, proposal, keep=None):
        """What the players keep, or are not asked about, stays."""
        before, asks = phone.now, proposal.correction.loses_something
        keep = asks and (self.dice.random() < 0.6 if keep is None else keep)
        change = await correcting.apply(phone.book, proposal, keep)
        now = phone.now
        if keep or not asks:
            assert held(now) >= held(before)
            assert now.track.reached(now.checked) >= set(before.checked)
            spent = {game.id: game.wrap_up.spent for game in before.campaign.games}
            assert all(g.wrap_up.spent == spent.get(g.id, ()) for g in now.campaign.games)
        if keep:
            assert now.used_cards == before.used_cards
        return change

    def edited(self, now, outcome):
        game, dice = outcome.game, self.dice
        fields = dice.choice(
            (
                {"entries": self.sheet(now.kit_for(outcome)).finished().entries},
                {
                    "entries": tuple(
                        replace(e, points=e.points // 2, parts=None) for e in game.entries
                    )
                },
                {"played_on": self.day()},
                {"counts": not game.counts},
            )
        )
        return correcting.propose_edit(now, outcome, Sheet.of(replace(game, **fields), now.edition))

    async def change_the_past(self, phone):
        now, dice = phone.now, self.dice
        outcome = dice.choice(now.outcomes)
        match dice.choice(("edit", "edit", "delete", "delete", "insert", "move", "boxes")):
            case "edit":
                proposal = self.edited(now, outcome)
            case "delete":
                proposal = correcting.propose_delete(now, outcome)
            case "insert":
                proposal = correcting.propose_insert(now, outcome, self.sheet(outcome.kit))
            case "boxes" if now.edition.blossoms:
                proposal = correcting.propose_free_boxes(now, not now.campaign.free_boxes)
            case _:
                proposal = correcting.propose_move(now, outcome, dice.randint(1, len(now.outcomes)))
        return await self.settle(phone, proposal)

    async def there_and_back(self, phone):
        before, dice = phone.now, self.dice
        old = dice.choice(before.outcomes)
        is_move = dice.random() < 0.5
        to = dice.randint(1, len(before.outcomes))
        there = correcting.propose_move(before, old, to) if is_move else self.edited(before, old)
        await self.settle(phone, there, keep=True)
        now, outcome = phone.now, phone.now.outcome(old.game.id)
        back = (
            correcting.propose_move(now, outcome, old.number)
            if is_move
            else correcting.propose_edit(now, outcome, Sheet.of(old.game, now.edition))
        )
        # What only the detour has brought goes again, unless something had to be kept on it.
        has_kept = there.correction.loses_something
        await self.settle(phone, back, keep=has_kept)
        after = phone.now
        assert after.earned == before.earned
        assert after.checked[: len(before.checked) if has_kept else None] == before.checked
        # An answer goes with its question.
        assert [replace(g, hand_marks=()) for g in after.campaign.games] == [
            replace(g, hand_marks=()) for g in before.campaign.games
        ]
        if not has_kept:
            assert replace(after.campaign, games=()) == replace(before.campaign, games=())

    async def entry(self, phone):
        now, copied, dice = phone.now, phone.campaign.paper, self.dice
        if now.campaign.kept:
            proposal = correcting.propose_kept(
                now, KeptProgress(dice.choice(now.campaign.kept).after)
            )
        elif copied and now.edition.blossoms and dice.random() < 0.5:
            space = dice.choice(now.edition.blossoms.track.spaces)
            proposal = correcting.propose_paper(now, with_space_toggled(copied, now.edition, space))
        elif copied:
            changed = replace(copied, checkmarks=max(0, copied.checkmarks + dice.randint(-4, 4)))
            proposal = correcting.propose_paper(now, dice.choice((changed, changed, None)))
        else:
            return None
        return await self.settle(phone, proposal, keep=False)

    async def note(self, phone):
        game = self.dice.choice(phone.campaign.games[-2:])
        return await memories.set_note(phone.book, phone.campaign, game.id, self.word())

    async def remind(self, phone):
        card = min(phone.now.edition.cards)
        return await unlocking.remind(phone.book, phone.now, card, self.word())

    async def mark(self, phone):
        now, dice = phone.now, self.dice
        goal, number = dice.choice(list(now.edition.goals)), dice.randint(1, len(now.outcomes))
        return await unlocking.mark_by_hand(phone.book, now, number, goal, dice.random() < 0.5)

    async def rename(self, phone):
        old = self.dice.choice(roster(phone.campaign)).name
        one = renaming(phone.campaign, old, self.dice.choice(("Maria", "Mimi", "Noah")))
        return await players.rename(phone.book, phone.campaign, one)

    async def describe(self, phone):
        campaign, dice = phone.campaign, self.dice
        if dice.random() < 0.3:
            return await groups.set_archived(phone.book, campaign, not campaign.archived)
        names = (*campaign.players[dice.randrange(2) :][:4], dice.choice(("Tom", "Ana")))
        name = dice.choice((campaign.name, self.word()))
        return await groups.edit_group(phone.book, campaign, name, names, ())

    async def unsave(self, phone):
        if scoring.can_take_back(phone.book, phone.now, phone.campaign.games[-1].id):
            await scoring.take_back(phone.book, phone.now)
            phone.book.drafts.put(DraftKey(GROUP), None)

    async def undo(self, phone):
        if not phone.last:
            return
        (change, gone), phone.last, before = phone.last, None, phone.campaign
        await phone.book.undo(change)
        assert phone.campaign == change.steps[0][0]
        self.given_up.subtract(gone)
        self.give_up(belongings(before) - belongings(phone.campaign))
        self.has_gone_back |= not change.is_edit

    async def restore(self, phone):
        earlier = earlier_versions.list_versions(phone.book.host)
        if self.links and self.dice.random() < 0.5:
            contents = restoring.read_link(self.dice.choice(self.links))
        elif earlier:
            contents = earlier_versions.read_version(self.dice.choice(earlier))
        else:
            return None
        self.has_gone_back = True
        change = await restoring.apply(phone.book, restoring.preview(phone.book, contents), [GROUP])
        assert (phone.campaign,) == contents.campaigns
        return change if change.steps else None

    async def exchange(self, phone):
        """Links arrive late, twice and out of order."""
        self.links.append(campaign_link.write(self.dice.choice(self.phones).campaign))
        await self.receive(phone, self.dice.choice(self.links[-2:]))

    async def receive(self, phone, link):
        contents, before, answers = restoring.read_link(link), phone.now, {}
        preview = restoring.preview(phone.book, contents)
        [arrival] = preview.arrivals
        while (merged := arrival.merged(answers)) and merged.unanswered:
            answers[merged.unanswered[0]] = self.dice.choice(answers_to(merged.unanswered[0]))
        # The screen offers no update that would neither ask nor change anything.
        if not merged or (not answers and merged.campaign == before.campaign):
            return
        change = await restoring.apply(phone.book, preview, updating={GROUP: answers})
        now = phone.now
        DEEDS.update(type(conflict).__name__ for conflict in answers)
        gone = (belongings(before.campaign) | belongings(arrival.campaign)) - belongings(
            now.campaign
        )
        shown = repr([conflict for conflict in answers if not isinstance(conflict, SameEvening)])
        chosen_away = {one for one in gone if one in shown or one in merged.same}
        if "TwoPapers" in shown:
            games = (*before.campaign.games, *arrival.campaign.games)
            chosen_away |= gone & {game.id for game in games if game.from_paper}
        self.give_up(chosen_away)
        phone.last = (change, set()) if change.steps else None
        assert gone <= self.ever_given_up
        assert [game.id for game in merged.deleted] == [
            game.id for game in before.campaign.games if game.id in gone - merged.same.keys()
        ]
        # The preview names a first collector that was changed on another phone.
        stays = held(before) - {*before.blossom_spaces, before.campaign.first_collector}
        assert held(now) >= stays or Answer.THERE in answers.values()
        assert_settled(phone, contents)

    def teardown(self):
        with self.runner:
            if self.phones and not self.has_failed:
                self.runner.run(self.meet())

    async def meet(self):
        # An answer is itself a change, which the other phones must hear of.
        for _round in range(5):
            for one, other in permutations(self.phones, 2):
                if one.campaign != other.campaign:
                    await self.receive(one, campaign_link.write(other.campaign))
        first = self.phones[0]
        assert all(phone.campaign == first.campaign for phone in self.phones)
        with first.book.database.reading() as connection:
            assert campaigns.load(connection, GROUP) == first.campaign
        assert belongings(first.campaign) >= self.entered - set(+self.given_up)


def assert_settled(phone, contents):
    [arrival] = restoring.preview(phone.book, contents).arrivals
    again = arrival.merged()
    assert not again or (again.conflicts, again.campaign) == ((), phone.campaign)


def test_every_history_keeps_its_numbers_games_and_texts(tmp_path):
    histories = int(os.environ.get("HISTORIES", "30"))
    phones = [Phone(tmp_path / name) for name in "abc"]
    quick = settings(
        max_examples=histories, stateful_step_count=16, suppress_health_check=list(HealthCheck)
    )
    family = seed(int(os.environ.get("SEED", "0")))(lambda: Family(phones))
    run_state_machine_as_test(family, settings=quick)
    print(dict(DEEDS))
    rare = ("spend", "undo", "restore", "there_and_back", "entry")
    # These two conflicts come up about once in thirty histories.
    rare += ("SameEvening", "TakenBack") if histories >= 300 else ()
    assert [deed for deed in rare if not DEEDS[deed]] == []
