"""Taking in campaigns from a backup, an earlier version or a link."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from companion.exchange import campaign_link
from companion.logbook import evening, players
from companion.logbook.book import Change, DraftKey, Drafts, Logbook, Transition, WriteOptions
from companion.logbook.safekeeping import other_phone, waiting_sheets
from companion.logbook.safekeeping.comparing import Arrival, Contents, Match, Preview, compare
from companion.logbook.shared_box import swapping
from companion.messages import Message, Refusal
from companion.rules.campaign.replay import replay
from companion.rules.merge import edits, merging, same_games
from companion.rules.merge.conflicts import Answers
from companion.rules.merge.without_photos import without_photos
from companion.rules.records.campaign import Campaign, new_id
from companion.rules.sheet.sheet import Sheet
from companion.storage.copies import backups
from companion.storage.copies.earlier_versions import Occasion
from companion.storage.failures import Damaged, decoding
from companion.storage.photos import Photo
from companion.storage.rows.soundness import checked


def read_backup(data: bytes) -> Contents:
    held = backups.read_whole(data)
    return Contents(held.campaigns, photos=held.photos, sheets=held.sheets)


def read_folder(files: Mapping[str, bytes]) -> Contents:
    """Reads another data folder's files, by their paths, as a backup."""
    small = (name for name in files if name.endswith(".small.jpg"))
    photos = (Photo(files.get(name.replace(".small", ""), b""), files[name]) for name in small)
    return replace(read_backup(files.get("companion.sqlite", b"")), photos=tuple(photos))


def read_link(text: str) -> Contents:
    return Contents((_linked(text),), is_link=True)


def read_scanned(links: Iterable[str]) -> Contents:
    campaigns = {campaign.id: campaign for campaign in map(_linked, links)}
    return Contents(tuple(campaigns.values()), is_link=True, is_scanned=True)


def _linked(text: str) -> Campaign:
    campaign = campaign_link.read(text)
    try:
        with decoding():
            return without_photos(checked(campaign))
    except Damaged as error:
        raise Refusal(campaign_link.ALTERED) from error


def preview(book: Logbook, contents: Contents) -> Preview:
    return compare(book.campaigns(), contents, book.drafts.all())


async def apply(
    book: Logbook,
    seen: Preview,
    replacing: Collection[str] = (),
    leaving: Collection[str] = (),
    updating: Mapping[str, Answers] | None = None,
    is_recovery: bool = False,
) -> Change:
    """A campaign that differs is kept beside the one here, unless its id is in `replacing`.

    One whose id is in `leaving` is passed over. One whose id is in `updating` is merged with the
    one here, with those answers to its conflicts. That, like any link, tells what the other
    phone has, unless the file is part of a recovery.
    """
    replacing, leaving, updating = set(replacing), set(leaving), updating or {}
    seen = replace(seen, arrivals=tuple(a for a in seen.arrivals if a.campaign.id not in leaving))
    steps: list[Transition] = []
    backed_up, drafts, brought = [], dict[DraftKey, Sheet | None](), dict[DraftKey, Sheet]()
    step: tuple[Campaign | None, Campaign] | None
    learnt: dict[str, object] = {}
    # Backwards, so that the campaign that was played last is listed first again.
    for arrival in reversed(seen.arrivals):
        campaign = arrival.campaign
        if campaign.id in updating and (merged := arrival.merged(updating[campaign.id])):
            if merged.unanswered:
                raise Refusal(
                    Message(
                        "Please answer the questions about “{name}” first.", name=merged.here.name
                    )
                )
            new, is_in_file = merged.campaign, merged.relation is merging.Relation.FURTHER
            # An answer may change nothing but the record, which keeps it from being asked again.
            is_same = new == merged.here and new.edits == merged.here.edits
            step = None if is_same else (merged.here, new)
            drafts |= _sheets_after(book, merged, arrival.sheet_here)
        elif seen.is_link and arrival.match is Match.IDENTICAL:
            step, is_in_file = _hearing(arrival), False
        else:
            step, is_in_file = (
                _restored(arrival, campaign.id in replacing),
                not seen.is_earlier_version,
            )
            if step:
                brought |= waiting_sheets.brought(arrival.sheets, campaign, step[1])
                drafts |= waiting_sheets.staying(book.drafts.all(), step[1], {})
        if seen.is_link or (campaign.id in updating and not is_recovery):
            learnt |= _games_there(arrival, step[1] if step else campaign)
        if step:
            steps.append(step)
            # A scan leaves no file behind, and a link lacks the photos that stayed here.
            is_partial = seen.is_scanned or (seen.is_link and step[1].photos)
            backed_up += [step[1].id] * (is_in_file and not is_partial)
    # Even an identical campaign may bring a photo that this device has lost.
    shown = {sheet.game.photo for sheet in brought.values()}
    shown.update(*(arrival.campaign.photos for arrival in seen.arrivals))
    photos = [photo for photo in seen.photos if photo.name in shown]
    if not steps:
        if photos or learnt:
            await book.commit(settings=learnt, new_photos=photos)
        return Change(())
    # A backup does not say who has the box, which only a new phone does not know by itself.
    newcomers = [] if book.groups() or seen.is_earlier_version else [new for _, new in steps if new]
    settings = swapping.setting_after_arrival(book, newcomers)
    for here, there in steps:
        if here and there and here.id in updating:
            settings |= evening.setting_after_update(book, replay(here), replay(there))
    # A sheet that is being filled in here stays.
    drafts |= {key: s for key, s in brought.items() if not drafts.get(key, book.drafts.get(key))}
    record = frozenset(edit for arrival in seen.arrivals for edit in arrival.campaign.edits)
    change = await book.commit(
        *steps,
        drafts=drafts,
        settings=settings | learnt,
        new_photos=photos,
        options=WriteOptions(Occasion.RESTORE, brought_edits=record, backed_up=backed_up),
    )
    # Undo changes nothing on the other phone.
    return replace(change, settings={k: v for k, v in change.settings.items() if k not in learnt})


def _hearing(arrival: Arrival) -> tuple[Campaign, Campaign] | None:
    """An identical copy may still bring the record of an answer."""
    here, record = arrival.own, arrival.campaign.edits
    return (
        (here, replace(here, edits=here.edits | record)) if here and record - here.edits else None
    )


def _games_there(arrival: Arrival, now: Campaign) -> dict[str, object]:
    """Returns the setting that lists the other phone's games, under every id that they have."""
    there = arrival.campaign
    joined = same_games.settled_ids(now, there)
    games = there.games
    if arrival.own and arrival.match is Match.IDENTICAL:
        games = arrival.own.games
    return other_phone.setting_for(there.id, {i for g in games for i in joined.get(g.id, [g.id])})


def _sheets_after(book: Logbook, merged: merging.Merge, seen: Sheet | None) -> Drafts:
    """Returns the changes that a merge makes to the sheets here. `seen` is the one asked about."""
    key = DraftKey(merged.here.id)
    renamed = players.renamed_sheets(book, merged.here.id, *merged.renamings)
    sheets = {**book.drafts.all(), **renamed}
    cleared = {key: None} if merged.clears_sheet and book.drafts.get(key) == seen else {}
    return {**renamed, **waiting_sheets.staying(sheets, merged.campaign, merged.new_ids), **cleared}


def _restored(arrival: Arrival, replaces: bool) -> tuple[Campaign | None, Campaign] | None:
    campaign = arrival.campaign
    if arrival.match is Match.IDENTICAL:
        return None
    if arrival.here is None:
        return None, replace(campaign, name=arrival.name)
    if replaces:
        name = arrival.name if arrival.name_is_taken else campaign.name
        return arrival.here, edits.replacing(arrival.here, replace(campaign, name=name))
    games = tuple(replace(game, id=new_id()) for game in campaign.games)
    return None, replace(campaign, id=new_id(), name=arrival.name, games=games, edits=frozenset())
