"""An unlock's pieces, and how it is played."""

from collections.abc import Iterable

import flet as ft

from companion.messages import Message
from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition import contents
from companion.rules.edition.edition import Edition
from companion.rules.edition.pieces import Pieces
from companion.rules.edition.rewards import Prize
from companion.rules.shared_box.piles import held_with
from companion.ui import explanations, text, theme
from companion.ui.cards.unlocks import goal_words, piece_names
from companion.ui.editions import pictures_of, words_of
from companion.ui.editions.cards import Card
from companion.ui.text import _, ngettext, said
from companion.ui.widgets import art
from companion.ui.widgets.basics import column, icon, row, spoken
from companion.ui.widgets.texts import muted, strong

# The width of the count, marker or picture that begins a row.
LEAD = 46
_COUNT = 24  # text size

_NOW_HELD = {
    2: Message("You now have two"),
    3: Message("You now have three"),
    4: Message("You now have four"),
}
_ONLY_GOALS = {
    4: Message("Its four goal cards"),
    5: Message("Its five goal cards"),
    6: Message("Its six goal cards"),
}


def piece_rows(unlock: Unlock, progress: Progress) -> list[ft.Control]:
    """Draws a row for each kind of piece that a box, card, heart or wooden piece brings."""
    edition, words = progress.edition, words_of(progress.edition)
    cards, pieces, goals = _contents(unlock, edition)
    card = ngettext("card", "cards", 1)
    return [
        *(_row(strong("1", _COUNT), card, words.achievement(key), f"1 {card}") for key in cards),
        *(row_of(one, edition, _now_held(unlock, progress)) for one in pieces),
        *(goal_row(key, progress) for key in goals),
    ]


def pieces_in_short(unlock: Unlock, progress: Progress) -> str:
    """Names all of an unlock's pieces in one line."""
    edition = progress.edition
    if unlock.prize is Prize.ACHIEVEMENT:
        return card_in_short(unlock.key, edition)
    if unlock.prize is Prize.HEART:
        return _now_held(unlock, progress) or text.red_hearts(1)
    cards, pieces, goals = _contents(unlock, edition)
    if not (cards or pieces) and len(goals) in _ONLY_GOALS:
        return said(_ONLY_GOALS[len(goals)])
    return _in_short(cards, pieces, goals, edition)


def card_in_short(key: str, edition: Edition) -> str:
    """Names a card's pieces in one line, the card first."""
    opened = contents.goals_opened_by(key, edition)
    names = (_("the goal {name}", name=words_of(edition).achievement(goal)) for goal in opened)
    return text.listed((_in_short([key], contents.of_card(key, edition), [], edition), *names))


def how_played(key: str, progress: Progress) -> str:
    """Says in one sentence how an achievement is played, or gives the players' own reminder."""
    known = known_play(key, progress.edition)
    return progress.campaign.reminder(key) or known or _("Read the card for how it is played.")


def known_play(key: str, edition: Edition) -> str:
    """Says how an achievement is played. The text is empty if only the card tells."""
    own = words_of(edition).cards.get(key, Card()).how
    known = said(own) if own else explanations.known_benefit(key, edition)
    return with_stop(known) if known else ""


def with_stop(words: str) -> str:
    return words if words.endswith(".") else f"{words}."


def row_of(pieces: Pieces, edition: Edition, remark: str = "") -> ft.Control:
    """Draws pieces with their count, and says where they go unless there is a `remark`."""
    if len(pieces.markers) == 1:
        lead = _marker(*pieces.markers[0], edition)
    else:
        lead = strong(pieces.count, _COUNT) if pieces.count else icon("plus", theme.GREEN)
    looks = explanations.sentence(piece_names.looks(pieces, edition))
    detail = "\n".join(filter(None, (looks, remark or piece_names.destination(pieces))))
    title, says = piece_names.noun(pieces, edition), piece_names.counted(pieces, edition)
    return _row(lead, title, detail, says)


def goal_row(key: str, progress: Progress) -> ft.Control:
    """Draws an open goal with its condition, and with what the group lacks for it."""
    edition, lacks = progress.edition, goal_words.obstacle(key, progress.kit, progress)
    name = words_of(edition).achievement(key)
    condition = _("Goal: {condition}", condition=explanations.condition(key, edition))
    return _row(
        art.of(key, edition, LEAD - 4, pale=True), name, f"{condition}\n{lacks}".strip(), name
    )


def at_the_left(lead: ft.Control, width: float = LEAD) -> ft.Control:
    """Centres what begins a row in its column. A count in large text widens the column."""
    return ft.Stack([ft.Container(width=width, height=0), lead], alignment=ft.Alignment.CENTER)


def _contents(unlock: Unlock, edition: Edition) -> tuple[list[str], tuple[Pieces, ...], list[str]]:
    """Returns an unlock's cards, its other pieces, and the goals that it reveals."""
    key, box = unlock.key, unlock.box
    match unlock.prize:
        case Prize.BOX:
            cards = list(edition.boxes[box].gives)
            return cards, contents.of_box(box, edition), contents.goals_in_box(box, edition)
        case Prize.HEART:
            return [], contents.red_hearts(1), []
        case Prize.PIECE:
            return [], (contents.of_place(key, edition),), []
    return [key], contents.of_card(key, edition), contents.goals_opened_by(key, edition)


def _in_short(
    cards: list[str], pieces: Iterable[Pieces], goals: list[str], edition: Edition
) -> str:
    def several(count: int, noun: str) -> str:
        return f"{count} {noun}" if count > 1 else noun if count else ""

    parts = (
        several(len(cards), ngettext("card", "cards", len(cards))),
        *(piece_names.in_short(one, edition) for one in pieces),
        several(len(goals), ngettext("goal card", "goal cards", len(goals))),
    )
    return explanations.sentence(text.listed(parts))


def _now_held(unlock: Unlock, progress: Progress) -> str:
    """Says how many hearts or wooden pieces of this kind the group has with this one."""
    held = held_with(unlock, progress)
    return said(_NOW_HELD[held]) if held in _NOW_HELD else ""


def _marker(line: str, value: int, edition: Edition) -> ft.Control:
    fill = pictures_of(edition).of_line(edition.pad.lines[line]).color
    return ft.Container(
        strong(value, 19, theme.on(fill)),
        width=LEAD - 4,
        padding=ft.Padding.symmetric(vertical=8),
        alignment=ft.Alignment.CENTER,
        border_radius=13,
        bgcolor=fill,
    )


def _row(lead: ft.Control, title: str, detail: str, says: str) -> ft.Control:
    words = column(strong(title, 15), muted(detail), spacing=0, expand=True)
    return spoken(
        text.listed((says, *detail.splitlines())), row(at_the_left(lead), words, spacing=12)
    )
