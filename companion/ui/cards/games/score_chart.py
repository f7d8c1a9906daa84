"""A group's scores, game by game."""

from collections.abc import Mapping, Sequence

import flet as ft

from companion.rules.campaign.progress import Outcome, Progress
from companion.ui import links, theme
from companion.ui.shell import current
from companion.ui.text import _, listed
from companion.ui.widgets.basics import CARD_PADDING, column, row
from companion.ui.widgets.charts import line_chart, plot
from companion.ui.widgets.texts import muted

_LEAST_SHOWN = 15


def totals(outcomes: Sequence[Outcome]) -> list[tuple[int, int]]:
    return [(outcome.number, outcome.total) for outcome in outcomes]


def boxes_among(outcomes: Sequence[Outcome], boxes: Mapping[int, int]) -> dict[int, int]:
    """Keeps the boxes that were opened from the first of these games to the last."""
    return {box: n for box, n in boxes.items() if outcomes[0].number <= n <= outcomes[-1].number}


def chart_label(outcomes: Sequence[Outcome], boxes: Mapping[int, int]) -> str:
    scores = [outcome.total for outcome in outcomes]
    label = _(
        "Chart of scores: first {first}, latest {latest}, best {best}",
        first=scores[0],
        latest=scores[-1],
        best=max(scores),
    )
    opened = (_("Box {box} opened in game {n}", n=n, box=box) for box, n in boxes.items())
    return listed((label, *opened))


def score_chart(
    progress: Progress,
    outcomes: Sequence[Outcome],
    boxes: Mapping[int, int] | None = None,
    beside: Sequence[Outcome] = (),
) -> ft.Control:
    """Charts the scores, and marks each of `boxes` at the game that opened it.

    A dot opens its game. `beside` are another group's games, whose pages could spoil a box, so
    they are drawn behind without dots.
    """
    marks, last = boxes_among(outcomes, boxes or {}), outcomes[-1].number
    # A much longer campaign would squeeze this one into a corner.
    other = [outcome for outcome in beside if outcome.number <= max(2 * last, _LEAST_SHOWN)]
    shell = current()
    width = shell.layout.column_width - 2 * (CARD_PADDING + 2)

    def open_game(number: int) -> None:
        shell.navigation.visit(links.game(progress, progress.outcomes[number - 1].game.id))

    drawn = plot(totals(outcomes), marks, width, totals(other), shell.layout.grown)
    chart = line_chart(drawn, chart_label(outcomes, marks), open_game)
    return column(chart, _legend(), spacing=6) if marks else chart


def _legend() -> ft.Control:
    size = current().layout.grown(12)
    swatch = ft.Container(width=size, height=size, bgcolor=theme.GOLD, border_radius=3)
    words = muted(_("A box was opened"), expand=True)
    return ft.Semantics(content=row(swatch, words, spacing=6), exclude_semantics=True)
