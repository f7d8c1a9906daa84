"""Which group a group's scores are compared with: its earlier campaign, or any other."""

from companion.logbook import numbered_names
from companion.logbook.book import Group, Logbook
from companion.rules.campaign.progress import Progress
from companion.rules.records.campaign import Campaign
from companion.rules.records.limits import name_key

# These settings map a campaign's id to another's, which another phone may not have.
_EARLIER = "earlier_campaigns"
_CHOSEN = "rivals"
# A higher number in a name is a year.
_MOST_STARTS = 999


def candidates(book: Logbook, ours: Campaign) -> list[Group]:
    """Lists the other groups of the same edition, the last changed first."""
    return [g for g in book.groups() if g.id != ours.id and g.edition_key == ours.edition_key]


def earlier_of(book: Logbook, ours: Campaign) -> Progress | None:
    """Returns the campaign that this one was started again from."""
    others = candidates(book, ours)
    wanted = book.settings.get(_EARLIER, {}).get(ours.id) or _by_name(ours, others)
    return _among(book, others, wanted)


def was_started_again(book: Logbook, ours: Campaign) -> bool:
    """Whether a campaign that was started again from this one still exists."""
    earlier = book.settings.get(_EARLIER, {})
    return any(earlier.get(group.id) == ours.id for group in candidates(book, ours))


def rival_of(book: Logbook, ours: Campaign) -> Progress | None:
    """Returns the group that was chosen to compare with, or until then the earlier campaign."""
    chosen = book.settings.get(_CHOSEN, {}).get(ours.id)
    if chosen is None:
        return earlier_of(book, ours)
    return _among(book, candidates(book, ours), chosen)


def _among(book: Logbook, others: list[Group], wanted: str | None) -> Progress | None:
    return next((book.progress_of(group) for group in others if group.id == wanted), None)


def _by_name(ours: Campaign, others: list[Group]) -> str | None:
    """Finds the earlier campaign's id by its name: "Crew" for "Crew (2)", and so on."""
    stem, number = numbered_names.split(ours.name)
    if number is None or number > _MOST_STARTS:
        return None
    name = name_key(f"{stem} ({number - 1})" if number > 2 else stem)
    return next((group.id for group in others if name_key(group.name) == name), None)


async def choose(book: Logbook, ours: Campaign, rival_id: str) -> None:
    """Stores the group to compare with. An empty id stands for none."""
    await book.commit(settings=lambda: _with(book, _CHOSEN, ours.id, rival_id))


def setting_for_new_start(book: Logbook, new: Campaign, earlier: Campaign) -> dict[str, object]:
    return _with(book, _EARLIER, new.id, earlier.id)


def _with(book: Logbook, setting: str, ours: str, other: str) -> dict[str, object]:
    return {setting: {**book.settings.get(setting, {}), ours: other}}
