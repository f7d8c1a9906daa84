"""Where a group is heading on the map."""

from functools import partial

import flet as ft

from companion.rules.campaign import destinations
from companion.rules.campaign.destinations import WayAhead
from companion.rules.campaign.progress import Progress
from companion.rules.edition import ranks
from companion.ui import explanations, links, text, theme
from companion.ui.editions import words_of
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, column, meter, spoken
from companion.ui.widgets.buttons import tile
from companion.ui.widgets.texts import muted, strong


def to_place(n: int) -> str:
    return ngettext("{n} checkmark to place", "{n} checkmarks to place", n)


def next_on_track(progress: Progress) -> ft.Control | None:
    """Shows the way ahead, which opens the map, or once the map is finished the next rank."""
    if not progress.ways_ahead:
        return _next_rank(progress)
    goal = destinations.heading(progress)
    to_map = partial(current().navigation.go, links.group(progress, "track"))
    if goal:
        title, place = heading_title(progress, goal), goal.place
        detail = text.dotted(how_far(goal), what_it_takes(progress, goal))
    else:
        nearest = destinations.choices(progress)
        title, place = _("Where to next?"), nearest[0].place
        detail = text.listed(
            dict.fromkeys(destination_name(progress, one.place) for one in nearest)
        )
    if progress.ahead:
        detail += f"\n{explanations.ahead(progress.ahead)}"
    picture = art.place(place, progress.edition, 52, reached=False)
    return tile(title, detail, to_map, leading=picture, fill=theme.CARD)


def destination_name(progress: Progress, place: str) -> str:
    is_heart = place in progress.track.hearts
    return _("Red heart") if is_heart else words_of(progress.edition).place(place)


def heading_title(progress: Progress, goal: WayAhead) -> str:
    if goal.place in progress.track.hearts:
        return _("Heading for a red heart")
    return _("Heading for {name}", name=words_of(progress.edition).place(goal.place))


def how_far(goal: WayAhead) -> str:
    if goal.is_direct:
        return _("{n} of {all}", n=goal.behind, all=goal.length)
    return ngettext("{n} to go", "{n} to go", len(goal.way))


def what_it_takes(progress: Progress, goal: WayAhead) -> str:
    missing = destinations.missing_for(progress, goal)
    rank = destinations.rank_to_reach(progress, goal)
    if missing <= 0:
        return to_place(progress.to_place)
    if rank is None:
        return ngettext("{n} more checkmark", "{n} more checkmarks", missing)
    if not rank.score:
        return _("Any score gets you there")
    return ngettext("{n} point would get you there", "{n} points would get you there", rank.score)


def _next_rank(progress: Progress) -> ft.Control | None:
    """Shows the rank above the best score, if that score is known."""
    if progress.untold or not progress.best:
        return None
    best = progress.best.total
    rank = ranks.next_rank(best, progress.edition)
    if rank is None:
        return None
    title = _("Next rank: {rank}", rank=words_of(progress.edition).rank(rank.key))
    detail = text.dotted(ngettext("{n} point", "{n} points", rank.score), _("best {n}", n=best))
    face = column(strong(title, 15), meter(best / rank.score), muted(detail), spacing=4)
    return card(spoken(f"{title}, {detail}", face))
