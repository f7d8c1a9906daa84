"""Merging the two versions that a game has on two phones."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from companion.rules.merge import edits
from companion.rules.merge.conflicts import Answer, EditedTwice, TwoPhotos
from companion.rules.merge.two_copies import TwoCopies, chosen
from companion.rules.records.both_texts import both_notes
from companion.rules.records.campaign import Game
from companion.rules.records.game_fields import GAME_FIELDS, values_by_part

# Maps fields of a game to the copy whose value is later, or to None.
Sides = Mapping[str, Answer | None]

# A game that was entered twice takes these from whichever phone has them. Notes and photos have
# rules of their own, and whether a game counts is never left blank.
_FILLED = [field for field in GAME_FIELDS if field.name not in ("note", "photo", "counts")]


def later_sides(
    two: TwoCopies, mine: Game | None, theirs: Game | None, ids: Collection[str]
) -> Sides:
    """Says for each field whose value is later, by the edits under any of the game's `ids`.

    A game that is None was deleted.
    """

    def later(part: str, own: object, other: object) -> Answer | None:
        return two.later(own, other, *(f"{key}/{part}" for key in ids))

    own, other = (
        {part: [value] for part, value in values_by_part(game).items()} if game else {}
        for game in (mine, theirs)
    )
    whole = later(edits.SHEET, edits.sheet_of(mine), edits.sheet_of(theirs))
    return {
        field.name: later(field.part, own.get(field.part), other.get(field.part))
        or (whole if field.part in edits.SHEET_PARTS else None)
        for field in GAME_FIELDS
        if field.part in own or field.part in other
    }


def edited_twice(two: TwoCopies, mine: Game, theirs: Game, sides: Sides) -> Game:
    """Merges a game that was saved once, and asks about what both phones have changed."""
    return _merge_the_rest(two, mine, theirs, _later_values(mine, theirs, sides), None)


def entered_twice(
    two: TwoCopies, mine: Game, theirs: Game, sides: Sides, choice: Answer | None = None
) -> Game:
    """Merges a game that each phone has entered. Where they differ, follows `choice` or asks."""
    values: dict[str, Any] = {}
    for game, other in ((mine, theirs), (theirs, mine)):
        blank = (field.name for field in _FILLED if getattr(other, field.name) == field.default)
        values |= {name: getattr(game, name) for name in blank}
    if mine.origin and theirs.origin and not choice:
        # Players never see an origin, so they cannot be asked about it.
        values["origin"] = min(mine.origin, theirs.origin, key=edits.origin_digest)
    return _merge_the_rest(two, mine, theirs, values | _later_values(mine, theirs, sides), choice)


def _later_values(mine: Game, theirs: Game, sides: Sides) -> dict[str, Any]:
    return {name: getattr(chosen(side, mine, theirs), name) for name, side in sides.items() if side}


def _merge_the_rest(
    two: TwoCopies, mine: Game, theirs: Game, values: dict[str, Any], choice: Answer | None
) -> Game:
    """Merges the fields that `values` leaves open. Keeps both notes, and asks which photo stays."""
    here, there = (replace(game, **values) for game in (mine, theirs))
    notes, photos = both_notes(here.note, there.note), (here.photo, there.photo)
    # What is settled holds under either answer, and so shows in both.
    here, there = (
        replace(game, note=game.note if notes is None else notes, photo=None)
        for game in (here, there)
    )
    if here != replace(there, id=here.id) and (choice is None or notes is None):
        choice = two.ask(EditedTwice(here, there))
    own, other = photos
    if own and other and own != other:
        own = chosen(two.ask(TwoPhotos(own, other, mine.id)), own, other)
    return replace(chosen(choice or Answer.HERE, here, there), photo=own or other)
