"""The rules in words: what to count, what a goal asks, and why something was unlocked."""

from companion.messages import Message
from companion.rules import base_game as base
from companion.rules import track
from companion.rules.goals import measure
from companion.rules.progress import Prize, Progress, Reason, Unlock
from companion.rules.ranks import next_checkmark
from companion.rules.vocabulary import Input, Need
from companion.ui import names
from companion.ui.text import _, listed, ngettext, said

_WHAT_TO_COUNT = {
    "longest_rail": Message("Tiles in the longest rail"),
    "longest_river": Message("Tiles in the longest river"),
    "red_hearts": Message("Matching edges"),
    "circus": Message("Fully surrounded"),
    "signalman": Message("Grade crossings"),
    "shepherdess": Message("Sheep"),
    "hill": Message("Objective tiles at distance 2"),
    "construction_site": Message("Zones of 7 or more tiles"),
    "balloon_launch_site": Message("Steps of distance"),
    "golden_heart": Message("Matching edges"),
    "train_station": Message("Tiles of its rail, if closed off"),
    "harbor": Message("Tiles of its river, if closed off"),
    "other": Message("Points that belong on no other line"),
}


def what_to_count(key: str) -> str:
    match base.LINES[key].input:
        case Input.MARKERS:
            return _("The markers of completed objectives")
        case Input.ZONES:
            return _("Tiles in its zone, if fully closed")
        case Input.BUILDING:
            return _("Completed markers lying on it")
    return said(_WHAT_TO_COUNT.get(key) or Message("Points, as the add-on’s rules give them"))


def line_help(key: str) -> str:
    line, counted = base.LINES[key], what_to_count(key)
    if line.input is Input.YES_NO:
        return _("{condition}: {points} points", condition=counted, points=line.each)
    if line.input in (Input.COUNT, Input.HEARTS, Input.ZONES) or key in base.LENGTHS:
        return ngettext(
            "{counted}: {n} point each", "{counted}: {n} points each", line.each, counted=counted
        )
    if line.input is Input.BUILDING:
        return _("{counted}: their values, a second time", counted=counted)
    return counted


def line_hint(key: str) -> str:
    """The help in short, as it stands on the sheet."""
    line = base.LINES[key]
    return f"{what_to_count(key)} (×{line.each})" if line.each > 1 else what_to_count(key)


def need(wanted: Need, amount: int | None = None) -> str:
    """A goal's need, or with `amount` what a game showed of it."""
    n = wanted.least if amount is None else amount
    match wanted.measure:
        case base.TOTAL:
            return _("total of {n}", n=n)
        case base.BEST_HEART:
            return _("one red heart scoring {n}", n=n)
        case base.OBJECTIVES:
            return _("{n} in all objectives", n=n)
        case base.ALL_FLAGS:
            return _("{n} from one zone with 3 flags", n=n)
        case base.RED_HEARTS:
            return _("{n} from red hearts", n=n)
        case "longest_rail":
            return _("a rail of {n}", n=n)
        case "longest_river":
            return _("a river of {n}", n=n)
    return _("{n} in {terrain} objectives", n=n, terrain=names.line(wanted.measure))


def condition(goal: str) -> str:
    return sentence(listed(need(wanted) for wanted in base.GOALS[goal].needs))


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def question(goal: str) -> str:
    wanted = base.GOALS[goal].needs[0]
    if wanted.measure == base.BEST_HEART:
        return _("Did one red heart score {n}?", n=wanted.least)
    return _("Did one zone with 3 flags score {n} or more? The card decides.", n=wanted.least)


def benefit(achievement: str) -> str:
    """What an unlocked achievement changes."""
    goal = base.GOALS.get(achievement)
    if goal and goal.opens:
        return _("Opens {box}", box=names.box(goal.opens))
    if achievement in base.BONUSES:
        return _("New score line. {help}", help=line_help(achievement))
    for terrain, card in base.MARKER_CARDS.items():
        if card == achievement:
            return _(
                "Adds a {n} marker: {terrain}", n=base.CARD_MARKER, terrain=names.line(terrain)
            )
    return _("Read the card for what it does")


def why(unlock: Unlock, progress: Progress) -> str:
    match unlock.reason:
        case Reason.TRACK if unlock.key in track.HEARTS:
            return _("You checked a heart circle")
        case Reason.TRACK:
            return _("You reached the {name} hexagon", name=names.place(unlock.key))
        case Reason.IN_BOX:
            return _("It came with {box}", box=names.box(unlock.box))
        case Reason.GOAL if unlock.prize is Prize.BOX:
            return _("You unlocked {name}", name=names.achievement(unlock.key))
        case Reason.GOAL:
            game = progress.outcomes[unlock.game - 1].game
            needs = base.GOALS[unlock.key].needs
            shown = (need(n, max(n.least, measure(game, n.measure))) for n in needs)
            return _("Goal met: {proof}", proof=listed(shown))
        case Reason.RULING:
            return _("Your table ruled it unlocked")
    return _("Held by a checkpoint")


def prize(unlock: Unlock) -> str:
    """In a word or two. Boxes are named without their contents."""
    if unlock.prize is Prize.BOX:
        return names.box(unlock.box)
    return _("Red heart") if unlock.prize is Prize.HEART else names.achievement(unlock.key)


def headlines(unlocks: tuple[Unlock, ...]) -> list[Unlock]:
    """Without what goes with another: a box's own contents, and the box that cards come from."""
    return [
        unlock
        for unlock in unlocks
        if unlock.reason is not Reason.IN_BOX
        and not (unlock.prize is Prize.BOX and unlock.box == base.CARD_BOX)
    ]


def next_step(total: int) -> str:
    rank = next_checkmark(total)
    if rank is None:
        return _("The most checkmarks there are")
    points = rank.score - total
    if rank.checkmarks == 2:
        return _("{points} more for a 2nd checkmark", points=points)
    if rank.checkmarks == 3:
        return _("{points} more for a 3rd checkmark", points=points)
    return _("{points} more for a {n}th checkmark", points=points, n=rank.checkmarks)
