"""Finds the group that a file's games go to, by its name or a play's id, and never by totals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from companion.importing import remembered_answers
from companion.importing.appending import NewPlay
from companion.importing.choices import Choices, which_edition
from companion.importing.duplicates import StoredGames
from companion.importing.plan import Plan, Shelf
from companion.importing.remembered_answers import LastTime
from companion.importing.source import Play
from companion.rules.edition.edition import Edition
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign
from companion.rules.records.naming import Names


@dataclass
class Home:
    """A group that gets the new plays of some of the file's groups. A new one has no `stored`."""

    name: str
    stored: StoredGames | None
    # The `group_mark` and the new plays of each of those groups.
    marks: list[str] = field(default_factory=list)
    arrivals: list[list[NewPlay]] = field(default_factory=list)
    # By a stored game's id, the play that corrects it.
    corrections: dict[str, Play] = field(default_factory=dict)

    @property
    def campaign(self) -> Campaign | None:
        return self.stored.campaign if self.stored else None


class Homes:
    """Finds the homes of one file's groups. Two that are given the same name share one."""

    def __init__(self, plan: Plan, shelf: Shelf, choices: Choices, last: LastTime) -> None:
        self._plan, self._shelf, self._choices, self._last = plan, shelf, choices, last
        self._ids = {limits.name_key(name): group for group, name in shelf.names.items()}
        self._taken = Names(shelf.names.values())
        self.found: dict[tuple[Edition, str], Home] = {}

    @cached_property
    def _holders(self) -> Mapping[str, str]:
        return self._shelf.groups_by_source_id()

    def holder(self, play: Play) -> Campaign | None:
        """Returns the group that has a game with this play's id."""
        group = self._holders.get(play.source_id) if play.source_id else None
        return self._shelf.load(group) if group and group in self._shelf.names else None

    def editions_imported(self) -> set[str]:
        """Returns the keys of the editions that the file has given games to."""
        earlier = self._load(list(self._last.homes.values()))
        holders = filter(None, map(self.holder, self._plan.source.plays))
        return {campaign.edition_key for campaign in (*earlier, *holders)}

    def of(self, key: str, edition: Edition, plays: Sequence[Play]) -> Home:
        """Returns the home of the file's group `key`, which is new if no stored group fits."""
        plan, mark = self._plan, remembered_answers.group_mark(self._plan.file, key)
        name = limits.clean_name(self._choices.names.get(key, key or plan.file.name))
        candidates = self._candidates(key, name, plays)
        # Games never join a group that plays another edition.
        campaign = next((one for one in candidates if one.edition_key == edition.key), None)
        if candidates and not (campaign or self._choices.edition or plan.source.names_editions):
            plan.questions.insert(0, which_edition(candidates[0].edition))
        which = edition, limits.name_key(campaign.name if campaign else name)
        if which not in self.found:
            stored = StoredGames(campaign, plan.source.is_export) if campaign else None
            name = campaign.name if campaign else self._taken.unused(name)
            self.found[which] = Home(name, stored)
            self._taken.add(name)
        self.found[which].marks.append(mark)
        return self.found[which]

    def _candidates(self, key: str, name: str, plays: Sequence[Play]) -> list[Campaign]:
        """Returns the group that the player named, or else those that fit, the surest first."""
        by_name = self._ids.get(limits.name_key(name))
        if key in self._choices.names:
            return self._load([by_name])
        by_play = next((one.id for one in map(self.holder, reversed(plays)) if one), None)
        last_time = self._last.homes.get(remembered_answers.group_mark(self._plan.file, key))
        plain = limits.name_key(plays[0].group or remembered_answers.without_copy_marks(name))
        return self._load([by_play, last_time, by_name, self._ids.get(plain)])

    def _load(self, ids: Sequence[str | None]) -> list[Campaign]:
        """Loads each of these groups that still exists, once."""
        shelf = self._shelf
        return [shelf.load(one) for one in dict.fromkeys(ids) if one and one in shelf.names]
