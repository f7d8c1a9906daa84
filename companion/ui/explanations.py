"""The rules in words: what to count, what a goal asks, and why something was unlocked."""

from companion.rules.campaign.progress import Credit, Progress, Reason, Unlock
from companion.rules.edition import ranks
from companion.rules.edition.edition import Edition
from companion.rules.edition.goals import Goal, Need
from companion.rules.edition.lines import OTHER, TOTAL, Input, Section
from companion.rules.edition.ranks import next_checkmark
from companion.rules.edition.rewards import Prize
from companion.rules.records.wrap_up import Spending, Use
from companion.rules.sheet.goal_verdicts import measure
from companion.rules.sheet.kit import Kit
from companion.ui.editions import words_of
from companion.ui.editions.words import MATCHING_EDGES, box_name
from companion.ui.text import _, dotted, listed, ngettext, said


def what_to_count(key: str, edition: Edition) -> str:
    if own := words_of(edition).what_to_count.get(key):
        return said(own)
    match edition.pad.lines[key].input:
        case Input.MARKERS:
            return _("The markers of completed objectives")
        case Input.ZONES:
            return _("Tiles in its zone, if fully closed")
    if key == OTHER:
        return _("Points that fit nowhere else")
    return _("Points, as the add-on’s rules give them")


def line_help(key: str, edition: Edition) -> str:
    line, counted = edition.pad.lines[key], what_to_count(key, edition)
    if words_of(edition).what_to_count.get(key) is MATCHING_EDGES:
        return ngettext(
            "{n} point for each matching edge", "{n} points for each matching edge", line.each
        )
    if line.input is Input.YES_NO:
        return ngettext(
            "{condition}: {n} point", "{condition}: {n} points", line.each, condition=counted
        )
    if line.input in (Input.COUNT, Input.HEARTS, Input.ZONES) or line.section is Section.LENGTHS:
        return ngettext(
            "{counted}: {n} point each", "{counted}: {n} points each", line.each, counted=counted
        )
    if line.input is Input.BUILDING:
        return _("Markers on it count twice")
    return counted


def ask(key: str, edition: Edition, slot: int = 0) -> str:
    """Returns the question that the counting walk asks for a line."""
    if counts := words_of(edition).counts.get(key):
        return said(counts[slot][1])
    if own := words_of(edition).asks.get(key):
        return said(own)
    match edition.pad.lines[key].input:
        case Input.MARKERS:
            return _("Which markers did you complete?")
        case Input.ZONES:
            return _("How many tiles are in its zone, if fully closed?")
        case Input.BUILDING:
            return _("Which completed markers lie on it? They count twice.")
        case Input.POINTS if key != OTHER and key not in words_of(edition).what_to_count:
            return _("How many points does it give, by the add-on’s rules?")
    return what_to_count(key, edition)


def worth(key: str, kit: Kit) -> str:
    """Returns what a line's question leaves unsaid: its points, or the number of flags."""
    line = kit.edition.pad.lines[key]
    if line.input is Input.ZONES and kit.flags == 2:
        return _("Each colour has two flags.")
    if line.input is Input.ZONES and kit.flags == 3:
        return _("Each colour has three flags.")
    if line.input is Input.YES_NO:
        return ngettext("{n} point", "{n} points", line.each)
    return ngettext("{n} point each", "{n} points each", line.each) if line.each > 1 else ""


def need(wanted: Need, edition: Edition, amount: int | None = None) -> str:
    """Words a goal's need, or with `amount` how much of it a game reached."""
    n, words = wanted.least if amount is None else amount, words_of(edition)
    if wanted.measure == TOTAL:
        return _("a total of {n}", n=n)
    if own := words.needs.get(wanted.measure):
        return said(own.given(n=n))
    return ngettext(
        "{n} point from {terrain} objectives",
        "{n} points from {terrain} objectives",
        n,
        terrain=words.line(wanted.measure),
    )


def condition(goal: str, edition: Edition) -> str:
    if own := words_of(edition).conditions.get(goal):
        return said(own)
    card = edition.goals[goal]
    return sentence(listed((*(need(wanted, edition) for wanted in card.needs), fee(card))))


def fee(goal: Goal) -> str:
    return ngettext("then pay {n} blossom", "then pay {n} blossoms", goal.fee) if goal.fee else ""


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def question(goal: str, edition: Edition) -> str:
    if own := words_of(edition).questions.get(goal):
        return said(own)
    wanted = edition.goals[goal].needs[0]
    own = words_of(edition).questions.get(wanted.measure)
    if own is None:
        return _("Goal: {condition}", condition=condition(goal, edition))
    return said(own.given(n=wanted.least))


def benefit(achievement: str, edition: Edition) -> str:
    """Says what an unlocked achievement changes."""
    return known_benefit(achievement, edition) or _("Read the card for what it does")


def effect(achievement: str, progress: Progress) -> str:
    """Says what an achievement does, in the players' own words if they wrote a reminder."""
    words = progress.campaign.reminder(achievement) or benefit(achievement, progress.edition)
    rules = progress.edition.blossoms
    if not (rules and achievement in rules.single_use):
        return words
    is_used = achievement in progress.used_cards
    return dotted(_("Already used") if is_used else _("Ready to use once"), words)


def known_benefit(achievement: str, edition: Edition) -> str | None:
    if own := words_of(edition).effects.get(achievement):
        return said(own)
    goal = edition.goals.get(achievement)
    if goal and goal.opens:
        return _("Opens Box {n}", n=goal.opens)
    for line in edition.pad.lines.values():
        if achievement in line.opened_by:
            return _("A new way to score. {help}", help=line_help(line.key, edition))
    for markers in edition.pad.markers:
        if markers.card == achievement:
            terrain = words_of(edition).line(markers.line)
            return _("Adds a {terrain} marker worth {n}", n=markers.values[0], terrain=terrain)
    return None


def why(unlock: Unlock, progress: Progress) -> str:
    edition, words = progress.edition, words_of(progress.edition)
    match unlock.reason:
        case Reason.TRACK if unlock.key in progress.track.hearts:
            return _("You checked a heart circle")
        case Reason.TRACK:
            return _("You reached the {name} hexagon", name=words.place(unlock.key))
        case Reason.IN_BOX:
            return _("It came with Box {n}", n=unlock.box)
        case Reason.GOAL if unlock.prize is Prize.BOX:
            return _("You unlocked {name}", name=words.achievement(unlock.key))
        case Reason.GOAL:
            game = progress.outcomes[unlock.game - 1].game
            shown = (
                need(n, edition, max(n.least, measure(game, n.measure, edition)))
                for n in edition.goals[unlock.key].needs
            )
            return _("You met the goal with {proof}", proof=listed(shown))
        case Reason.BLOSSOMS:
            return _("Paid for with blossoms")
        case Reason.CHOICE:
            return _("Your first collector")
        case Reason.BY_HAND:
            return _("Marked by hand")
    return (
        _("Copied from paper")
        if unlock.credit is Credit.PAPER
        else _("You kept it when a game was changed")
    )


def ahead(circles: int) -> str:
    return ngettext(
        "You checked {n} circle more than you earned. Your next checkmark pays for it.",
        "You checked {n} circles more than you earned. Your next checkmarks pay for them.",
        circles,
    )


def prize(unlock: Unlock, edition: Edition) -> str:
    """Names an unlock in a word or two. A box is named without its contents."""
    if unlock.prize is Prize.BOX:
        return box_name(unlock.box)
    if unlock.prize is Prize.HEART:
        return _("Red heart")
    return words_of(edition).thing(unlock.key)


def next_step(total: int, edition: Edition) -> str:
    rank = next_checkmark(total, edition)
    if rank is None:
        return _("No score gives more checkmarks")
    points = rank.score - total
    if rank.checkmarks == 2:
        return _("{points} more for a 2nd checkmark", points=points)
    if rank.checkmarks == 3:
        return _("{points} more for a 3rd checkmark", points=points)
    if rank.checkmarks in (8, 11, 18):
        return _("{points} more for an {n}th checkmark", points=points, n=rank.checkmarks)
    return _("{points} more for a {n}th checkmark", points=points, n=rank.checkmarks)


def next_rank(total: int, edition: Edition) -> str:
    rank = ranks.next_rank(total, edition)
    if rank is None:
        return _("The highest rank there is")
    name = words_of(edition).rank(rank.key)
    return _("{points} more for {rank}", points=rank.score - total, rank=name)


def bought(spending: Spending, edition: Edition) -> str:
    """Names a purchase made with blossoms, other than a space."""
    match spending.use:
        case Use.GOAL:
            return words_of(edition).achievement(spending.key)
        case Use.RECHARGE:
            return _("{card}, ready again", card=words_of(edition).achievement(spending.key))
        case Use.CHECKMARK:
            return _("A further checkmark")
    return _("Something else")
