"""Photos that open full-screen, where they can be zoomed and lead from one to the next."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.records.campaign import Game
from companion.rules.stats.year import Played
from companion.ui import links, text, theme
from companion.ui.cards.memories.photos import Picture, use_source
from companion.ui.guard import component, keyed_screen
from companion.ui.page.layout import MARGIN
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import icon, row
from companion.ui.widgets.buttons import chip, icon_button, soft_button, tappable
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.frame import buttons, whole_screen
from companion.ui.widgets.pages import arrow_button

_BUTTON_ZOOM = 2.5
_MOST_ZOOM = 6
# A finger that moves this many pixels sideways turns to another photo.
_SWIPE = 60


class _Slide(NamedTuple):
    photo: str
    title: str
    # What a screen reader calls the picture.
    label: str
    detail: str = ""
    # The address of its game, if it has one.
    game: str = ""


def card_photo(name: str, title: str, width: float, height: float) -> ft.Control:
    """Shows the photo of a card. A tap opens it full-screen, under `title`."""
    slide = _Slide(name, title, _("Photo of our card"))
    enlarge = partial(current().panels.fill_screen, partial(_Slides, [slide], 0))
    return _thumbnail(slide.label, Picture(name, width, height, whole=True), enlarge)


def photo_of(progress: Progress, game: Game, width: float) -> ft.Control | None:
    """Shows a game's photo. A tap opens it full-screen, among the group's others."""

    def enlarge() -> None:
        album = [Played(progress, one) for one in progress.outcomes if one.game.photo]
        enlarge_landscape(album, next(one for one in album if one.outcome.game.id == game.id))

    if not game.photo:
        return None
    return _thumbnail(
        _("Photo of the landscape"), Picture(game.photo, width, width * 0.75), enlarge
    )


def enlarge_landscape(album: Sequence[Played], first: Played) -> None:
    has_groups = len({played.progress for played in album}) > 1

    def slide(played: Played) -> _Slide:
        progress, (number, game) = played.progress, (played.outcome.number, played.outcome.game)
        detail = text.dotted(
            text.short_date(game.played_on) if game.played_on else "",
            progress.campaign.name if has_groups else "",
        )
        title, label = text.game_number(number), _("Photo of the landscape")
        return _Slide(game.photo or "", title, label, detail, links.game(progress, game.id))

    current().panels.fill_screen(partial(_Slides, [*map(slide, album)], album.index(first)))


def _thumbnail(label: str, picture: ft.Control, enlarge: Action) -> ft.Control:
    sign = ft.Container(
        icon("plus", theme.GREEN, 20), bgcolor=theme.CARD, border_radius=18, padding=8, margin=8
    )
    face = ft.Stack([picture, sign], alignment=ft.Alignment.TOP_RIGHT)
    return tappable(label, enlarge, face, border_radius=18)


@dataclass
class _Gestures:
    """What the fingers and the button have done to the photo on view."""

    size: tuple[float, float]
    zoom: float = 1
    # These describe the gesture that is under way.
    pinch: float = 1
    start: tuple[float, float] = (0, 0)
    moved: tuple[float, float] = (0, 0)

    def on_size(self, event: ft.LayoutSizeChangeEvent[Any]) -> None:
        self.size = event.width, event.height

    def on_start(self, event: ft.ScaleStartEvent[Any]) -> None:
        at = event.global_focal_point
        self.pinch, self.start, self.moved = 1, (at.x, at.y), (0, 0)

    def on_move(self, event: ft.ScaleUpdateEvent[Any]) -> None:
        at, self.pinch = event.global_focal_point, event.scale
        self.moved = at.x - self.start[0], at.y - self.start[1]


@component
def _Slides(slides: Sequence[_Slide], first: int) -> ft.Control:
    """Shows photos full-screen. Two fingers zoom, and one moves the photo or turns to the next."""
    shell = current()
    place, set_place = ft.use_state(first)
    is_zoomed, set_zoomed = ft.use_state(False)
    gestures = ft.use_memo(lambda: _Gestures((shell.layout.width, shell.layout.height)), [])
    slide = slides[place]
    source = use_source(slide.photo)

    def zoomed(to: float) -> None:
        gestures.zoom = min(max(to, 1), _MOST_ZOOM)
        set_zoomed(gestures.zoom > 1.05)

    def turn(step: int) -> None:
        zoomed(1)
        set_place(lambda now: min(max(now + step, 0), len(slides) - 1))

    def on_end() -> None:
        across, down = gestures.moved
        if is_zoomed or gestures.pinch != 1:
            zoomed(gestures.zoom * gestures.pinch)
        elif abs(across) > max(_SWIPE, abs(down)):
            turn(1 if across < 0 else -1)

    async def toggle_zoom() -> None:
        await viewer.reset()
        if not is_zoomed:
            # Flet zooms about the top left corner, so the middle is moved back into view.
            await viewer.zoom(_BUTTON_ZOOM)
            await viewer.pan(*(side / 2 * (1 / _BUTTON_ZOOM - 1) for side in gestures.size))
        zoomed(1 if is_zoomed else _BUTTON_ZOOM)

    viewer = ft.InteractiveViewer(
        ft.Image(source, fit=ft.BoxFit.CONTAIN, semantics_label=slide.label)
        if source
        else ft.Container(icon("camera", theme.MUTED), alignment=ft.Alignment.CENTER),
        min_scale=1,
        max_scale=_MOST_ZOOM,
        on_size_change=gestures.on_size,
        on_interaction_start=gestures.on_start,
        on_interaction_update=gestures.on_move,
        on_interaction_end=on_end,
        interaction_update_interval=0,
    )
    # A turned phone shows the whole photo again.
    ft.use_effect(lambda: zoomed(1), [shell.layout.width])
    photo = keyed_screen(f"{place} {shell.layout.width}", viewer)
    is_elsewhere = slide.game and slide.game != shell.navigation.path
    to_game = chip(_("Open the game"), False, partial(_open, slide.game)) if is_elsewhere else None
    count = _("{n} of {all}", n=place + 1, all=len(slides)) if slides[1:] else ""
    detail, zoom = text.dotted(slide.detail, count), _("Zoom out") if is_zoomed else _("Zoom in")
    earlier, later = _arrows(place, len(slides), turn)
    if shell.layout.is_sideways:
        # Height is scarce, so the buttons stand beside the photo.
        key = icon_button("minus" if is_zoomed else "plus", zoom, toggle_zoom)
        between = row(earlier, ft.Container(photo, expand=True), later, margin=MARGIN)
        title = text.dotted(slide.title, "" if shell.layout.has_large_text else detail)
        return whole_screen(title, between, None, "", row(to_game, key))
    bar = buttons(earlier, soft_button(zoom, toggle_zoom, expand=1), later)
    return whole_screen(slide.title, photo, bar, detail, to_game)


def _arrows(place: int, count: int, turn: Callable[[int], None]) -> Cards:
    if count == 1:
        return None, None
    return (
        arrow_button("previous", _("Previous photo"), partial(turn, -1) if place else None),
        arrow_button("next", _("Next photo"), partial(turn, 1) if place + 1 < count else None),
    )


def _open(game: str) -> None:
    navigation = current().navigation
    if "/game/" in navigation.path:
        navigation.turn_to(game)
    else:
        navigation.visit(game)
