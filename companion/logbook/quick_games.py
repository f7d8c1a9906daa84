"""The quick games that are begun, and the pieces that each edition's is played with."""

from collections.abc import Callable

from companion.logbook.book import Logbook
from companion.rules.edition.edition import Edition
from companion.rules.sheet import quick
from companion.rules.sheet.quick import SwitchedOn
from companion.rules.sheet.sheet import Sheet


def begun(book: Logbook) -> list[Sheet]:
    sheets = (sheet for key, sheet in book.drafts.all().items() if key.campaign_id is None)
    return sorted(filter(quick.is_begun, sheets), key=lambda sheet: sheet.edition.key)


def _key(edition: Edition) -> str:
    return f"quick_pieces:{edition.key}"


def pieces_of(book: Logbook, edition: Edition) -> SwitchedOn:
    stored = book.settings.get(_key(edition), {})
    return SwitchedOn(
        edition, frozenset(stored.get("boxes", ())), frozenset(stored.get("things", ()))
    )


async def switch_pieces(
    book: Logbook, edition: Edition, switch: Callable[[SwitchedOn], SwitchedOn]
) -> None:
    """Applies `switch` to what is stored by then, so that each of several quick taps counts."""

    def setting() -> dict[str, object]:
        on = switch(pieces_of(book, edition))
        return {_key(edition): {"boxes": sorted(on.boxes), "things": sorted(on.things)}}

    await book.commit(settings=setting)
