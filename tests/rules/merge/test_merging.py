"""Two copies of a campaign, each played on by itself and then joined."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from companion.rules.campaign import blossoms, corrections, placing
from companion.rules.campaign.paper import PaperSheet
from companion.rules.campaign.replay import replay
from companion.rules.editions.sakura import SAKURA
from companion.rules.merge import edits
from companion.rules.merge.conflicts import (
    Answer,
    EditedTwice,
    SameEvening,
    TakenBack,
    TwoRoutes,
    answers_to,
)
from companion.rules.merge.merging import Relation, merge
from companion.rules.records import limits
from companion.rules.records.campaign import Entry, KeptProgress
from companion.rules.records.wrap_up import WrapUp
from tests.examples import campaign, game


def on(day, total, **more):
    return game(total, played_on=date(2026, 3, day), **more)


def added(copy, *games):
    return edits.recorded(copy, replace(copy, games=(*copy.games, *games)))


def edited(copy, number, total=None, **fields):
    if total is not None:
        fields["entries"] = (Entry("other", total),)
    changed = corrections.edit_game(copy, replace(copy.games[number - 1], **fields))
    return edits.recorded(copy, changed)


def deleted(copy, number):
    correction = corrections.weigh(replay(copy), corrections.delete_game(copy, number))
    return edits.recorded(copy, correction.recalculated)


def gone_to(copy, place):
    progress = replay(copy)
    return edits.recorded(copy, placing.check(progress, progress.ways_ahead[place]))


def totals(merged):
    return [one.total for one in merged.campaign.games]


def answered(here, there, answer):
    [conflict] = merge(here, there).unanswered
    return merge(here, there, {conflict: answer})


START = campaign(on(1, 113), on(2, 141), on(3, 139), on(4, 95))


def test_a_copy_that_is_further_on_brings_its_games_edits_and_deletions():
    there = deleted(edited(added(START, on(9, 150)), 2, 144), 4)
    merged = merge(START, there)
    assert (merged.relation, merged.conflicts, merged.campaign) == (Relation.FURTHER, (), there)
    assert (merged.new, merged.deleted) == ([there.games[3]], [START.games[3]])
    assert merged.corrected == [(START.games[1], there.games[1])]
    back = merge(there, START)
    assert (back.relation, back.campaign) == (Relation.OLDER, there)
    assert merge(there, there).relation is Relation.SAME


def test_a_value_that_was_changed_back_is_still_the_later_one():
    between = edited(START, 2, 150)
    assert totals(merge(between, edited(between, 2, 141)))[1] == 141


def test_games_of_both_phones_are_joined_in_date_order():
    here = added(START, on(10, 150), game(151), on(20, 160))
    merged = merge(here, added(START, on(5, 120), on(15, 130)))
    assert (merged.relation, merged.conflicts) == (Relation.APART, ())
    assert totals(merged)[4:] == [120, 150, 151, 130, 160]


def test_a_note_here_and_a_score_there_are_no_conflict():
    merged = merge(edited(START, 2, note="Rain"), edited(START, 2, 144))
    assert (merged.conflicts, merged.campaign.games[1].note, totals(merged)[1]) == ((), "Rain", 144)


@pytest.mark.parametrize(("answer", "total"), [(Answer.HERE, 142), (Answer.THERE, 144)])
def test_a_game_edited_on_both_is_asked_about_once(answer, total):
    here, there = edited(START, 2, 142), edited(START, 2, 144)
    assert merge(here, there).unanswered == (EditedTwice(here.games[1], there.games[1]),)
    merged = answered(here, there, answer)
    assert totals(merged)[1] == total
    for copy in (here, there):
        back = merge(copy, merged.campaign)
        assert (back.conflicts, back.campaign) == ((), merged.campaign)


def test_a_game_deleted_here_and_edited_there_is_asked_about():
    here, there = deleted(START, 4), edited(START, 4, note="Keep this")
    assert merge(here, there).unanswered == (EditedTwice(None, there.games[3]),)
    assert totals(answered(here, there, Answer.THERE)) == [113, 141, 139, 95]
    assert totals(answered(here, there, Answer.HERE)) == [113, 141, 139]


def test_one_evening_scored_on_both_phones():
    here, there = added(START, on(9, 150)), added(START, on(9, 152, note="Rain"))
    assert merge(here, there).unanswered == (SameEvening(here.games[4], there.games[4]),)
    assert sorted(totals(answered(here, there, Answer.BOTH))[4:]) == [150, 152]
    one = answered(here, there, Answer.HERE)
    assert (totals(one)[4:], one.campaign.games[4].note) == ([150], "Rain")
    assert (one.new, one.deleted) == ([], [])
    # Each phone has kept its own, and neither deletes the other's.
    crossed = merge(one.campaign, answered(there, here, Answer.HERE).campaign)
    assert len(totals(crossed)) == 5


def test_two_routes_are_asked_about_only_if_they_cannot_both_be_paid():
    here, there = gone_to(START, "circus"), gone_to(START, "warehouse")
    [routes] = merge(here, there).unanswered
    assert routes == TwoRoutes(here.circles, there.circles)
    assert answered(here, there, Answer.HERE).campaign == here
    theirs = answered(here, there, Answer.THERE)
    assert (theirs.campaign, theirs.unanswered) == (there, ())
    paid = merge(added(here, on(9, 150)), there)
    assert not paid.conflicts
    assert replay(paid.campaign).kit.achievements >= {"circus", "warehouse"}


def test_no_unlock_is_taken_back_without_asking():
    here = gone_to(START, "circus")
    there = deleted(here, 2)
    [question] = merge(here, there).unanswered
    assert isinstance(question, TakenBack)
    assert "circus" in [unlock.key for unlock in question.lost]
    assert answered(here, there, Answer.THERE).campaign == there
    kept = answered(here, there, Answer.HERE)
    assert (totals(kept), replay(kept.campaign).kit) == ([113, 139, 95], replay(here).kit)


def test_kept_progress_stays_behind_its_game():
    there = edits.recorded(START, replace(START, kept=(KeptProgress(3, 7),)))
    here = edits.recorded(START, corrections.insert_game(START, on(1, 100), 1))
    assert merge(here, there).campaign.kept == (KeptProgress(4, 7),)


def test_copies_of_version_1_are_compared_by_their_games_ids():
    def released(copy):
        return replace(copy, edits=frozenset())

    further = released(gone_to(added(START, on(9, 150)), "circus"))
    assert merge(START, further).relation is Relation.FURTHER
    assert merge(further, START).relation is Relation.OLDER
    assert merge(edited(deleted(START, 4), 2, 144), START).relation is Relation.OLDER
    for here in (START, edited(START, 2, 142)):
        [conflict] = merge(here, released(edited(START, 2, 144))).unanswered
        assert conflict == SameEvening(here.games[1], edited(START, 2, 144).games[1])


class Phones:
    """Random play. `alive` are the games that nobody has deleted."""

    def __init__(self, seed, start):
        self.dice, self.day, self.alive = Random(seed), date(2026, 1, 1), set()
        self.copies = [replace(start, id="crew")] * 2
        self.sent = []

    def new_game(self):
        self.day += timedelta(self.dice.choice((0, 1, 3)))
        key = f"{self.dice.random():.8f}"[2:]
        self.alive.add(key)
        one = replace(game(self.dice.randrange(90, 190), played_on=self.day), id=key)
        has_blossoms = self.copies[0].edition.blossoms
        return replace(one, wrap_up=WrapUp(self.dice.randrange(25))) if has_blossoms else one

    def play(self, side):
        dice, copy = self.dice, self.copies[side]
        progress, size = replay(copy), len(copy.games)
        number = dice.randint(1, max(1, size))
        deed = dice.choice(["add"] * 3 + ["place"] * 2 + list("emdinugr")) if size else "add"
        if (
            purse := blossoms.can_spend(progress)
            and dice.random() < 0.6
            and progress.outcomes[-1].purse
        ):
            new = self.with_blossoms_spent(progress, purse)
        elif deed == "add":
            new = corrections.add_game(copy, self.new_game())
        elif deed == "place" and progress.ways_ahead:
            way = dice.choice(list(progress.ways_ahead.values()))
            new = placing.check(progress, way[: progress.to_place])
        elif deed == "u" and copy.circles:
            new = placing.uncheck(progress, dice.choice(copy.circles))
        elif deed == "g":
            new = replace(copy, name=dice.choice("ABC"), players=tuple(dice.sample("XYZ", 2)))
        elif deed == "r":
            card = min(progress.edition.cards)
            new = replace(copy, reminders=dice.choice([(), ((card, "a"),), ((card, "b"),)]))
        else:
            new = self.corrected(progress, deed, number)
        self.copies[side] = edits.recorded(copy, new)

    def with_blossoms_spent(self, progress, purse):
        ways = [goal.place for goal in blossoms.ways_on(progress, purse)]
        if not ways:
            return blossoms.spend(progress, purse, blossoms.offers(progress, purse)[0])
        return blossoms.head_for(progress, purse, self.dice.choice(ways))

    def corrected(self, progress, deed, number):
        dice, copy = self.dice, progress.campaign
        if deed == "d":
            self.alive.discard(copy.games[number - 1].id)
            new = corrections.delete_game(copy, number)
        elif deed == "m":
            new = corrections.move_game(copy, number, dice.randint(1, len(copy.games)))
        elif deed == "i":
            new = corrections.insert_game(copy, self.new_game(), number)
        elif deed == "e":
            new = edited(copy, number, dice.choice((100, 130, 160)))
        else:
            new = edited(copy, number, note=dice.choice(("", "a", "b")))
        correction = corrections.weigh(progress, new)
        keeps = correction.loses_something and dice.random() < 0.5
        return correction.keeping_progress if keeps else correction.recalculated

    def receive(self, side, there):
        here, answers = self.copies[side], {}
        while (merged := merge(here, there, answers)).unanswered:
            conflict = merged.unanswered[0]
            choices = answers_to(conflict)
            answers[conflict] = self.dice.choice(choices)
            if isinstance(conflict, SameEvening) and answers[conflict] is not Answer.BOTH:
                self.alive.discard(max(conflict.here.id, conflict.there.id))
        limits.check_campaign(merged.campaign)
        if Answer.THERE not in answers.values():
            assert not replay(here).gains_since(replay(merged.campaign))
        self.copies[side] = merged.campaign
        again = merge(merged.campaign, there)
        assert (again.campaign, again.conflicts) == (merged.campaign, ())


SAKURA_START = (
    PaperSheet(edition=SAKURA).toggle_place("box_3").copied_to(campaign(edition="sakura"))
)
for_each_edition = pytest.mark.parametrize(
    "start", [campaign(), SAKURA_START], ids=["base", "sakura"]
)


@for_each_edition
@pytest.mark.parametrize(
    "seed", [*range(30), *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(30, 100))]
)
def test_after_random_play_and_exchanges_both_phones_are_alike(seed, start):
    phones = Phones(seed, start)
    dice, copies = phones.dice, phones.copies
    for _ in range(30):
        side = dice.randrange(2)
        if dice.random() < 0.75:
            phones.play(side)
        else:
            # Links arrive late, twice and out of order.
            phones.sent.append(copies[1 - side])
            phones.receive(side, dice.choice(phones.sent[-3:]))
    # Keeping an unlock is itself a change, which the other phone must hear of.
    for side in (0, 1) * 3:
        phones.receive(side, copies[1 - side])
    assert copies[0] == copies[1]
    ids = [one.id for one in copies[0].games]
    assert len(ids) == len(set(ids))
    assert set(ids) >= phones.alive
    for old in phones.sent:
        late = merge(copies[0], old)
        assert (late.campaign, late.conflicts) == (copies[0], ())


@for_each_edition
@pytest.mark.parametrize("seed", range(40))
def test_a_copy_that_alone_has_moved_on_arrives_exactly(seed, start):
    phones = Phones(seed, start)
    for _ in range(10):
        phones.play(0)
    here = phones.copies[0]
    for _ in range(8):
        phones.play(0)
    merged = merge(here, phones.copies[0])
    assert merged.campaign == phones.copies[0]
    assert all(isinstance(conflict, TakenBack) for conflict in merged.conflicts)


def test_a_duration_and_a_cards_photo_travel_beside_the_other_phones_changes():
    first = campaign(on(1, 113), on(2, 141))
    here = edited(first, 1, note="Rain")
    there = deleted(edited(first, 1, minutes=47), 2)
    there = edits.recorded(there, replace(there, card_photos=(("ship", "a" * 32),)))
    merged = merge(here, there, dict.fromkeys(merge(here, there).unanswered, Answer.THERE))
    assert not any(isinstance(one, EditedTwice) for one in merged.conflicts)
    assert [(one.note, one.minutes) for one in merged.campaign.games] == [("Rain", 47)]
    assert merged.campaign.card_photos == there.card_photos
