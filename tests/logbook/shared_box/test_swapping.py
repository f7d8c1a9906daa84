"""What the lists say is in the game, against pieces that are moved by hand."""

from dataclasses import replace
from datetime import date
from random import Random

import pytest

from companion.logbook import correcting, groups, paper, scoring, unlocking
from companion.logbook.demo import filled_sheet
from companion.logbook.opening import open_logbook
from companion.logbook.safekeeping import backups, comparing, restoring
from companion.logbook.shared_box import swapping
from companion.rules.campaign.paper import PaperSheet
from companion.rules.editions import DEFAULT
from companion.rules.editions.base import BASE
from companion.rules.shared_box.checklists import ChecklistItem
from companion.rules.sheet.sheet import Sheet
from tests.examples import campaign, game
from tests.fixtures.campaigns import import_file


def pieces(progress):
    """Each as (box, what): all that the group plays with."""
    kit, edition = progress.kit, progress.edition
    return {
        *((box, "contents") for box in kit.boxes if not edition.boxes[box].piece_by_piece),
        *((edition.achievements[k], k) for k in edition.with_pieces if k in kit.achievements),
        *((edition.heart_box, n) for n in range(kit.extra_hearts)),
        *((None, key) for key in progress.campaign.add_ons),
    }


def carried_out(chore, in_game):
    """Fails on a line that names a piece which is not where the line says."""
    hearts = sum(isinstance(what, int) for _, what in in_game)
    first = hearts if chore.take_out else hearts - chore.hearts
    named = {
        ChecklistItem.EVERYTHING: {piece for piece in in_game if piece[0] == chore.box},
        ChecklistItem.CONTENTS: {(chore.box, "contents")},
        ChecklistItem.HEARTS: {(chore.box, n) for n in range(first, first + chore.hearts)},
    }.get(chore.thing, {(chore.box, chore.key)})
    assert named
    assert named.isdisjoint(in_game) if chore.take_out else named <= in_game
    return in_game ^ named


class Household:
    """Three groups and one box. They move pieces only when the app tells them to."""

    def __init__(self, book, edition, dice):
        self.book, self.edition, self.dice = book, edition, dice
        self.in_game, self.at_table = set(), None
        self.held, self.saved = {}, None

    async def step(self, group):
        before = self.book.progress(group)
        deeds = (self.play, self.play, self.place, self.place, self.uncheck, self.rule)
        deeds += (self.delete_game, self.take_back, self.add_on, self.restore, self.delete_and_undo)
        deed = self.dice.choice((*deeds, self.tick, self.tick, self.pack_up))
        as_it_was = set(self.in_game)
        change = await deed(before)
        self.take_out_gains(before)
        if change and self.dice.random() < 0.25:
            await self.book.undo(change)
            self.in_game = as_it_was

    def take_out_gains(self, before):
        now = self.book.progress(before.campaign.id)
        self.held.setdefault(now.campaign.id, set()).update(now.kit.boxes)
        if self.at_table == now.campaign.id:
            gains = pieces(now) - pieces(before)
            self.in_game |= {piece for piece in gains if piece[0] is not None}

    async def play(self, seen):
        self.saved = await scoring.save_game(
            self.book, seen, filled_sheet(seen.kit, 0.97, self.dice)
        )
        if self.dice.random() < 0.15:
            return await scoring.take_back(self.book, self.book.progress(seen.campaign.id))
        if self.at_table != seen.campaign.id:
            self.in_game, self.at_table = set(), seen.campaign.id
        self.in_game |= pieces(seen)
        return None

    async def place(self, seen):
        if seen.to_place and seen.ways_ahead:
            way = self.dice.choice(list(seen.ways_ahead.values()))
            return await unlocking.check_circles(self.book, seen, way[: seen.to_place])
        return None

    async def uncheck(self, seen):
        circles = seen.campaign.circles
        return circles and await unlocking.uncheck_circle(
            self.book, seen, self.dice.choice(circles)
        )

    async def rule(self, seen):
        key, last = self.dice.choice(list(self.edition.achievements)), len(seen.outcomes)
        return last and await unlocking.mark_by_hand(self.book, seen, last, key, True)

    async def delete_game(self, seen):
        if not seen.outcomes:
            return None
        proposal = correcting.propose_delete(seen, self.dice.choice(seen.outcomes))
        return await correcting.apply(self.book, proposal, self.dice.random() < 0.3)

    async def take_back(self, seen):
        """Some time after the game, when its pieces have been taken out."""
        last = seen.outcomes and seen.campaign.games[-1].id
        if last and last != self.saved and scoring.can_take_back(self.book, seen, last):
            await scoring.take_back(self.book, seen)

    async def add_on(self, seen):
        chosen = [key for key in self.edition.pad.add_ons if self.dice.random() < 0.4]
        return await groups.edit_group(self.book, seen.campaign, seen.campaign.name, (), chosen)

    async def restore(self, seen):
        older = replace(seen.campaign, games=seen.campaign.games[:1], circles=(), kept=())
        preview = restoring.preview(self.book, comparing.Contents((older,)))
        return await restoring.apply(self.book, preview, [older.id])

    async def delete_and_undo(self, seen):
        await self.book.undo(await groups.delete_group(self.book, seen.campaign))

    async def tick(self, seen, packing=False):
        """Some of a list, or all of it."""
        left = list(swapping.checklist(self.book, seen, packing).left)
        self.dice.shuffle(left)
        done = left[: self.dice.choice((1, 2, len(left)))]
        for chore in done:
            self.in_game = carried_out(chore, self.in_game)
            await swapping.tick(self.book, seen, chore, packing)
        ticked = swapping.checklist(self.book, seen, packing).ticked
        if done and done == left:
            self.at_table = None if packing else seen.campaign.id
        elif self.at_table != seen.campaign.id and any(chore.take_out for chore in ticked):
            self.at_table = None

    async def pack_up(self, seen):
        await self.tick(seen, packing=True)

    def check(self, progress):
        group = progress.campaign.id
        for packing in (False, True):
            in_game, checklist = self.in_game, swapping.checklist(self.book, progress, packing)
            for chore in checklist.left:
                in_game = carried_out(chore, in_game)
            if not packing:
                assert in_game == pieces(progress)
            elif self.at_table in (None, group):
                assert in_game == set()
            detailed = {c.box for c in checklist.chores if c.thing is not ChecklistItem.EVERYTHING}
            assert detailed <= {None, *self.held.get(group, ())}


@pytest.mark.parametrize(
    ("seed", "is_tiny"),
    [
        (0, False),
        (6, True),
        *(pytest.param(seed, False, marks=pytest.mark.exhaustive) for seed in range(1, 6)),
    ],
)
async def test_what_is_listed_is_what_is_in_the_game(book, host, tiny, seed, is_tiny):
    edition, dice = tiny if is_tiny else DEFAULT, Random(seed)
    everyone = [await groups.create_group(book, name, edition=edition) for name in "ABC"]
    await swapping.pack_up(book, edition)
    home, group = Household(book, edition, dice), everyone[0]
    for number in range(90):
        group = dice.choice(everyone) if dice.random() < 0.25 else group
        await home.step(group)
        if number % 30 == 29:
            home.book = await open_logbook(host)
        for one in everyone:
            home.check(home.book.progress(one))


def to_move(book, group, packing=False):
    chores = swapping.checklist(book, book.progress(group), packing).left
    return [("+" if c.take_out else "-") + (c.key or str(c.box)) for c in chores]


async def stored(book, *campaigns):
    await book.commit(*((None, one) for one in campaigns))
    return [one.id for one in campaigns]


async def test_what_a_correction_takes_back_stays_listed_until_it_is_put_back(book):
    (crew,) = await stored(book, campaign(400, 400, to=["deer"]))
    await swapping.set_up(book, book.progress(crew))
    seen = book.progress(crew)
    await unlocking.check_circles(book, seen, seen.ways_ahead["castle"])
    seen = book.progress(crew)
    await correcting.apply(book, correcting.propose_delete(seen, seen.outcomes[1]))
    await scoring.save_game(book, book.progress(crew), Sheet.of(game(90), edition=BASE))
    assert to_move(book, crew) == ["-deer", "-castle", "-3", "-5"]
    assert to_move(book, crew, True) == ["-1", "-2", "-circus", "-deer", "-castle", "-3", "-5"]
    await swapping.set_up(book, book.progress(crew))
    assert to_move(book, crew, True) == ["-1", "-2", "-circus"]


PAPER = replace(PaperSheet(edition=BASE).toggle_place("circus"), games=3)
OLD_GAMES = "group,date,total\nOld,2026-03-07,400\n"


async def test_a_paper_campaign_is_on_the_table_until_it_is_undone(book):
    copied, new = await stored(book, campaign(), campaign(name="New"))
    change = await paper.continue_campaign(book, book.progress(copied).campaign, PAPER)
    assert (to_move(book, copied), to_move(book, new)) == ([], ["-1", "-2", "-3"])
    await book.undo(change)
    assert (to_move(book, new), paper.unfinished(book, book.progress(copied).campaign)) == (
        [],
        PAPER,
    )


async def test_an_imported_campaign_is_on_the_table(book):
    (new,) = await stored(book, campaign())
    await import_file(book, OLD_GAMES.encode())
    assert (swapping.last_set_up(book, edition=BASE).name, to_move(book, new)) == (
        "Old",
        ["-1", "-2"],
    )


@pytest.mark.parametrize(
    ("played_on", "chores"), [(date(2026, 3, 8), []), (date(2026, 3, 6), ["-2", "+1"])]
)
async def test_an_import_raises_a_doubt_unless_the_table_was_used_since(book, played_on, chores):
    (crew,) = await stored(book, campaign(game(100, played_on=played_on)))
    await swapping.set_up(book, book.progress(crew))
    await import_file(book, OLD_GAMES.encode())
    assert to_move(book, crew) == chores


async def test_on_a_new_phone_the_group_that_played_last_has_the_box(book, host, tmp_path):
    early, late = (game(100, played_on=date(2026, 3, day)) for day in (1, 2))
    await stored(book, campaign(late, name="Late"), campaign(early, name="Early"))
    contents = restoring.read_backup(backups.make_backup(book).data)
    phone = await open_logbook(replace(host, data_dir=tmp_path / "new"))
    await restoring.apply(phone, restoring.preview(phone, contents))
    assert swapping.last_set_up(phone, edition=BASE).name == "Late"


async def test_the_setting_of_version_1_0_keeps_what_was_unlocked_after_it(book):
    (crew,) = await stored(book, campaign(400, to=["circus"], add_ons=frozenset({"duel"})))
    old = {"campaign": crew, "name": "Crew", "boxes": [1, 2], "achievements": [], "hearts": 0}
    await book.commit(settings={"table": old})
    assert to_move(book, crew) == []
    await unlocking.uncheck_circle(book, book.progress(crew), "box_2-circus-1")
    assert to_move(book, crew, True) == ["-1", "-2", "-circus", "-duel"]


async def test_undo_of_a_game_saved_in_the_wrong_group_leaves_the_table_as_it_was(book):
    ahead, kids = await stored(book, campaign(400, to=["circus"]), campaign(name="Kids"))
    await swapping.set_up(book, book.progress(ahead))
    await scoring.save_game(book, book.progress(kids), scoring.blank_sheet(book).with_total(565))
    await scoring.take_back(book, book.progress(kids))
    assert (to_move(book, ahead), to_move(book, kids)) == ([], ["-1", "-2", "-3"])


async def test_undo_of_placed_checkmarks_leaves_nothing_to_put_back(book):
    (crew,) = await stored(book, campaign(400))
    await swapping.set_up(book, book.progress(crew))
    await book.undo(await unlocking.head_for(book, book.progress(crew), "circus"))
    assert to_move(book, crew) == []
