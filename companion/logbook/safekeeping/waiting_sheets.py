"""The unsaved sheets that come with a restored group, and those that wait for it here."""

from collections.abc import Mapping
from dataclasses import replace

from companion.logbook.book import Drafts
from companion.messages import Refusal
from companion.rules.merge.same_games import holds_all_of
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, new_id
from companion.rules.sheet.sheet import Sheet
from companion.storage.failures import decoding
from companion.storage.rows.drafts import DraftKey, is_spent
from companion.storage.rows.soundness import is_id

WaitingSheets = Mapping[DraftKey, Sheet]


def of(campaign: Campaign, in_file: WaitingSheets) -> WaitingSheets:
    """Returns the file's sheets that this campaign can go on with."""
    return {
        key: sheet
        for key, sheet in in_file.items()
        if key.campaign_id == campaign.id
        and _is_sound(sheet, campaign)
        and not is_spent(key, sheet, campaign)
    }


def _is_sound(sheet: Sheet, campaign: Campaign) -> bool:
    game, lines = sheet.game, sheet.edition.pad.with_markers
    try:
        with decoding():
            # A note may be too long while it is being typed.
            limits.check_game(replace(game, note=game.note[: limits.MAX_NOTE]), sheet.edition)
            rows = (row for _, row in (*sheet.ticks, *sheet.cells, *sheet.lifted))
            for number in (sheet.total, sheet.total_aside, *(n for row in rows for n in row)):
                if number is not None:
                    limits.check_number(number)
    except Refusal:
        return False
    has_lines = all(line in lines for line, _ in sheet.ticks) and all(
        line in sheet.edition.pad.lines for line, _ in (*sheet.cells, *sheet.lifted)
    )
    if sheet.saved and not _is_sound(sheet.saved, campaign):
        return False
    return has_lines and is_id(game.id) and sheet.edition.key == campaign.edition_key


def brought(sheets: WaitingSheets, in_file: Campaign, restored: Campaign) -> WaitingSheets:
    """Returns a file's sheets for the restored group, which may have new ids.

    A game that was never saved gets an id of its own, as the sheet also stays where it came from.
    """
    ids = {old.id: new.id for old, new in zip(in_file.games, restored.games, strict=True)}
    for sheet in sheets.values():
        if not (sheet.was_saved and restored.id == in_file.id):
            ids.setdefault(sheet.game.id, new_id())
    return dict(_with_new_ids(ids, restored.id, key, sheet) for key, sheet in sheets.items())


def changes_here(sheets: WaitingSheets, restored: Campaign, new_ids: Mapping[str, str]) -> Drafts:
    """Returns the changes to the sheets here when their group becomes `restored`.

    A sheet follows its game to a new id. A sheet whose game has arrived goes, unless it holds more.
    """
    changes: dict[DraftKey, Sheet | None] = {}
    for key, sheet in sheets.items():
        if key.campaign_id != restored.id:
            continue
        if key.purpose.partition(":")[2] in new_ids:
            new_key, moved = _with_new_ids(new_ids, restored.id, key, sheet)
            if new_key not in sheets:
                changes |= {key: None, new_key: moved}
        elif is_spent(key, sheet, restored):
            is_held = any(holds_all_of(game, sheet.finished()) for game in restored.games)
            own = replace(sheet, game=replace(sheet.game, id=new_id()), was_saved=False)
            changes[key] = None if is_held else own
    return changes


def _with_new_ids(
    ids: Mapping[str, str], campaign_id: str, key: DraftKey, sheet: Sheet
) -> tuple[DraftKey, Sheet]:
    """Moves a sheet to this campaign, and replaces the game ids that `ids` maps to new ones."""
    kind, colon, game_id = key.purpose.partition(":")
    game = replace(sheet.game, id=ids.get(sheet.game.id, sheet.game.id))
    purpose = kind + colon + ids.get(game_id, game_id)
    return DraftKey(campaign_id, purpose), replace(sheet, game=game)
