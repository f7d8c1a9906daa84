"""The chart of a group's scores, and its records."""

import flet.canvas as cv

from companion.rules.stats import statistics
from companion.rules.stats.statistics import Record
from companion.rules.stats.volumes import Volume
from companion.ui import text
from companion.ui.cards.games.records import record_looks, unsure_zones, untold_scores
from companion.ui.cards.games.score_chart import boxes_among, chart_label, totals
from companion.ui.chronicle.markup import Html, if_any, tag
from companion.ui.chronicle.svg import svg
from companion.ui.text import _
from companion.ui.widgets.basics import icon
from companion.ui.widgets.charts import plot

# In the drawing's pixels. The style sheet scales it to the page.
_CHART_WIDTH = 560


def chart(volume: Volume) -> Html | None:
    """Draws the scores by game. Returns None for fewer than two."""
    if len(volume.counted) < 2:
        return None
    boxes = boxes_among(volume.counted, statistics.boxes_opened(volume.progress))
    drawn = plot(totals(volume.counted), boxes, _CHART_WIDTH)
    picture = cv.Canvas(drawn.shapes, width=drawn.width, height=drawn.height)
    return tag(
        "section.chart",
        tag("h2", _("Score by game")),
        svg(picture, volume.progress.edition, chart_label(volume.counted, boxes)),
        tag("p.aside.legend", _("A box was opened")) if boxes else None,
    )


def records(volume: Volume) -> Html | None:
    progress, looks = volume.progress, record_looks(volume.progress.edition)
    if not (found := statistics.records(progress, volume.counted)):
        return None

    def one(key: str, record: Record) -> Html:
        (name, picture), day = looks[key], record.outcome.game.played_on
        return tag(
            "li",
            svg(icon(*picture), progress.edition),
            tag("strong", record.value),
            tag("b", name),
            tag("small", text.game_number(record.outcome.number)),
            tag("small", text.short_date(day)) if day else None,
        )

    zone = found.get("biggest_zone")
    unsure = statistics.zones_left_out(progress, zone.value if zone else 0)
    return tag(
        "section.records",
        tag("h2", _("Records")),
        tag("ul", *(one(*item) for item in found.items())),
        if_any("p.aside", unsure_zones(volume.among(unsure))),
        if_any("p.aside", untold_scores(volume.among(progress.untold))),
    )
