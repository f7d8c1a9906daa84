"""After the last box: feats, the top ten, and the race against the earlier campaign."""

from collections.abc import Callable, Iterable
from functools import partial

import flet as ft

from companion.logbook import rivals
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.edition.lines import Section
from companion.rules.stats import feats
from companion.rules.stats.feats import Feat, FeatKind
from companion.ui import links, text, theme
from companion.ui.cards.group import standing
from companion.ui.editions import words_of
from companion.ui.shell import Shell, current
from companion.ui.text import _, ngettext
from companion.ui.widgets.basics import card, chevron, column, hexagon, icon, meter, row, spoken
from companion.ui.widgets.buttons import tile
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import heading, muted, strong

_SHOWN = 3


def feat_words(feat: Feat, progress: Progress) -> tuple[str, str]:
    """Returns a feat's name, and what it asks."""
    n, good, words = feat.least, feats.strong_game(progress), words_of(progress.edition)
    lengths = [*map(words.line, progress.edition.pad.sections[Section.LENGTHS])] or [""]
    both = text.said(words.lengths)
    return {
        FeatKind.FIRST_LENGTH: (_("The grand tour"), f"{lengths[0]} {n}"),
        FeatKind.SECOND_LENGTH: (_("The long river"), f"{lengths[-1]} {n}"),
        FeatKind.BOTH_LENGTHS: (_("Side by side"), _("{name}, both {n} or longer", name=both, n=n)),
        FeatKind.EVERY_MARKER: (_("Clean sweep"), ngettext("All {n} marker", "All {n} markers", n)),
        FeatKind.FLAG_POINTS: (
            _("Flags flying"),
            ngettext("{n} point from flags", "{n} points from flags", n),
        ),
        FeatKind.ONE_ZONE: (
            _("Wide country"),
            ngettext("{n} point from one flag", "{n} points from one flag", n),
        ),
        FeatKind.EVERY_FLAG: (
            _("No loose ends"),
            ngettext("All {n} flag in closed zones", "All {n} flags in closed zones", n),
        ),
        FeatKind.BONUSES: (
            _("Rich harvest"),
            ngettext("{n} point from bonuses", "{n} points from bonuses", n),
        ),
        FeatKind.STEADY: (_("Steady hands"), _("Three games in a row of {n} or more", n=good)),
        FeatKind.CLIMB: (
            _("Ever higher"),
            _("Four games in a row from {n} up, each better than the last", n=good),
        ),
        FeatKind.DOUBLE_BILL: (
            _("Twice in a day"),
            _("Two in a row of {n} or more, in one day", n=good),
        ),
        FeatKind.BEYOND: (_("Off the scale"), _("A total of {n}", n=n)),
    }[feat.kind]


def _feat(progress: Progress, feat: Feat) -> ft.Control:
    name, asks = feat_words(feat, progress)
    # Where no sheet shows anything of a feat, its best is unknown.
    best = _("best {n}", n=feat.best) if feat.best else ""
    state = text.game_number(feat.done_in.number) if feat.done_in else best
    star = icon("star", theme.GOLD, 16) if feat.done_in else None
    face = column(
        row(star, strong(name, 15, expand=True), muted(state) if state else None),
        muted(asks),
        meter(feat.best / max(1, feat.least)) if best and not feat.done_in else None,
        spacing=2,
    )
    return spoken(text.listed((name, asks, _("met") if feat.done_in else "", state)), face)


def _see_all(
    title: str, rows: Callable[[], Iterable[ft.Control]], subtitle: str = ""
) -> ft.Control:
    def draw() -> ft.Control:
        return panel(title, *rows(), subtitle=subtitle)

    opening = partial(current().panels.open, draw)
    return tile(_("See all"), "", opening, trailing=chevron(), says=title)


def feats_card(progress: Progress) -> ft.Control:
    """Lists the feats. Those still to do come first, the nearest at the top."""
    found = sorted(
        feats.feats(progress), key=lambda f: (bool(f.done_in), -f.best / max(1, f.least))
    )
    done = _("{n} of {all}", n=sum(bool(feat.done_in) for feat in found), all=len(found))
    whose, draw = _("Just for fun. They unlock nothing."), partial(_feat, progress)
    return card(
        row(heading(_("Challenges"), expand=True), spoken(done, muted(done))),
        muted(whose),
        *map(draw, found[:_SHOWN]),
        _see_all(_("Challenges"), partial(map, draw, found), whose),
    )


def top_ten_card(progress: Progress) -> ft.Control | None:
    def one(place: int, outcome: Outcome) -> ft.Control:
        return tile(
            standing.rank_or_blank(outcome),
            text.game_number(outcome.number),
            partial(current().navigation.visit, links.game(progress, outcome.game.id)),
            leading=hexagon(place, theme.GOLD if place == 1 else theme.SAND, 34),
            trailing=strong(outcome.total, 20),
            says=str(outcome.total),
        )

    best = feats.top_ten(progress)

    def rows(count: int = feats.TOP) -> list[ft.Control]:
        return [one(*pair) for pair in enumerate(best[:count], 1)]

    more = _see_all(_("Top ten"), rows) if best[_SHOWN:] else None
    return card(heading(_("Top ten")), *rows(_SHOWN), more, spacing=0) if best else None


def race_tile(shell: Shell, progress: Progress) -> ft.Control | None:
    earlier = rivals.earlier_of(shell.book, progress.campaign)
    if not (earlier and (needed := earlier.finished_in)):
        return None
    title = (
        ngettext("Last time took at most {n} game", "Last time took at most {n} games", needed)
        if earlier.finished_on_paper
        else ngettext("Last time took {n} game", "Last time took {n} games", needed)
    )
    played = progress.finished_in or len(progress.outcomes)
    if progress.is_finished:
        detail = ngettext("This time took {n} game", "This time took {n} games", played)
    elif (then := earlier.earned_after(played)) is None:
        detail = _("Checkmarks so far: {n}", n=progress.earned)
    else:
        detail = _("Checkmarks so far: you {now}, last time {then}", now=progress.earned, then=then)
    return tile(title, detail if played else "", leading="flag", fill=theme.CARD)
