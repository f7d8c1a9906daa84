"""The rules in words: what to count, what a goal asks, and why something was unlocked."""

from companion.rules import ranks, story
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.goals import measure
from companion.rules.kit import Kit
from companion.rules.progress import Prize, Progress, Reason, Unlock
from companion.rules.ranks import next_checkmark
from companion.rules.vocabulary import OTHER, TOTAL, Input, Need, Section
from companion.rules.wrap_up import Spending, Use
from companion.ui.editions import words_of
from companion.ui.editions.words import box_name
from companion.ui.text import _, blossoms, dotted, listed, ngettext, said


def what_to_count(key: str, edition: Edition = DEFAULT) -> str:
    if own := words_of(edition).what_to_count.get(key):
        return said(own)
    match edition.pad.lines[key].input:
        case Input.MARKERS:
            return _("The markers of completed objectives")
        case Input.ZONES:
            return _("Tiles in its zone, if fully closed")
        case Input.BUILDING:
            return _("Completed markers lying on it")
    if key == OTHER:
        return _("Points that belong on no other line")
    return _("Points, as the add-on’s rules give them")


def line_help(key: str, edition: Edition = DEFAULT) -> str:
    line, counted = edition.pad.lines[key], what_to_count(key, edition)
    if line.input is Input.YES_NO:
        return _("{condition}: {points} points", condition=counted, points=line.each)
    if line.input in (Input.COUNT, Input.HEARTS, Input.ZONES) or line.section is Section.LENGTHS:
        return ngettext(
            "{counted}: {n} point each", "{counted}: {n} points each", line.each, counted=counted
        )
    if line.input is Input.BUILDING:
        return _("{counted}: their values, a second time", counted=counted)
    return counted


def ask(key: str, edition: Edition, slot: int = 0) -> str:
    """What the counting walk asks for a line."""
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
            return _("Which completed markers lie on it? They score a second time.")
        case Input.POINTS if key != OTHER and key not in words_of(edition).what_to_count:
            return _("How many points does it give, by the add-on’s rules?")
    return what_to_count(key, edition)


def worth(key: str, kit: Kit) -> str:
    """What the question leaves unsaid."""
    line = kit.edition.pad.lines[key]
    if line.input is Input.ZONES and kit.flags == 2:
        return _("Each colour has two flags.")
    if line.input is Input.ZONES and kit.flags == 3:
        return _("Each colour has three flags.")
    if line.input is Input.YES_NO:
        return ngettext("{n} point", "{n} points", line.each)
    return ngettext("{n} point each", "{n} points each", line.each) if line.each > 1 else ""


def line_hint(key: str, edition: Edition = DEFAULT) -> str:
    """A released name."""
    each, counted = edition.pad.lines[key].each, what_to_count(key, edition)
    return f"{counted} (×{each})" if each > 1 else counted


def need(wanted: Need, amount: int | None = None, edition: Edition = DEFAULT) -> str:
    """A goal's need, or with `amount` what a game showed of it."""
    n, words = wanted.least if amount is None else amount, words_of(edition)
    if wanted.measure == TOTAL:
        return _("total of {n}", n=n)
    if own := words.needs.get(wanted.measure):
        return said(own.given(n=n))
    return _("{n} in {terrain} objectives", n=n, terrain=words.line(wanted.measure))


def condition(goal: str, edition: Edition = DEFAULT) -> str:
    if own := words_of(edition).conditions.get(goal):
        return said(own)
    needs, fee = edition.goals[goal].needs, edition.goals[goal].fee
    payment = _("then pay {blossoms}", blossoms=blossoms(fee)) if fee else ""
    return sentence(listed((*(need(wanted, None, edition) for wanted in needs), payment)))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def question(goal: str, edition: Edition = DEFAULT) -> str:
    if own := words_of(edition).questions.get(goal):
        return said(own)
    wanted = edition.goals[goal].needs[0]
    own = words_of(edition).questions.get(wanted.measure)
    if own is None:
        return _("Goal: {condition}", condition=condition(goal, edition))
    return said(own.given(n=wanted.least))


def benefit(achievement: str, edition: Edition = DEFAULT) -> str:
    """What an unlocked achievement changes."""
    return known_benefit(achievement, edition) or _("Read the card for what it does")


def effect(achievement: str, progress: Progress) -> str:
    """In the players' own words, if they have written a reminder."""
    words = progress.campaign.reminder(achievement) or benefit(achievement, progress.edition)
    rules = progress.edition.blossoms
    if not (rules and achievement in rules.single_use):
        return words
    is_used = achievement in progress.used_cards
    return dotted(_("Single use: used") if is_used else _("Single use: ready"), words)


def known_benefit(achievement: str, edition: Edition) -> str | None:
    if own := words_of(edition).effects.get(achievement):
        return said(own)
    goal = edition.goals.get(achievement)
    if goal and goal.opens:
        return _("Opens {box}", box=box_name(goal.opens))
    for line in edition.pad.lines.values():
        if achievement in line.opened_by:
            return _("New score line. {help}", help=line_help(line.key, edition))
    for markers in edition.pad.markers:
        if markers.card == achievement:
            terrain = words_of(edition).line(markers.line)
            return _("Adds a {n} marker: {terrain}", n=markers.values[0], terrain=terrain)
    return None


def why(unlock: Unlock, progress: Progress) -> str:
    edition, words = progress.edition, words_of(progress.edition)
    match unlock.reason:
        case Reason.TRACK if unlock.key in progress.track.hearts:
            return _("You checked a heart circle")
        case Reason.TRACK:
            return _("You reached the {name} hexagon", name=words.place(unlock.key))
        case Reason.IN_BOX:
            return _("It came with {box}", box=box_name(unlock.box))
        case Reason.GOAL if unlock.prize is Prize.BOX:
            return _("You unlocked {name}", name=words.achievement(unlock.key))
        case Reason.GOAL:
            game = progress.outcomes[unlock.game - 1].game
            shown = (
                need(n, max(n.least, measure(game, n.measure, edition)), edition)
                for n in edition.goals[unlock.key].needs
            )
            return _("Goal met: {proof}", proof=listed(shown))
        case Reason.BLOSSOMS:
            return _("Paid for with blossoms")
        case Reason.CHOICE:
            return _("Your first collector")
        case Reason.RULING:
            return _("Marked by hand")
    return _("Kept with your progress")


def prize(unlock: Unlock, edition: Edition = DEFAULT) -> str:
    """In a word or two. Boxes are named without their contents."""
    if unlock.prize is Prize.BOX:
        return box_name(unlock.box)
    if unlock.prize is Prize.HEART:
        return _("Red heart")
    return words_of(edition).thing(unlock.key)


def headlines(unlocks: tuple[Unlock, ...], edition: Edition = DEFAULT) -> list[Unlock]:
    return story.headlines(unlocks, edition)


def next_step(total: int, edition: Edition = DEFAULT) -> str:
    rank = next_checkmark(total, edition)
    if rank is None:
        return _("The most checkmarks there are")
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
    """What blossoms have paid for, other than a space."""
    match spending.use:
        case Use.GOAL:
            return words_of(edition).achievement(spending.key)
        case Use.RECHARGE:
            return _("{card}, ready again", card=words_of(edition).achievement(spending.key))
        case Use.CHECKMARK:
            return _("A further checkmark")
    return _("Something else")
