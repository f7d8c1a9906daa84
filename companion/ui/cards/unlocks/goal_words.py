"""Goals in the players' words: what to do, how far the group got, and what it lacks."""

from math import ceil

from companion.rules.campaign.progress import Progress, closeness
from companion.rules.edition.edition import Edition
from companion.rules.edition.goals import LooksAt, Need
from companion.rules.edition.lines import TOTAL, Input
from companion.rules.evening import aims, reach
from companion.rules.evening.reach import Lack, MarkersAsked
from companion.rules.sheet.goal_verdicts import lines_of
from companion.rules.sheet.kit import Kit
from companion.rules.stats.story import Highlight, Unit
from companion.ui import explanations, text
from companion.ui.editions import words_of
from companion.ui.text import _, ngettext


def _spelled_out(n: int) -> str:
    """Spells out a small count, so that it is not taken for a marker's value."""
    # Translators: These count markers and edges. Use digits if the words would need a case.
    words = _("one two three four five six seven").split()
    return words[n - 1] if 0 < n <= len(words) else str(n)


def task(key: str, kit: Kit) -> str:
    """Says what to do at the table to meet a goal, or else what its card asks."""
    edition, goal = kit.edition, kit.edition.goals[key]
    if key in words_of(edition).conditions or reach.lack(key, kit):
        return explanations.condition(key, edition)
    match goal.needs:
        case [need]:
            words = _task_of(need, kit)
        case [Need(measure=measure, least=score), other] if measure == TOTAL:
            # Translators: {also} is a phrase in its basic form, such as "a rail of 12".
            words = _("Score {n}, with {also}", n=score, also=explanations.need(other, edition))
        case _:
            return explanations.condition(key, edition)
    return text.listed((explanations.sentence(words), explanations.fee(goal)))


def score(points: int) -> str:
    return _("Score {n}", n=points)


def _task_of(need: Need, kit: Kit) -> str:
    edition, pad, what = kit.edition, kit.edition.pad, need.measure
    if what == TOTAL:
        return score(need.least)
    asked = reach.markers_asked(need, kit)
    if asked and asked.count:
        return markers_task(asked, edition)
    if asked and len(asked.lines) > 1:
        return ngettext(
            "Complete markers worth {n} point", "Complete markers worth {n} points", need.least
        )
    if pad.hearts and what == pad.hearts.line:
        if need.least == reach.most(what, kit):
            return _("Match every edge under every red heart")
        return _("Match {n} edges under your red hearts", n=need.least)
    if pad.hearts and pad.bests.get(what) == pad.hearts.line:
        return _("Match {count} edges under one red heart", count=_spelled_out(need.least))
    if (each := _points_each(what, edition)) > 1:
        counted = explanations.what_to_count(what, edition)
        return _("{goal}: {state}", goal=counted, state=ceil(need.least / each))
    reading, _lines = pad.readings.get(what, (None, ()))
    is_points = what in pad.sums or reading is LooksAt.BEST_PART
    words = explanations.need(need, edition)
    # Translators: {points} begins with a number, such as "45 from one flag zone".
    return _("Score {points}", points=words) if is_points else words


def _points_each(what: str, edition: Edition) -> int:
    """Returns the points for each thing that a measure counts."""
    return edition.pad.lines[what].each if what in edition.pad.lines else 1


def markers_task(asked: MarkersAsked, edition: Edition) -> str:
    """Words a need that a fixed number of markers meets."""
    *first, last = map(str, asked.may_miss or (0,))
    values = _("{values} or {last}", values=text.listed(first), last=last) if first else last
    terrain, count = words_of(edition).line(asked.lines[0]).lower(), _spelled_out(asked.count or 0)
    if len(asked.lines) > 1:
        if asked.may_miss:
            return _("All markers, but you may miss one {values}", values=values)
        return _("Complete every marker")
    if asked.may_miss:
        # Translators: {terrain} comes in small letters, and gets a capital if it stands first.
        words = _(
            "All {terrain} markers, but you may miss one {values}", terrain=terrain, values=values
        )
    elif asked.count == asked.owned:
        # Translators: {terrain} comes in small letters, and gets a capital if it stands first.
        words = _("Complete all {count} {terrain} markers", terrain=terrain, count=count)
    else:
        # Translators: {terrain} comes in small letters, and gets a capital if it stands first.
        words = _("Complete {count} {terrain} markers", terrain=terrain, count=count)
    return explanations.sentence(words)


def best_so_far(progress: Progress, key: str) -> str:
    """Says how far the group has got with a goal, in its task's unit. Empty if unknown."""
    edition, best = progress.edition, progress.best_shown(key)
    needs = edition.goals[key].needs
    if not best or not all(best):
        return ""
    if closeness(key, best, edition) == 1:
        # The goal is still open, so that game could not meet it.
        return _("you did it once, do it again")
    if len(needs) > 1:
        value, need = min(zip(best, needs, strict=True), key=lambda one: one[0] / one[1].least)
        return _("best so far: {reached}", reached=explanations.need(need, edition, value))
    asked, what = reach.markers_asked(needs[0], progress.kit), needs[0].measure
    if asked and len(asked.lines) == 1 and asked.count:
        return managed(aims.most_completed(progress, asked.lines))
    if asked and asked.count:
        most = aims.most_completed(progress, asked.lines)
        share = _("{n} of {all}", n=most, all=asked.owned)
        return _("you managed {count}", count=share) if most else ""
    if what in edition.pad.bests or _points_each(what, edition) > 1:
        return managed(best[0] // _points_each(what, edition))
    return best_score(progress, best[0])


def managed(count: int) -> str:
    return _("you managed {count}", count=_spelled_out(count)) if count else ""


def best_score(progress: Progress, points: int) -> str:
    """Names a best score. It is not called the best while a game on paper may be better."""
    if progress.untold:
        return _("you managed {count}", count=points)
    return _("your best is {n}", n=points)


def _share(need: Need, value: int, edition: Edition) -> str:
    """Says how much of a need is reached, and in which terrain if it has one."""
    words = _("{n} of {all}", n=value, all=need.least)
    terrain = _terrain_of(need, edition)
    return f"{words} ({words_of(edition).line(terrain)})" if terrain else words


def shares(key: str, values: tuple[int, ...], edition: Edition) -> str:
    """Says how much of each of a goal's needs is reached. The total comes last."""
    reached = dict(zip(edition.goals[key].needs, values, strict=True))
    shown: list[str] = []
    for need in sorted(reached, key=lambda need: need.measure == TOTAL):
        words = _share(need, reached[need], edition)
        shown.append(_("total {share}", share=words) if shown and need.measure == TOTAL else words)
    return text.listed(shown)


def _terrain_of(need: Need, edition: Edition) -> str | None:
    terrains = {edition.pad.lines[line].terrain for line in lines_of(need.measure, edition)}
    return terrains.pop() if len(terrains) == 1 else None


def obstacle(key: str, kit: Kit, progress: Progress | None = None) -> str:
    """Says why the pieces cannot meet a goal yet, or nothing if they can.

    With the group's `progress` it adds how far away the missing piece is, if that is today's kit.
    """
    lack = reach.lack(key, kit, progress.ways_ahead if progress and progress.kit == kit else None)
    if lack is None:
        return ""
    words, away = _what_is_needed(lack, kit), lack.away
    if away is None:
        return words
    if lack.places > 1:
        return ngettext(
            "{lack}, the next is {n} checkmark away",
            "{lack}, the next is {n} checkmarks away",
            away,
            lack=words,
        )
    return ngettext("{lack}, {n} checkmark away", "{lack}, {n} checkmarks away", away, lack=words)


def _what_is_needed(lack: Lack, kit: Kit) -> str:
    if reach.lacks_hearts(lack, kit):
        if (kit.hearts, lack.places) == (2, 1):
            return _("Needs a third red heart")
        return ngettext("Needs {n} more red heart", "Needs {n} more red hearts", lack.places)
    if lack.place:
        name = words_of(kit.edition).place(lack.place)
        if lack.places > 1:
            return _("Needs “{name}” {n} times", name=name, n=lack.places)
        return _("Needs “{name}”", name=name)
    lines = lines_of(lack.need.measure, kit.edition)
    if all(kit.edition.pad.lines[line].input is Input.MARKERS for line in lines):
        return _("Needs more markers (yours add up to {n})", n=lack.most)
    return _("Needs pieces that you do not have yet")


def near_miss(miss: Highlight, edition: Edition) -> str:
    """Says by how much a game missed a goal."""
    n, goal = miss.amount, words_of(edition).achievement(miss.about)
    match miss.unit:
        case Unit.MARKER:
            return _("One marker short of {goal}", goal=goal)
        case Unit.EDGE:
            return ngettext("{n} edge short of {goal}", "{n} edges short of {goal}", n, goal=goal)
        case Unit.TILE:
            return ngettext("{n} tile short of {goal}", "{n} tiles short of {goal}", n, goal=goal)
    return ngettext("{n} point short of {goal}", "{n} points short of {goal}", n, goal=goal)
