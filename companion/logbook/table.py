"""Which group's pieces are mixed into the game at present."""

from dataclasses import dataclass

from companion.logbook.book import Logbook
from companion.rules.kit import Kit
from companion.rules.progress import Progress
from companion.rules.table import joined

_SETTING = "table"


@dataclass(frozen=True)
class Table:
    campaign_id: str | None = None
    name: str = ""
    kit: Kit = Kit()  # noqa: RUF009 (frozen)


def last_set_up(book: Logbook) -> Table:
    stored = book.setting(_SETTING)
    if not stored:
        return Table()
    kit = Kit(frozenset(stored["boxes"]), frozenset(stored["achievements"]), stored["hearts"])
    owner = book.progress(stored["campaign"])
    if owner is None:
        return Table(stored["campaign"], stored["name"], kit)
    # What the owner has unlocked since then has been taken out of the boxes too.
    return Table(owner.campaign.id, owner.campaign.name, joined(kit, owner.kit))


def setting_for(progress: Progress) -> dict[str, object]:
    kit = progress.kit
    return {
        _SETTING: {
            "campaign": progress.campaign.id,
            "name": progress.campaign.name,
            "boxes": sorted(kit.boxes),
            "achievements": sorted(kit.achievements),
            "hearts": kit.extra_hearts,
        }
    }


async def set_up(book: Logbook, progress: Progress) -> None:
    await book.commit(settings=setting_for(progress))


async def pack_up(book: Logbook) -> None:
    await book.commit(settings={_SETTING: None})
