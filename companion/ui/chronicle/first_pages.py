"""The chronicle's cover, map and achievements. They hold all that a copy from paper asks for."""

from datetime import date

import flet as ft

from companion.rules.campaign.progress import Credit, Progress, Unlock
from companion.rules.edition.rewards import Prize
from companion.rules.edition.track import Path
from companion.rules.editions import edition_of
from companion.rules.stats import statistics
from companion.rules.stats.rounding import half_up
from companion.rules.stats.volumes import Volume
from companion.ui import explanations, text
from companion.ui.cards.games.records import undated_note, untold_scores
from companion.ui.cards.group.village import village
from companion.ui.cards.unlocks.boxes import since
from companion.ui.chronicle.markup import Html, figures, if_any, joined, tag
from companion.ui.chronicle.svg import svg
from companion.ui.editions import words_of
from companion.ui.map.map_geometry import geometry
from companion.ui.map.map_layers import map_layers
from companion.ui.map.map_picture import how_full, path_name
from companion.ui.text import _, ngettext
from companion.ui.widgets import art

# In the drawings' pixels. The style sheet scales them to the page.
_VILLAGE = (700, 420)
_MAP_WIDTH = 450
_MAP_HEIGHT = 860
# A group's name with more letters is set smaller.
_LONG_NAME = 36


def title_for(year: int | None) -> str:
    return text.dotted(_("Our chronicle"), str(year or ""))


def span_of(days: list[date]) -> str:
    """Words the first and the last of these sorted dates."""
    return " – ".join(map(text.short_date, sorted({*days[:1], *days[-1:]})))


def cover(volume: Volume) -> Html:
    progress, average = volume.progress, statistics.average(volume.counted)
    name, scores = progress.campaign.name, [outcome.total for outcome in volume.counted]
    return tag(
        "header.cover",
        tag("p.title", title_for(volume.year)),
        tag("h1.long" if len(name) > _LONG_NAME else "h1", name, dir="auto"),
        tag("p.edition", progress.edition.title),
        svg(village(progress, *_VILLAGE), progress.edition),
        if_any("p.players", text.listed(volume.players)),
        if_any("p.days", span_of(volume.days)),
        figures(
            "large",
            (_("Games"), len(volume.games)),
            None if average is None else (_("Average"), half_up(average)),
            (_("Best"), max(scores)) if scores else None,
        ),
        if_any("p.aside", untold_scores(volume.among(progress.untold))),
        if_any("p.aside", undated_note(volume.undated)),
    )


def map_page(progress: Progress, today: date) -> Html:
    """Shows where the campaign stands.

    Its words and their order are those of the group's form and of the steps that copy a paper
    campaign.
    """
    edition = progress.edition
    shape = geometry(_MAP_WIDTH, edition.map, _MAP_HEIGHT)
    layers = map_layers(shape, edition, progress.on_both_tracks)
    picture = ft.Stack(layers, width=shape.width, height=shape.height)
    how = _(
        "As it stands on {date}. To play on from these pages, create a new group in the app and "
        "choose “Continue a paper campaign”.",
        date=text.short_date(today),
    )
    return tag(
        "section.standing",
        tag("h2", _("Our campaign sheet")),
        tag("p.aside", how),
        _group_and_games(progress),
        tag(
            "div.map",
            svg(picture, edition, _("Your map")),
            tag("div", tag("h3", _("Your map")), _map_in_words(progress)),
        ),
    )


def _group_and_games(progress: Progress) -> Html | None:
    campaign, edition = progress.campaign, progress.edition
    add_ons = (key for key in edition.pad.add_ons if key in campaign.add_ons)
    named = text.listed(map(words_of(edition).add_on, add_ons))
    free = _("Yes") if campaign.free_boxes else _("No")
    return figures(
        "boxed",
        (_("Edition"), edition.short_title),
        (_("Boxes cost no checkmark"), free) if edition_of(edition.key).paid_boxes else None,
        (_("Add-ons"), named or "–") if edition.pad.add_ons else None,
        (_("Games so far"), len(progress.outcomes)),
        (_("Unplaced checkmarks"), progress.to_place),
    )


def _map_in_words(progress: Progress) -> Html:
    edition, checked = progress.edition, set(progress.on_both_tracks)
    track, reached = edition.map, edition.map.reached(checked)
    names = (words_of(edition).place(key) for key in track.hexagons if key in reached)

    def begun(path: Path) -> Html | None:
        numbers = [str(n) for n, circle in enumerate(path.circles, 1) if circle in checked]
        if not numbers or checked.issuperset(track.spaces_on(path)):
            return None
        which = ngettext(
            "circle {numbers}", "circles {numbers}", len(numbers), numbers=text.listed(numbers)
        )
        detail = text.dotted(how_full(path, edition, checked), which)
        return tag("li", tag("b", path_name(path, edition)), tag("small", detail))

    paths = if_any("ul.paths", *map(begun, track.paths))
    places = if_any("ul.places", *(tag("li", name) for name in names))
    return joined(
        figures(
            "rows",
            (_("Checked circles"), len(progress.checked)),
            (_("Checked blossoms"), len(progress.blossom_spaces)) if edition.blossoms else None,
        ),
        tag("p.aside", explanations.ahead(progress.ahead)) if progress.ahead else None,
        paths and joined(tag("h4", _("Begun, not finished")), paths),
        places and joined(tag("h4", _("Already reached")), places),
    )


def achievements(progress: Progress) -> Html | None:
    """Shows what is unlocked, and when. What is locked is only counted."""
    edition, words = progress.edition, words_of(progress.edition)
    won = [unlock for unlock in progress.unlocks if unlock.prize is Prize.ACHIEVEMENT]

    def badge(unlock: Unlock) -> Html:
        is_dated = unlock.credit is Credit.GAME
        day = progress.outcomes[unlock.game - 1].game.played_on if is_dated else None
        return tag(
            "li",
            svg(art.of(unlock.key, edition, 100), edition),
            tag("b", words.achievement(unlock.key)),
            tag("small", since(unlock)),
            tag("small", text.short_date(day)) if day else None,
        )

    single_use = edition.blossoms.single_use if edition.blossoms else ()
    held = [key for key in single_use if key in progress.kit.achievements]
    used = text.listed(words.achievement(key) for key in held if key in progress.used_cards)
    count = text.unlocked(len(won), len(edition.achievements))
    section = tag(
        "section.achievements",
        tag("h2", _("Achievements"), " ", tag("small", count)),
        tag("ul.badges", *map(badge, won)),
        figures("boxed", (_("Which cards are used up?"), used or "–") if held else None),
    )
    return section if won else None
