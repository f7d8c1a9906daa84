"""Stores each edition's `BoxContents` as a setting, and updates it when a campaign changes."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from companion.logbook.setting_store import SettingStore
from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.shared_box.box_contents import BoxContents, after_change, combined
from companion.rules.shared_box.checklists import Checklist, ChecklistItem, Chore
from companion.rules.sheet.kit import Kit

StoredSettings = Mapping[str, Any]
Find = Callable[[str], Progress | None]


def key(edition: Edition) -> str:
    """Returns the key of an edition's setting. The base game's dates from before editions."""
    return f"table:{edition.key}".removesuffix(f":{DEFAULT.key}")


def setting(table: BoxContents) -> dict[str, object]:
    """Returns the setting for these contents, which ends any list that was being ticked off."""
    return {key(table.kit.edition): _encoded(table)}


def setting_with(checklist: Checklist) -> dict[str, object]:
    """Returns the setting for a checklist that is being ticked off."""
    begun = {
        "campaign": checklist.progress.campaign.id,
        "packing": checklist.packing,
        "start": _encoded(checklist.start),
        "ticked": [
            [chore.take_out, chore.thing, chore.box, chore.key, chore.hearts]
            for chore in checklist.chores
            if chore in checklist.ticked
        ],
    }
    return {key(checklist.progress.edition): {**_encoded(checklist.table), "list": begun}}


def _encoded(table: BoxContents) -> dict[str, object]:
    return {
        "campaign": table.campaign_id,
        "name": table.name,
        "boxes": sorted(table.kit.boxes),
        "achievements": sorted(table.kit.things),
        "hearts": table.kit.extra_hearts,
        "add_ons": sorted(table.add_ons),
        "in_doubt": table.in_doubt,
    }


def table_in(stored: StoredSettings | None, edition: Edition, find: Find) -> BoxContents:
    """Decodes the box's contents. `find` looks up the group that they belong to."""
    if not stored:
        return BoxContents(kit=Kit(edition))
    boxes, achievements = frozenset(stored["boxes"]), frozenset(stored["achievements"])
    kit = Kit(edition, boxes, extra_hearts=stored["hearts"]).with_things(achievements)
    add_ons = frozenset(stored.get("add_ons", ()))
    table = BoxContents(
        kit, stored["campaign"], stored["name"], add_ons, stored.get("in_doubt", False)
    )
    if table.campaign_id is None:
        return table
    owner = find(table.campaign_id)
    if owner is None:
        return replace(table, group_deleted=True)
    if "add_ons" not in stored:
        # Version 1.0 stored neither the add-ons nor what was unlocked between two games.
        table = replace(table, kit=combined(kit, owner.kit), add_ons=owner.campaign.add_ons)
    return replace(table, name=owner.campaign.name)


def checklist_in(
    stored: StoredSettings | None, progress: Progress, packing: bool, find: Find
) -> Checklist:
    """Decodes the group's checklist, or begins a new one if the stored one is another."""
    begun = (stored or {}).get("list")
    if not begun or (begun["campaign"], begun["packing"]) != (progress.campaign.id, packing):
        return Checklist(progress, packing, table_in(stored, progress.edition, find))
    ticked = frozenset(
        Chore(take_out=out, thing=ChecklistItem(thing), box=box, key=name, hearts=hearts)
        for out, thing, box, name, hearts in begun["ticked"]
    )
    return Checklist(progress, packing, table_in(begun["start"], progress.edition, find), ticked)


def settings_after_changes(
    settings: SettingStore, changes: Iterable[tuple[Progress, Progress | None]]
) -> dict[str, object]:
    """Returns the settings to store with these changes, each a campaign before and after."""
    followed: dict[str, Any] = {}
    for before, after in changes:
        name, group = key(before.edition), before.campaign.id
        stored = followed.get(name) or settings.get(name)
        if not stored or (after and _pieces_of(after) == _pieces_of(before)):
            continue
        if stored["campaign"] == group:
            table = table_in(stored, before.edition, {group: before}.get)
            followed |= setting(after_change(table, before, after or before))
        elif stored.get("list", {}).get("campaign") == group:
            # The ticks have moved their pieces, so the list is made anew from the present contents.
            followed[name] = {part: value for part, value in stored.items() if part != "list"}
    return followed


def _pieces_of(progress: Progress) -> tuple[object, ...]:
    return progress.kit, progress.campaign.add_ons
