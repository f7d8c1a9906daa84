"""A card in three parts: when it is played, how, and what it scores."""

from companion.rules.campaign.progress import Progress
from companion.rules.edition import contents
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Input, Line
from companion.rules.edition.pieces import PieceKind
from companion.ui import explanations
from companion.ui.cards.unlocks.pieces import known_play, with_stop
from companion.ui.editions import words_of
from companion.ui.editions.cards import Card
from companion.ui.text import _, ngettext, said


def is_played(key: str, edition: Edition) -> bool:
    """Whether an achievement is a card to play with. The others only open a box."""
    return not (key in edition.goals and edition.goals[key].opens)


def card_help(key: str, progress: Progress) -> list[tuple[str, str]]:
    """Returns the title and the words of each part."""
    edition, unknown = progress.edition, _("As your card says.")
    parts = [
        (_("When"), _when(key, edition) or unknown),
        (_("How"), known_play(key, edition) or unknown),
        (_("Scores"), _scores(key, edition)),
    ]
    if edition.blossoms and key in edition.blossoms.single_use:
        is_used = key in progress.used_cards
        state = _("Already used") if is_used else _("Ready to use once")
        parts[0] = (parts[0][0], f"{with_stop(state)} {parts[0][1]}")
    reminder = progress.campaign.reminder(key)
    return [*parts, (_("Our note"), reminder)] if reminder else parts


def _when(key: str, edition: Edition) -> str:
    if own := words_of(edition).cards.get(key, Card()).when:
        return said(own)
    counts = {pieces.kind: pieces.count for pieces in contents.of_card(key, edition)}
    if tiles := counts.get(PieceKind.SPECIAL_TILE):
        return ngettext(
            "First remove 3 tiles, then shuffle its tile into the landscape pile.",
            "First remove 3 tiles, then shuffle its tiles into the landscape pile.",
            tiles,
        )
    if tiles := counts.get(PieceKind.OBJECTIVE_TILE):
        if tiles > 1:
            return _("Its tiles and markers are shuffled into their piles.")
        return _("Its tile and its marker are shuffled into their piles.")
    return ""


def _scores(key: str, edition: Edition) -> str:
    if any(markers.card == key for markers in edition.pad.markers):
        return _("Its marker scores 7 if you complete it.")
    if edition.blossoms and key in edition.blossoms.collectors:
        return _("Each blossom scores 1, so 3 blossoms give 3 points.")
    lines = [line for line in edition.pad.lines.values() if key in line.opened_by]
    if not lines:
        return _("You count no points for it on the score sheet.")
    counted = (with_stop(explanations.line_help(line.key, edition)) for line in lines)
    return " ".join(filter(None, (*counted, _example(lines[-1]))))


def _example(line: Line) -> str:
    match line.input:
        case Input.BUILDING:
            return _("A 5 and a 6 on it give 11 extra points.")
        case Input.YES_NO:
            return _("If even one place beside it is empty, it scores nothing.")
    count = 2 if line.each > 3 else 4
    return ngettext(
        "For example, {count} of them give {n} point.",
        "For example, {count} of them give {n} points.",
        count * line.each,
        count=count,
    )
