"""What a group has newly gained, and how much of that this phone has shown."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, replace

from companion.rules.campaign.progress import Progress, Unlock
from companion.rules.edition.rewards import Prize
from companion.rules.stats.story import headlines


@dataclass(frozen=True)
class Notes:
    """What a phone notes of an evening. No campaign holds it, as it changes no progress."""

    # Each holds names of unlocks: those gained since the last game, shown, and ticked off.
    gained: frozenset[str] = frozenset()
    shown: frozenset[str] = frozenset()
    taken_out: frozenset[str] = frozenset()
    # Holds `declined_key`s: cards that were not played, and blossoms that are left to lapse.
    declined: frozenset[str] = frozenset()

    def gaining(self, unlocks: Iterable[Unlock]) -> "Notes":
        """Notes unlocks as not yet shown, even one that was shown, taken back and won again."""
        names = {unlock.name for unlock in unlocks}
        return Notes(self.gained | names, self.shown - names, self.taken_out - names, self.declined)

    def showing(self, unlock: Unlock) -> "Notes":
        return replace(self, shown=self.shown | {unlock.name})

    def for_next_game(self, progress: Progress) -> "Notes":
        """Keeps what was never shown, and what the newest game declined, for an Undo."""
        newest = tuple(declined_key(game.id, "") for game in progress.campaign.games[-1:])
        return Notes(
            gained=frozenset(unlock.name for unlock in unshown(progress, self)),
            declined=frozenset(one for one in self.declined if one.startswith(newest)),
        )

    def undoing(self, before: "Notes", after: "Notes") -> "Notes":
        """Reverses one change, and keeps whatever else was noted since."""
        sets = zip(astuple(self), astuple(before), astuple(after), strict=True)
        return Notes(*(now - (new - old) | (old - new) for now, old, new in sets))


def declined_key(game_id: str, key: str) -> str:
    """Returns the key that notes a single-use card as not played, or blossoms as not spent."""
    return f"{game_id} {key}"


def gained(progress: Progress, notes: Notes) -> list[Unlock]:
    """Lists what this evening has brought and the group still holds, in the order won."""
    return _worth_a_step(progress, notes.gained)


def unshown(progress: Progress, notes: Notes) -> list[Unlock]:
    return [unlock for unlock in gained(progress, notes) if unlock.name not in notes.shown]


def since_last_game(progress: Progress, notes: Notes) -> list[Unlock]:
    """Lists the unlocks that no game was played with yet, even if another phone showed them."""
    newest = progress.outcomes[-1].unlocks if progress.outcomes else ()
    return _worth_a_step(progress, notes.gained.union(unlock.name for unlock in newest))


def _worth_a_step(progress: Progress, names: frozenset[str]) -> list[Unlock]:
    """Lists the named unlocks, without a box's contents or a goal that only opens a box."""
    new = tuple(unlock for unlock in progress.unlocks if unlock.name in names)
    openers = {goal.key for goal in progress.edition.goals.values() if goal.opens}
    return [
        unlock
        for unlock in headlines(new, progress.edition)
        if unlock.prize is Prize.BOX or unlock.key not in openers
    ]
