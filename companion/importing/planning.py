"""From a file's rows and the player's choices to a plan. Only a name or an id chooses a group."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from heapq import merge

from companion.importing import appending, asking, memory, order
from companion.importing.appending import NewPlay
from companion.importing.choices import NO_ROW, Choices, Order, which_edition
from companion.importing.duplicates import Likeness, Stored
from companion.importing.memory import LastTime
from companion.importing.plan import ChangedRow, FileGroup, Listed, Plan, Shelf
from companion.importing.source import Play
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.records import limits
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.naming import Names


@dataclass
class _Target:
    """A group that gets the new plays of some of the file's groups."""

    name: str
    stored: Stored | None
    marks: list[str] = field(default_factory=list)
    arrivals: list[list[NewPlay]] = field(default_factory=list)
    corrections: dict[str, Play] = field(default_factory=dict)

    @property
    def campaign(self) -> Campaign | None:
        return self.stored.campaign if self.stored else None


class Planner:
    """Fills in a plan that has only its file and source."""

    def __init__(self, plan: Plan, shelf: Shelf, choices: Choices, last: LastTime) -> None:
        self.plan, self.shelf, self.choices, self.last = plan, shelf, choices, last
        self.source, self.marks = plan.source, memory.row_marks(plan.source.plays)
        self.ids = {limits.name_key(name): group for group, name in shelf.names.items()}
        self.taken, self.targets = Names(shelf.names.values()), dict[tuple[Edition, str], _Target]()
        # The plain games that were ticked or unticked just now.
        self.by_hand: dict[str, bool] = {}
        self.maybe_changed: list[ChangedRow] = []
        # Only a play's id needs the games of groups that the file does not name.
        everyone = shelf.everyone() if any(play.source_id for play in self.source.plays) else ()
        ids = ((g.origin.source_id, one) for one in everyone for g in one.games if g.origin)
        self.holders = {source_id: one for source_id, one in ids if source_id}
        # A file that names each row's edition may hold more of another one next time.
        lasting = replace(choices, edition=None) if self.source.names_editions else choices
        plan.this_time = LastTime(lasting, {**last.ticks}, {**last.homes}, {**last.rows})

    def planned(self) -> Plan:
        plan = self.plan
        # A play log is always sorted by its dates.
        chosen = self.choices.order or (None if self.source.layout else Order.DATES)
        for (key, edition), listed in self._games_by_group().items():
            plan.order = chosen or order.own_order(listed)
            if not (chosen or self.source.is_export):
                plan.questions += filter(None, [order.question([*filter(self._is_ticked, listed)])])
            plays, mark = order.as_played(listed, chosen), memory.group_mark(plan.file, key)
            target = self._target(key, mark, edition, plays)
            plan.groups.append(FileGroup(key, target.name, len(plays)))
            old = self._old(key, mark, plays, target)
            arrivals = appending.placed(plays, old, target.campaign)
            target.arrivals.append([one for one in arrivals if self._is_ticked(one.play)])
        plan.questions += [asking.changed(self.maybe_changed)] if self.maybe_changed else []
        for target in self.targets.values():
            self._add(target)
        further = (play for play in self.source.plays if play.part_of)
        plan.rows |= {p.row: plan.rows[p.part_of or ""]._replace(play=p) for p in further}
        return plan

    def _is_ticked(self, play: Play) -> bool:
        return self.by_hand.get(play.row, True)

    def _games_by_group(self) -> dict[tuple[str, Edition], list[Play]]:
        """Lists every row in the plan, and returns those that are games."""
        main, wanted = self._editions()
        games, open_ = defaultdict(list), list[Play]()
        for play in self.source.plays:
            reason = play.skipped or (play.doubt and play.doubt.reason)
            if play.edition not in wanted:
                reason = Message("It is a game of “{title}”.", title=play.edition.title)
            tick = self._tick(play, is_plain=not reason)
            self.plan.rows[play.row] = Listed(play, None if tick else reason or Message("Left out"))
            if (tick or play.row in self.by_hand) and not play.part_of:
                games[self._key(play, main), play.edition].append(play)
            open_ += [play] if tick is None and not (play.skipped or play.part_of) else []
        self.plan.questions += asking.doubts(play for play in open_ if play.edition in wanted)
        self.plan.offers += asking.editions(play for play in open_ if play.edition not in wanted)
        return games

    def _editions(self) -> tuple[Edition, set[Edition]]:
        """Returns the main edition, and all that are ticked: those imported from it before."""
        main, found = self.source.edition, {p.edition for p in self.source.plays if not p.skipped}
        if self.choices.edition or not found:
            return main, {main}
        main = main if main in found else min(found, key=lambda one: one.key)
        if self.source.is_export or len(found) == 1:
            return main, found
        homes = (
            self.shelf.load(one) for one in {*self.last.homes.values()} if one in self.shelf.names
        )
        holders = (self.holders.get(play.source_id or "") for play in self.source.plays)
        given = {campaign.edition_key for campaign in (*homes, *holders) if campaign}
        return main, {main, *(one for one in found if one.key in given)}

    def _key(self, play: Play, main: Edition) -> str:
        """Names the row's group in the file. Its games of a second edition are another group."""
        if play.edition == main or self.source.is_export:
            return play.group
        edition = f" ({play.edition.title.rpartition(': ')[2]})"
        return (play.group or self.plan.file.name)[: limits.MAX_NAME - len(edition)] + edition

    def _tick(self, play: Play, is_plain: bool) -> bool | None:
        """Returns the player's word on a row, from now or from the last time, and remembers it."""
        mark, remembered = self.marks[play.row], self.plan.this_time.ticks
        if (tick := self.choices.ticks.get(play.row)) is not None:
            remembered[mark] = tick
            if is_plain and (tick or self.last.ticks.get(mark, True)):
                self.by_hand[play.row] = tick
        return remembered.get(mark, is_plain or None)

    def _target(self, key: str, mark: str, edition: Edition, plays: Sequence[Play]) -> _Target:
        """Finds the group by the player's word, or a play's id, the last import or its name."""
        name = limits.clean_name(self.choices.names.get(key, key or self.plan.file.name))
        ids = [self.ids.get(limits.name_key(name))]
        if key not in self.choices.names:
            holders = [one.id for p in plays if (one := self.holders.get(p.source_id or ""))]
            plain = limits.name_key(plays[0].group or memory.without_copy_marks(name))
            ids = [*holders[-1:], self.last.homes.get(mark), *ids, self.ids.get(plain)]
        found = [
            self.shelf.load(one) for one in dict.fromkeys(ids) if one and one in self.shelf.names
        ]
        # Games never join a group that plays another edition.
        home = next((one for one in found if one.edition_key == edition.key), None)
        if found and not (home or self.choices.edition or self.source.names_editions):
            self.plan.questions.insert(0, which_edition(found[0].edition))
        which = edition, limits.name_key(home.name if home else name)
        if which not in self.targets:
            stored = Stored(home, self.source.is_export) if home else None
            self.targets[which] = _Target(home.name if home else self.taken.unused(name), stored)
            self.taken.add(self.targets[which].name)
        self.targets[which].marks.append(mark)
        return self.targets[which]

    def _old(
        self, key: str, mark: str, plays: Sequence[Play], target: _Target
    ) -> dict[str, Game | None]:
        """Returns the rows that are stored already, each with its game in this group if known."""
        ticked, old = [*filter(self._is_ticked, plays)], dict[str, Game | None]()
        self.plan.this_time.rows[mark] = memory.extent(ticked)
        # A log's play stays where an earlier import put it, also when its players have changed.
        for play in () if key in self.choices.names else ticked:
            holder = self.holders.get(play.source_id or "")
            if holder and holder.name != target.name and play.row not in self.by_hand:
                old[play.row] = None
                self._know(play, holder)
                self.plan.found += 1
        if (stored := target.stored) and (plays := [play for play in plays if play.row not in old]):
            stored.compare(plays, self.by_hand, bool(self.choices.ties_are_new))
            settled = self.last.settled(mark, stored.campaign.id, ticked)
            old |= self._settle(plays, stored, target, settled)
        return old

    def _settle(
        self, plays: Sequence[Play], stored: Stored, target: _Target, settled: set[str]
    ) -> dict[str, Game | None]:
        """Applies the answers about overlaps, or asks. `settled` rows were answered last time."""
        campaign, old, tied = stored.campaign, dict[str, Game | None](), list[ChangedRow]()
        said_to_be_old = self._before_the_first_new(plays)
        for play in (play for play in plays if not self.by_hand.get(play.row)):
            likeness, game = stored.found.get(play.row, (None, None))
            if likeness is Likeness.DELETED:
                self._know(play, campaign, Message("This game was deleted here."))
            elif likeness is Likeness.SAME or play.row in (said_to_be_old or ()):
                self._know(play, campaign)
            elif game and likeness is not Likeness.TIE:
                self._correct(
                    ChangedRow(play, campaign, game), target, likeness is Likeness.CHANGED
                )
            elif game and said_to_be_old is None and not self.choices.ties_are_new:
                self._know(play, campaign)
                tied += [] if play.row in settled else [ChangedRow(play, campaign, game)]
            if self.plan.rows[play.row].is_known:
                old[play.row] = game
                is_sure = likeness in (Likeness.SAME, Likeness.DELETED) or play.row in settled
                self.plan.found += is_sure
        if tied and self.choices.ties_are_new is None:
            self.plan.questions.append(asking.ties(tied, [p for p in plays if p.row not in old]))
        return old

    def _before_the_first_new(self, plays: Sequence[Play]) -> set[str] | None:
        """Returns the rows that are stored by the player's word, or None without such a word."""
        rows = [*(play.row for play in plays), NO_ROW]
        first = next((n for n, row in enumerate(rows) if row in self.choices.first_new), None)
        return None if first is None else set(rows[:first])

    def _know(self, play: Play, campaign: Campaign, reason: Message | None = None) -> None:
        if not (reason or self._is_ticked(play)):
            # It is stored, so it must be looked for next time too.
            del self.plan.this_time.ticks[self.marks[play.row]]
        reason = reason or Message("It is in “{name}” already.", name=campaign.name)
        self.plan.rows[play.row] = Listed(play, reason, is_known=True)

    def _correct(self, row: ChangedRow, target: _Target, is_sure: bool) -> None:
        """Takes the row for that game, which stays as it is until the player chooses."""
        correct, is_ticked = self.choices.correct, self._is_ticked(row.play)
        is_open = correct is None and is_ticked and not is_sure
        (self.maybe_changed if is_open else self.plan.corrections).append(row)
        if correct and is_ticked:
            target.corrections[row.game.id] = row.play
        if correct is not False:
            self.plan.notes += filter(None, [row.warning])
            self._know(row.play, row.campaign, row.described)

    def _add(self, target: _Target) -> None:
        campaign, earlier = target.campaign, self.choices.earlier
        arrivals = list(merge(*target.arrivals, key=lambda one: _moment(one.play)))
        if campaign and earlier is None and appending.could_fill(campaign, arrivals):
            self.plan.questions.append(asking.paper(campaign))
        if arrivals or target.corrections:
            added = appending.joined(campaign, target.name, arrivals, target.corrections, earlier)
            self.plan.additions.append(added)
            self.plan.notes += appending.clashes(added)
            campaign = added.campaign
        self.plan.this_time.homes.update(
            dict.fromkeys(target.marks, campaign.id if campaign else "")
        )


def _moment(play: Play) -> tuple[date, int]:
    return play.game.played_on or date.min, play.minute or 0
