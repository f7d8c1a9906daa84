"""What a group must not see yet."""

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Section
from companion.rules.sheet.kit import Kit


def hidden_achievements(kit: Kit) -> set[str]:
    """Returns the achievements of which only the name, as on the campaign sheet, may be shown.

    The map's cards are never hidden, as the campaign sheet prints them.
    """
    return kit.edition.achievements.keys() - {*_in_hand(kit), *kit.edition.cards}


def known_in_box(kit: Kit, box: int) -> list[str]:
    """Lists the achievements of that box whose cards the group has read."""
    in_hand, homes = _in_hand(kit), kit.edition.achievements
    return [key for key, home in homes.items() if home == box and key in in_hand]


def known_opener(kit: Kit, box: int) -> str | None:
    """Returns the goal that opens the box, once the group has that goal."""
    return next((key for key in kit.open_goals if kit.edition.goals[key].opens == box), None)


def _in_hand(kit: Kit) -> set[str]:
    return {*kit.achievements, *kit.open_goals}


def secret_lines(edition: Edition) -> set[str]:
    """Returns the lines that come out of a box, and would spoil it for another group."""
    return {key for key, line in edition.pad.lines.items() if line.opened_by}


def lines_to_share(edition: Edition) -> list[str]:
    """Lists the objectives that every group has from its first game."""
    secret = secret_lines(edition)
    return [key for key in edition.pad.sections[Section.OBJECTIVES] if key not in secret]
