"""What a group must not see yet."""

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Section
from companion.rules.sheet.kit import Kit


def hidden_achievements(kit: Kit) -> set[str]:
    """Only their names may be shown. The campaign sheet prints those, and the map's cards."""
    return kit.edition.achievements.keys() - {*_in_hand(kit), *kit.edition.cards}


def known_in_box(kit: Kit, box: int) -> list[str]:
    """The achievements of that box whose cards the group has read."""
    in_hand, homes = _in_hand(kit), kit.edition.achievements
    return [key for key, home in homes.items() if home == box and key in in_hand]


def known_opener(kit: Kit, box: int) -> str | None:
    """The goal that opens the box, once the group has that goal."""
    return next((key for key in kit.open_goals if kit.edition.goals[key].opens == box), None)


def _in_hand(kit: Kit) -> set[str]:
    return {*kit.achievements, *kit.open_goals}


def secret_lines(edition: Edition) -> set[str]:
    """Those that come out of a box, and so would spoil it for a group that is less far on."""
    return {key for key, line in edition.pad.lines.items() if line.opened_by}


def lines_to_share(edition: Edition) -> list[str]:
    """The objectives that every group has from its first game."""
    secret = secret_lines(edition)
    return [key for key in edition.pad.sections[Section.OBJECTIVES] if key not in secret]
