"""What a restore does until the players choose."""

from dataclasses import replace

from companion.logbook.safekeeping.comparing import Contents, compare
from companion.logbook.safekeeping.restore_choices import (
    Choice,
    RestoreAction,
    answers_by_id,
    decide,
)
from companion.rules.campaign.corrections import add_game
from companion.rules.merge.conflicts import Answer
from tests.examples import campaign, game

SAME, NEW, BEHIND, AHEAD = (campaign(113, name=n) for n in ("Same", "New", "Behind", "Ahead"))
HERE = (SAME, BEHIND, add_game(AHEAD, game(141)))
THERE = (SAME, NEW, add_game(BEHIND, game(90)), AHEAD)


def fates(decisions):
    return [(one.arrival.campaign.name, one.fate) for one in decisions]


def test_a_backup_adds_and_updates_but_leaves_what_it_has_no_news_for():
    decisions = decide(compare(HERE, Contents(THERE), {}), {})
    assert fates(decisions) == [
        ("Behind", RestoreAction.UPDATE),
        ("Ahead", RestoreAction.LEAVE),
        ("New", RestoreAction.ADD),
        ("Same", RestoreAction.LEAVE),
    ]
    assert answers_by_id(decisions, RestoreAction.LEAVE) == {AHEAD.id: {}}


def test_an_earlier_version_only_brings_back_what_is_missing():
    assert fates(decide(compare(HERE, Contents(THERE, is_earlier_version=True), {}), {})) == [
        ("New", RestoreAction.ADD),
        ("Behind", RestoreAction.LEAVE),
        ("Ahead", RestoreAction.LEAVE),
        ("Same", RestoreAction.LEAVE),
    ]


def test_an_update_has_questions_and_no_other_choice_does():
    here, there = (
        replace(SAME, games=(replace(SAME.games[0], entries=game(n).entries),)) for n in (120, 130)
    )
    preview = compare([here], Contents((there,)), {})
    [unasked] = decide(preview, {})
    [conflict] = unasked.merged.unanswered
    [answered] = decide(preview, {SAME.id: Choice(answers={conflict: Answer.HERE})})
    [replaced] = decide(preview, {SAME.id: Choice(RestoreAction.REPLACE)})
    assert [(one.fate, one.questions) for one in (unasked, answered, replaced)] == [
        (RestoreAction.UPDATE, (conflict,)),
        (RestoreAction.UPDATE, (conflict,)),
        (RestoreAction.REPLACE, ()),
    ]
