"""The unsaved sheets that come with a restored group."""

from collections.abc import Mapping
from dataclasses import replace

from companion.messages import Refusal
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, new_id
from companion.rules.sheet.sheet import Sheet
from companion.storage.failures import decoding
from companion.storage.rows.drafts import DraftKey, is_spent
from companion.storage.rows.soundness import is_id

Sheets = Mapping[DraftKey, Sheet]


def of(campaign: Campaign, in_file: Sheets) -> Sheets:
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
            for number in (sheet.total, *(n for row in rows for n in row if n is not None)):
                limits.check_number(number)
    except Refusal:
        return False
    has_lines = all(line in lines for line, _ in sheet.ticks) and all(
        line in sheet.edition.pad.lines for line, _ in (*sheet.cells, *sheet.lifted)
    )
    return has_lines and is_id(game.id) and sheet.edition.key == campaign.edition_key


def moved(sheets: Sheets, in_file: Campaign, restored: Campaign) -> Sheets:
    """Gives the sheets the new ids of a group that is restored beside its original."""
    if restored.id == in_file.id:
        return sheets
    ids = {old.id: new.id for old, new in zip(in_file.games, restored.games, strict=True)}

    def key_of(old: DraftKey) -> DraftKey:
        kind, colon, game_id = old.purpose.partition(":")
        return DraftKey(restored.id, kind + colon + ids.get(game_id, game_id))

    return {
        key_of(key): replace(s, game=replace(s.game, id=ids.get(s.game.id) or new_id()))
        for key, s in sheets.items()
    }
