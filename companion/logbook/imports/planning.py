"""From a file's rows and the player's choices to a plan."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from heapq import merge

from companion.exchange.choices import NO_ROW, Choices
from companion.exchange.order import as_played
from companion.exchange.source import Doubt, Play
from companion.logbook.imports import amending, appending, asking
from companion.logbook.imports.appending import Arrival
from companion.logbook.imports.destinations import Destinations, without_copy_marks
from companion.logbook.imports.last_time import LastTime, mark
from companion.logbook.imports.plan import ChangedRow, FileGroup, Listed, Plan
from companion.logbook.imports.recognising import Matches, Recogniser
from companion.logbook.imports.stored import has_total
from companion.logbook.naming import Names
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Game

_LEFT_OUT = Message("Left out")
_DELETED = Message("This game was deleted here.")


class OtherEdition(Exception):
    """The file's games belong with a stored group of this edition, surely or by its name."""

    def __init__(self, edition: Edition, is_sure: bool) -> None:
        self.edition, self.is_sure = edition, is_sure


@dataclass
class _Target:
    """A group that gets the new plays of some of the file's groups."""

    name: str
    recogniser: Recogniser | None
    keys: list[str] = field(default_factory=list)
    arrivals: list[list[Arrival]] = field(default_factory=list)
    corrections: dict[str, Play] = field(default_factory=dict)


class Planner:
    """Fills in a plan that has only its file and source."""

    def __init__(
        self, plan: Plan, everyone: Sequence[Campaign], choices: Choices, last_time: LastTime
    ) -> None:
        self.plan, self.everyone, self.choices, self.last_time = plan, everyone, choices, last_time
        self.targets: dict[tuple[Edition, str], _Target] = {}
        self.taken = Names(campaign.name for campaign in everyone)
        self.ticks: dict[str, bool] = {}
        self.ties: list[tuple[Play, Campaign, Game]] = []
        self.maybe_changed: list[ChangedRow] = []

    def planned(self) -> Plan:
        plan, choices = self.plan, self.choices
        by_group = defaultdict(list)
        for play in self._ticked():
            by_group[play.group, play.edition].append(play)
        destinations = Destinations(self.everyone, [key for key, _ in by_group])
        for (key, edition), listed in by_group.items():
            plays, plan.order, question = as_played(listed, choices.order or plan.source.order)
            if question and not plan.source.is_export:
                plan.questions.append(question)
            target = self._target(destinations, key, edition, plays)
            plan.groups.append(FileGroup(key, target.name, len(plays)))
            if key not in choices.names:
                plays = self._not_elsewhere(destinations, plays, target)
            if plays and target.recogniser:
                target.arrivals.append(list(self._new(plays, target, target.recogniser)))
            else:
                target.arrivals.append([Arrival(p) for p in plays if self._is_wanted(p)])
        if self.ties:
            plan.questions.append(asking.ties(self.ties))
        if self.maybe_changed:
            plan.questions.append(asking.changed(self.maybe_changed))
        homes = dict(pair for target in self.targets.values() for pair in self._add(target))
        plan.this_time = LastTime(choices, self.ticks, homes, plan.games + plan.found)
        return plan

    def _tick(self, play: Play) -> bool | None:
        """The player's word on a row that is in doubt, from now or from the last time."""
        tick = self.choices.ticks.get(play.row, self.last_time.ticks.get(mark(play)))
        if tick is not None:
            self.ticks[mark(play)] = tick
        return tick

    def _ticked(self) -> list[Play]:
        """The rows that are games. One that is left out may still show where the others stand."""
        games, doubted = [], list[tuple[Play, Doubt]]()
        for play in self.plan.source.plays:
            tick = True if play.is_plain else self._tick(play)
            if play.doubt and tick is None:
                doubted.append((play, play.doubt))
            reason = play.doubt.reason if play.doubt else play.skipped
            self.plan.rows[play.row] = Listed(play, None if tick else reason)
            games += [play] if tick else []
        self.plan.questions += asking.doubts(doubted)
        return games

    def _is_wanted(self, play: Play) -> bool:
        if not (is_wanted := self.choices.ticks.get(play.row, True)):
            self.plan.rows[play.row] = Listed(play, _LEFT_OUT)
        return is_wanted

    def _target(
        self, destinations: Destinations, key: str, edition: Edition, plays: Sequence[Play]
    ) -> _Target:
        name, is_sure, maybe = key or self.plan.file.name, False, None
        if key in self.choices.names:
            name = limits.clean_name(self.choices.names[key])
            home = destinations.named(name)
        else:
            last_home = self.last_time.home_of(self._known_as(key))
            home, maybe, is_sure = destinations.find(plays, name, last_home)
        # Games never join a group that plays another edition.
        if home and home.campaign.edition_key != edition.key:
            if self.choices.edition is None and not self.plan.source.editions:
                raise OtherEdition(home.campaign.edition, is_sure)
            home = None
        name = home.campaign.name if home else name
        if (edition, limits.name_key(name)) not in self.targets:
            recogniser = (
                Recogniser(home, self.plan.source.is_export, self.choices) if home else None
            )
            target = _Target(name if home else self.taken.unused(name), recogniser)
            self.targets[edition, limits.name_key(name)] = target
            self.taken.add(target.name)
        target = self.targets[edition, limits.name_key(name)]
        target.keys.append(key)
        if maybe and maybe.campaign.edition_key == edition.key:
            self.plan.questions.append(asking.home(key, name, maybe.campaign))
        return target

    def _known_as(self, key: str) -> str:
        """Two groups may keep files with the same headings, so the file's name counts too."""
        return key or without_copy_marks(self.plan.file.name)

    def _not_elsewhere(
        self, destinations: Destinations, plays: Sequence[Play], target: _Target
    ) -> list[Play]:
        """A log's play stays where an earlier import put it, also when its players have changed."""
        own, rest = target.recogniser and target.recogniser.stored, []
        for play in plays:
            holder = destinations.by_id(play)
            if holder and holder[0] is not own and not self.choices.ticks.get(play.row):
                self._know(play, holder[0].campaign)
            else:
                rest.append(play)
        return rest

    def _know(self, play: Play, campaign: Campaign, reason: Message | None = None) -> None:
        reason = reason or Message("It is in “{name}” already.", name=campaign.name)
        self.plan.rows[play.row] = Listed(play, reason, is_known=True)

    def _new(
        self, plays: Sequence[Play], target: _Target, recogniser: Recogniser
    ) -> Iterator[Arrival]:
        found, campaign = recogniser.matches(plays), recogniser.stored.campaign
        first_new, paired = self._first_new(plays, found, campaign), found.paired
        old: dict[int, Game | None] = {}
        for n, play in enumerate(plays):
            game = paired.get(n)
            # The tick on a doubtful row says only that it is a game.
            if self.choices.ticks.get(play.row) and play.is_plain:
                continue
            if game and n in found.ties:
                is_old = self._is_the_same(play, campaign, game)
            elif game and n not in found.same:
                is_old = self._corrects(
                    ChangedRow(play, campaign, game), target, n in found.changed
                )
            else:
                is_old = bool(game) or n in found.deleted or n < first_new
            if is_old:
                old[n] = game
                if not (game and not has_total(play, game) and n not in found.same):
                    self._know(play, campaign, _DELETED if n in found.deleted else None)
        for play, after in appending.placed(plays, old, recogniser.stored):
            if self._is_wanted(play):
                yield Arrival(play, after)

    def _first_new(self, plays: Sequence[Play], found: Matches, campaign: Campaign) -> int:
        choices = self.choices
        given = (n for n, play in enumerate(plays) if play.row in choices.first_new)
        if (first := next(given, len(plays) if NO_ROW in choices.first_new else None)) is not None:
            return first
        if found.first_new is None or choices.ties_are_new:
            return 0
        if choices.ties_are_new is None:
            self.plan.questions.append(asking.first_new(plays, found.first_new, campaign))
        return found.first_new

    def _is_the_same(self, play: Play, campaign: Campaign, game: Game) -> bool:
        is_new = self.choices.ties_are_new
        if is_new is None and (is_new := self._tick(play)) is None:
            self.ties.append((play, campaign, game))
        else:
            self.ticks[mark(play)] = is_new
        return not is_new

    def _corrects(self, row: ChangedRow, target: _Target, is_sure: bool) -> bool:
        """A sure one is left as it is until the player chooses."""
        correct, play = self.choices.correct, row.play
        is_left = correct is None and not is_sure and self._tick(play) is False
        if correct is None and not (is_sure or is_left):
            self.maybe_changed.append(row)
        else:
            self.plan.corrections.append(row)
        if correct is False:
            return False
        if correct and self.choices.ticks.get(play.row, True):
            target.corrections[row.game.id] = play
        if amending.loses_lines(row.game, play):
            self.plan.notes.append(
                Message(
                    "Correcting game {n} of “{name}” replaces its lines, "
                    "which add up to more than the new total.",
                    n=row.campaign.number_of(row.game.id),
                    name=row.campaign.name,
                )
            )
        self._know(play, row.campaign, row.described)
        return True

    def _add(self, target: _Target) -> list[tuple[str, str]]:
        """Returns the name of each of the file's groups with the id of its campaign."""
        seen = target.recogniser.stored.campaign if target.recogniser else None
        arrivals = list(merge(*target.arrivals, key=lambda one: _moment(one.play)))
        if seen and self.choices.earlier is None and appending.could_fill(seen, arrivals):
            self.plan.questions.append(asking.paper(seen))
        if arrivals or target.corrections:
            earlier = bool(self.choices.earlier)
            addition = appending.joined(seen, target.name, arrivals, target.corrections, earlier)
            self.plan.additions.append(addition)
            self.plan.notes += appending.clashes(addition)
            seen = addition.campaign
        return [(self._known_as(key), seen.id) for key in target.keys if seen]


def _moment(play: Play) -> tuple[date, int]:
    return play.game.played_on or date.min, play.minute or 0
