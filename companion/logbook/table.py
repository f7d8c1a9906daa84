"""Which group's pieces are mixed into the game at present."""

from companion.logbook.book import Logbook
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.kit import Kit
from companion.rules.progress import Progress
from companion.rules.table import Table, joined

__all__ = ["Table", "last_set_up", "pack_up", "pack_up_for", "set_up", "setting_for"]


def _setting(edition: Edition) -> str:
    """Each edition is a box of its own. The first one's key is from before editions."""
    return f"table:{edition.key}".removesuffix(f":{DEFAULT.key}")


def last_set_up(book: Logbook, edition: Edition = DEFAULT) -> Table:
    stored = book.settings.get(_setting(edition))
    if not stored:
        return Table(kit=Kit(edition=edition))
    boxes, achievements = frozenset(stored["boxes"]), frozenset(stored["achievements"])
    kit = Kit(boxes, achievements, stored["hearts"], edition)
    owner = book.progress(stored["campaign"])
    if owner is None:
        return Table(stored["campaign"], stored["name"], kit)
    # What the owner has unlocked since then has been taken out of the boxes too.
    return Table(owner.campaign.id, owner.campaign.name, joined(kit, owner.kit))


def setting_for(progress: Progress) -> dict[str, object]:
    kit = progress.kit
    return {
        _setting(progress.edition): {
            "campaign": progress.campaign.id,
            "name": progress.campaign.name,
            "boxes": sorted(kit.boxes),
            "achievements": sorted(kit.achievements),
            "hearts": kit.extra_hearts,
        }
    }


async def set_up(book: Logbook, progress: Progress) -> None:
    await book.commit(settings=setting_for(progress))


async def pack_up(book: Logbook, edition: Edition = DEFAULT) -> None:
    await book.commit(settings={_setting(edition): None})


async def pack_up_for(book: Logbook, progress: Progress) -> None:
    if last_set_up(book, progress.edition).is_set_for(progress.campaign):
        await pack_up(book, progress.edition)
