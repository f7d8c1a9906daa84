"""What was chosen in Settings. Where a choice is None, the phone's own setting applies."""

from dataclasses import asdict, dataclass

from companion.logbook.book import Logbook

_SETTING = "preferences"


@dataclass(frozen=True)
class Preferences:
    language: str | None = None
    theme: str | None = None
    quick_add_ons: tuple[str, ...] = ()
    # In percent.
    text_size: int | None = None


def load(book: Logbook) -> Preferences:
    stored = book.settings.get(_SETTING, {})
    add_ons = tuple(stored.get("quick_add_ons", ()))
    return Preferences(
        stored.get("language"), stored.get("theme"), add_ons, stored.get("text_size")
    )


async def save(book: Logbook, preferences: Preferences) -> None:
    await book.commit(settings={_SETTING: asdict(preferences)})
