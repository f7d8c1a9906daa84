"""Each pile with its count, and what is laid out beside the piles."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import flet as ft

from companion.rules.campaign.progress import Progress
from companion.rules.shared_box.piles import Pile, Piles, piles_of
from companion.ui import text, theme
from companion.ui.cards.unlocks import piece_names
from companion.ui.cards.unlocks.achievement import open_achievement
from companion.ui.cards.unlocks.pieces import at_the_left, card_in_short
from companion.ui.editions import words_of
from companion.ui.shell import current
from companion.ui.text import _, ngettext
from companion.ui.widgets import art
from companion.ui.widgets.basics import card, chevron, column, icon, row, spoken
from companion.ui.widgets.buttons import tappable, tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import muted, strong

# These are in pixels.
_LEAD = 50
_GAP = 8
_BESIDE_THE_PICTURES = 106
_LARGEST_PICTURE = 42
_SMALLER_BY_LINE = 8
_SMALLEST_PICTURE = 25


def piles_card(progress: Progress, is_tight: bool) -> ft.Control:
    """Draws the piles to set up. `is_tight` drops what only a newcomer needs, for a low screen."""
    piles = piles_of(progress.kit, progress.campaign.add_ons)
    steps = (
        *_to_add(progress, piles),
        *_to_shuffle(progress, piles, is_tight),
        *_to_lay_out(progress, piles, is_tight),
    )
    padding = ft.Padding(6, 8, 10, 8) if is_tight else ft.Padding(6, 12, 10, 12)
    return card(*steps, spacing=4 if is_tight else 10, padding=padding)


def _to_shuffle(progress: Progress, piles: Piles, is_tight: bool) -> Iterator[ft.Control]:
    aside, special, step = piles.set_aside, piles.with_special_tiles, partial(_step, progress)
    if special:
        what = ngettext(
            "{n} flag tile and these special tiles",
            "{n} flag tiles and these special tiles",
            piles.flag_tiles,
        )
    else:
        what = _("The tiles with a flag")
    yield step(aside, _("Set aside"), what, special)
    if not aside.is_exact:
        then = _("Remove 3 without looking, then shuffle in what you set aside")
    elif special:
        then = _("Remove 3 without looking, then shuffle the {n} back in", n=aside.count)
    else:
        then = _("Remove 3 without looking, then shuffle the flag tiles in")
    yield step(piles.landscape, _("Shuffle the landscape tiles"), then)
    for key in piles.with_board:
        yield step(
            art.of(key, progress.edition, _LARGEST_PICTURE),
            _("Fill the temple board"),
            _("Those 3 face down, 3 temple tiles face up"),
        )
    second_pile = "" if is_tight else _("as a second pile")
    yield step(piles.objectives, _("Shuffle the objective tiles"), second_pile)
    if is_tight:
        yield step(piles.markers, _("Mix the markers face down"))
    else:
        yield step(piles.markers, _("Mix the markers"), _("face down"))


def _to_lay_out(progress: Progress, piles: Piles, is_tight: bool) -> Iterator[ft.Control]:
    edition, words, step = progress.edition, words_of(progress.edition), partial(_step, progress)
    # No line may end between a number and its piece.
    loose = text.listed(
        piece_names.counted(pieces, edition).replace(" ", "\N{NO-BREAK SPACE}", 1)
        for pieces in piles.loose
    )
    if hearts := progress.kit.hearts:
        title = ngettext("Lay out the red heart", "Lay out the red hearts", hearts)
        others = text.listed((*map(words.achievement, piles.laid_out), loose))
        yield step(Pile(hearts, True), title, others and _("and your {things}", things=others))
    elif piles.laid_out or loose:
        yield step(_sign("paper"), _("Lay out your cards"), loose, piles.laid_out, not is_tight)
    if piles.single_use:
        yield step(
            _sign("star"), _("Cards that work only once"), _ready(progress, piles.single_use)
        )


def _to_add(progress: Progress, piles: Piles) -> Iterator[ft.Control]:
    """Yields the pieces that the app cannot count. They join the piles before the shuffling."""
    words, step = words_of(progress.edition), partial(_step, progress)
    if unknown := piles.with_unknown_pieces:
        yield step(_sign("plus"), _("Add what these cards name"), cards=unknown)
    if add_ons := sorted(progress.campaign.add_ons):
        names = text.listed(map(words.add_on, add_ons))
        yield step(_sign("plus"), _("Add the pieces of your add-ons"), names)


def _ready(progress: Progress, cards: Sequence[str]) -> str:
    name = words_of(progress.edition).achievement
    ready = text.listed(name(key) for key in cards if key not in progress.used_cards)
    used = text.listed(name(key) for key in cards if key in progress.used_cards)
    return text.dotted(
        ready and _("Ready: {cards}", cards=ready), used and _("Used: {cards}", cards=used)
    )


def _sign(name: str) -> ft.Control:
    return icon(name, theme.GREEN, 24)


def _step(
    progress: Progress,
    lead: Pile | ft.Control,
    title: str,
    detail: str = "",
    cards: Sequence[str] = (),
    is_drawn: bool = True,
) -> ft.Control:
    """Draws one step. A tap lists its cards by name, whether or not their tiles are drawn."""
    count = ""
    if isinstance(lead, Pile):
        count = str(lead.count) if lead.is_exact else _("at least {n}", n=lead.count)
        figure = f"{lead.count}{'' if lead.is_exact else '+'}"
        lead = strong(figure, 24)
    words = column(
        strong(title, 15),
        muted(detail) if detail else None,
        _pictures(progress, cards) if cards and is_drawn else None,
        spacing=0,
        expand=True,
    )
    left = at_the_left(lead, _LEAD)
    content = row(left, words, chevron() if cards else None, spacing=_GAP)
    names = map(words_of(progress.edition).achievement, cards)
    label = text.listed((title, count, detail, *names))
    if not cards:
        return spoken(label, content)
    show = partial(current().panels.open, partial(_cards_panel, progress, title, cards))
    return tappable(label, show, content, border_radius=10)


def _pictures(progress: Progress, cards: Sequence[str]) -> ft.Control:
    """Draws the cards' tiles in rows of even length, as few as keep the tiles recognisable."""
    room = current().layout.column_width - _BESIDE_THE_PICTURES
    lines = math.ceil(len(cards) / (room // _SMALLEST_PICTURE))
    in_a_line = math.ceil(len(cards) / lines)
    width = min(_LARGEST_PICTURE - _SMALLER_BY_LINE * (lines - 1), room // in_a_line)
    tiles = (art.of(key, progress.edition, width) for key in cards)
    wrapped = row(*tiles, spacing=0, wrap=True, run_spacing=0, width=in_a_line * width + 1)
    return ft.Container(wrapped, padding=ft.Padding.only(top=3), alignment=ft.Alignment.TOP_LEFT)


def _cards_panel(progress: Progress, title: str, cards: Sequence[str]) -> ft.Control:
    edition = progress.edition
    rows = (
        tile(
            words_of(edition).achievement(key),
            card_in_short(key, edition),
            partial(open_achievement, progress, key),
            leading=art.of(key, edition, 48),
            trailing=chevron(),
        )
        for key in cards
    )
    return panel(title, column(*rows, spacing=0))
