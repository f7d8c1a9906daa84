"""What a group's records are called, and which games a figure leaves out."""

from collections.abc import Sequence

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Section
from companion.ui import text, theme
from companion.ui.editions import pictures_of, words_of
from companion.ui.editions.pictures import Picture
from companion.ui.text import _, ngettext


def record_looks(edition: Edition) -> dict[str, tuple[str, Picture]]:
    """Maps each key of `statistics.records` to the record's name and icon."""
    words, pictures, pad = words_of(edition), pictures_of(edition), edition.pad
    lengths = pad.sections[Section.LENGTHS]
    return {
        "best_game": (_("Best game"), Picture("star", theme.GOLD)),
        **{line: (words.line(line), pictures.of_line(pad.lines[line])) for line in lengths},
        "biggest_zone": (_("Biggest flag zone"), Picture("flag", theme.GREEN)),
    }


def unsure_zones(numbers: Sequence[int]) -> str:
    """Words the games of `statistics.zones_left_out`. Empty if there are none."""
    words = _(
        "The biggest flag zone leaves out {games}, where the points may come from several zones.",
        games=text.game_numbers(numbers),
    )
    return words if numbers else ""


def untold_scores(numbers: Sequence[int]) -> str:
    """Words the games on paper that a figure about scores leaves out. Empty if there are none."""
    games = text.game_numbers(numbers)
    return _("Not counted here: {games}, from paper with no score.", games=games) if numbers else ""


def undated_note(games: int) -> str:
    words = ngettext(
        "{n} game without a date is left out.", "{n} games without a date are left out.", games
    )
    return words if games else ""
