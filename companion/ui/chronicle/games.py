"""One game of the chronicle, which is printed on one page."""

from itertools import product
from math import ceil

from companion.rules.campaign.progress import Outcome, Progress, Unlock
from companion.rules.edition.edition import Edition
from companion.rules.edition.rewards import Prize
from companion.rules.stats import story
from companion.ui import explanations, text
from companion.ui.cards.games.game_facts import game_facts
from companion.ui.cards.group import standing
from companion.ui.cards.unlocks.rewards import prize_picture
from companion.ui.chronicle.markup import Html, data_address, figures, if_any, tag
from companion.ui.chronicle.svg import svg
from companion.ui.editions import pictures_of, words_of
from companion.ui.text import _
from companion.ui.widgets import art
from companion.ui.widgets.lettering import text_width

# These follow chronicle.css, and are in points. A game with every line and a photo leaves its note
# this much room, on A4 and on Letter.
_NOTE_WIDTH = 480
_NOTE_HEIGHT = 450
# What each letter of the players' names and each unlock takes of that height.
_LETTER_HEIGHT = 0.2
_UNLOCK_HEIGHT = 8
_COLUMN_GAP = 6
_NOTE_SIZES = (9.5, 9, 8, 7, 6, 5)
# As a share of the type's size.
_ROW_HEIGHT = 1.3
_MOST_COLUMNS = 50
# The reader's font may be wider than the app's, and a row seldom ends at the very edge.
_SPARE_WIDTH = 1.2


def game(progress: Progress, outcome: Outcome, photo: bytes) -> Html:
    """Writes one game. `photo` is empty if the game has none, or if it is lost."""
    played, edition = outcome.game, progress.edition
    day = text.date_or_blank(played.played_on)
    unlocks = story.headlines(outcome.unlocks, edition)
    address = data_address("image/jpeg", photo)
    picture = tag("img", data_photo=played.photo, alt=_("Photo of the landscape"), src=address)
    players = text.listed(played.players)
    room = _NOTE_HEIGHT - _LETTER_HEIGHT * len(players) - _UNLOCK_HEIGHT * len(unlocks)
    is_bare = not (played.entries or played.photo or played.note or day or players or unlocks)
    return tag(
        "article.bare" if is_bare else "article",
        tag(
            "header",
            tag("h3", text.game_number(outcome.number), " ", if_any("small", day)),
            tag("b.rank", standing.rank_or_blank(outcome)),
            if_any("strong", played.total),
        ),
        tag(
            "div.body",
            tag(
                "div",
                if_any("p.players", players),
                if_any("p.aside", game_facts(progress, outcome)),
                _points(progress, outcome) if played.has_lines else None,
                if_any("ul.unlocks", *(_unlock(one, edition) for one in unlocks)),
            ),
            picture if photo else None,
        ),
        tag("p.aside", _("The photo is lost or damaged.")) if played.photo and not photo else None,
        if_any("p.note", played.note, dir="auto", style=_note_style(played.note, room)),
    )


def _points(progress: Progress, outcome: Outcome) -> Html | None:
    entries = filter(None, map(outcome.game.entry, progress.edition.pad.lines))
    # A spreadsheet may have filled a line with zeros that the group has still to unlock.
    shown = (one for one in entries if one.points or not progress.kit.is_locked(one.line))
    words = words_of(progress.edition)
    return figures("rows.points", *((words.line(one.line), one.points) for one in shown))


def _unlock(unlock: Unlock, edition: Edition) -> Html:
    if unlock.prize is Prize.BOX:
        picture = art.drawing(pictures_of(edition).box(is_open=True), 100)
    else:
        picture = prize_picture(unlock, edition, 100)
    return tag("li", svg(picture, edition), tag("b", explanations.prize(unlock, edition)))


def _note_style(note: str, height: float) -> str | None:
    """Returns the style, with the largest type and fewest columns, that fits a note to a height.

    Returns None if the note fits as it is, or if no readable type is small enough. Such a note runs
    on to the next page.
    """
    widths = [_SPARE_WIDTH * text_width(row, 100) / 100 for row in note.expandtabs(4).split("\n")]
    for size, columns in product(_NOTE_SIZES, range(1, min(len(widths), _MOST_COLUMNS) + 1)):
        across = (_NOTE_WIDTH + _COLUMN_GAP) / columns - _COLUMN_GAP
        rows = sum(ceil(width * size / across) or 1 for width in widths)
        if ceil(rows / columns) * size * _ROW_HEIGHT <= height:
            is_plain = (size, columns) == (_NOTE_SIZES[0], 1)
            return None if is_plain else f"--size:{size}pt;--columns:{columns}"
    return None
