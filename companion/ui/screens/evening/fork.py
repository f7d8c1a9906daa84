"""The step that places checkmarks: it proposes one way on the map, and offers the others."""

from collections.abc import Callable
from functools import partial

import flet as ft
import flet.canvas as cv

from companion.logbook import unlocking
from companion.rules.campaign.progress import Progress
from companion.rules.evening import forks
from companion.rules.evening.forks import Destination, Stretch
from companion.ui import text, theme
from companion.ui.cards.group.way_ahead import destination_name
from companion.ui.editions import words_of
from companion.ui.guard import component, keyed
from companion.ui.screens.evening.turn import Turn
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import MIDDLE, column, icon, row
from companion.ui.widgets.buttons import option
from companion.ui.widgets.motion import use_count_up
from companion.ui.widgets.texts import heading, strong

_MOST_STRETCHES = 4


@component
def Fork(turn: Turn) -> ft.Control:
    progress, offers = turn.progress, forks.offered(turn.progress)
    place, choose = ft.use_state(offers[0].place)
    chosen = next((one for one in offers if one.place == place), offers[0])

    def one(offer: Destination) -> ft.Control:
        cost = row(
            strong(len(offer.way), 17), icon("hexagon", theme.GOLD, 14), spacing=3, tight=True
        )
        return option(
            destination_name(progress, offer.place),
            reason_for(offer, progress),
            offer is chosen,
            partial(choose, offer.place),
            art.place(offer.place, progress.edition, 48, reached=False),
            cost,
            says=text.checkmarks(len(offer.way)),
        )

    title = ngettext(
        "Where does your {n} checkmark go?", "Where do your {n} checkmarks go?", progress.to_place
    )
    name, layout = destination_name(progress, chosen.place), current().layout
    is_crowded = layout.has_large_text and layout.is_low and layout.columns == 1
    return turn.frame.draw(
        [
            heading(title, 20, level=1),
            # In large text the picture would push every further choice off the screen.
            None if is_crowded else _branches(progress, offers, chosen, choose),
        ],
        [column(*map(one, offers), spacing=6)],
        _("Place {n}: {name}", n=chosen.placed, name=name),
        lambda: turn.take(unlocking.head_for(current().book, progress, chosen.place)),
    )


def reason_for(offer: Destination, progress: Progress) -> str:
    """Says where a place lies, what is passed on the way, and how far the checkmarks go."""
    words, track = words_of(progress.edition), progress.track
    hearts = where = rest = ""
    if offer.place in track.hearts:
        path = track.path_of[offer.place]
        where = _(
            "Between {origin} and {to}", origin=words.place(path.origin), to=words.place(path.to)
        )
        if offer.heart_for:
            hearts = _("You need a red heart for {goal}", goal=words.achievement(offer.heart_for))
    elif offer.heart_for and not offer.passes:
        hearts = _(
            "Passes a red heart, which {goal} needs", goal=words.achievement(offer.heart_for)
        )
    elif offer.hearts:
        hearts = ngettext("Passes {n} red heart", "Passes {n} red hearts", offer.hearts)
        hearts = hearts if offer.hearts > 1 else _("Passes a red heart")
    if offer.passes:
        where = _("Via {places}", places=text.listed(map(words.place, offer.passes)))
    elif offer.leads_to and not hearts:
        where = _("Then: {things}", things=text.listed(map(words.place, offer.leads_to)))
    if offer.games_away:
        rest = ngettext("About {n} more game", "About {n} more games", offer.games_away)
    elif not offer.is_in_reach:
        rest = ngettext("{n} still to earn", "{n} still to earn", len(offer.way) - offer.placed)
    elif spare := progress.to_place - offer.placed:
        rest = ngettext("{n} left over", "{n} left over", spare)
    return text.dotted(where, hearts, rest) or _("Your checkmarks are just enough")


def _branches(
    progress: Progress,
    offers: list[Destination],
    chosen: Destination,
    choose: Callable[[str], None],
) -> ft.Control:
    """Draws the stretches on which the ways begin, side by side as on the map."""
    nearest: dict[Stretch, Destination] = {}
    for offer in offers:
        nearest.setdefault(forks.first_stretch(progress, offer.way), offer)
    walked = forks.first_stretch(progress, chosen.way)
    shown = [*nearest][:_MOST_STRETCHES]
    if walked not in shown:
        shown[-1] = walked
    layout, edition = progress.edition.map.layout, progress.edition
    is_low = current().layout.height < 720
    tile, height = (44, 96) if is_low else (64, 130)

    def one(stretch: Stretch) -> ft.Control:
        planned = chosen.way[: chosen.placed] if stretch == walked else ()
        is_reached = stretch.to in progress.track.reached((*progress.checked, *planned))
        face = column(
            art.place(stretch.to, edition, tile, reached=False, pale=not is_reached),
            keyed(str(planned), _Circles(progress, stretch, planned, height)),
            art.place(stretch.origin, edition, tile, reached=True),
            spacing=2,
            horizontal_alignment=MIDDLE,
        )
        # The rows below offer the same to a keyboard and a screen reader.
        pick = partial(choose, nearest[stretch].place)
        return ft.GestureDetector(
            content=face, on_tap=lambda: pick(), exclude_from_semantics=True, expand=1
        )

    return row(*map(one, sorted(shown, key=lambda s: (layout[s.origin][0], layout[s.to][0]))))


@component
def _Circles(
    progress: Progress, stretch: Stretch, planned: tuple[str, ...], height: float
) -> ft.Control:
    """Draws a stretch upwards. The planned checkmarks fill it one by one."""
    planned = tuple(space for space in planned if space in stretch.circles)
    walked = planned[: use_count_up(len(planned), start=0)]
    room = sum(1.5 if circle in progress.track.hearts else 1 for circle in stretch.circles)
    step, middle = min(22, height / room), 14
    radius, y = min(7.5, step * 0.44), (height + room * step) / 2
    ribbon = ft.Paint(theme.SAND, stroke_width=2 * radius + 6, stroke_cap=ft.StrokeCap.ROUND)
    shapes: list[cv.Shape] = [cv.Line(middle, 6, middle, height - 6, ribbon)]
    hearts = []
    for circle in stretch.circles:
        is_heart = circle in progress.track.hearts
        size = 1.5 if is_heart else 1
        y -= step * size
        at, reach = y + step * size / 2, radius * size
        fill = (
            theme.GREEN if circle in progress.checked else theme.GOLD if circle in walked else None
        )
        shapes += [
            cv.Circle(middle, at, reach, ft.Paint(fill or theme.OUTLINE)),
            cv.Circle(middle, at, reach - 1.2, ft.Paint(fill or theme.CARD)),
        ]
        if is_heart:
            heart = icon("heart", theme.on(fill) if fill else None, reach * 1.3)
            hearts.append(ft.Container(heart, left=middle - reach * 0.65, top=at - reach * 0.6))
    return ft.Stack([cv.Canvas(shapes, width=2 * middle, height=height), *hearts])
