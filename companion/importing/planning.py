"""From a file's rows and the player's choices to a plan: each group's new games in order."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from heapq import merge

from companion.importing import appending, order, remembered_answers, row_questions
from companion.importing.choices import NO_ROW, Choices, Order
from companion.importing.duplicates import Likeness, StoredGames
from companion.importing.plan import ChangedRow, FileGroup, Listed, Plan, Shelf
from companion.importing.remembered_answers import LastTime
from companion.importing.source import Play
from companion.importing.target_groups import Home, Homes
from companion.importing.ticked_rows import Ticks
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.records.campaign import Campaign, Game

# By `Play.row`, the rows that are stored already, each with its game in this group if it has one.
_Old = dict[str, Game | None]


class Planner:
    """Fills in a plan that has only its file and source."""

    def __init__(self, plan: Plan, shelf: Shelf, choices: Choices, last: LastTime) -> None:
        self.plan, self.choices, self.last = plan, choices, last
        # A file that names each row's edition may hold more of another one next time.
        lasting = replace(choices, edition=None) if plan.source.names_editions else choices
        plan.this_time = LastTime(lasting, {**last.ticks}, {**last.homes}, {**last.rows})
        self.ticks = Ticks(plan, choices, last)
        self.homes = Homes(plan, shelf, choices, last)
        self.maybe_changed: list[ChangedRow] = []

    def planned(self) -> Plan:
        plan = self.plan
        for (key, edition), listed in self.ticks.games_by_group(self.homes).items():
            self._plan_group(key, edition, self._in_order(listed))
        if self.maybe_changed:
            plan.questions.append(row_questions.changed(self.maybe_changed))
        for home in self.homes.found.values():
            self._add(home)
        # A row that only adds a player shares the fate of its game.
        for play in plan.source.plays:
            if play.part_of:
                plan.rows[play.row] = plan.rows[play.part_of]._replace(play=play)
        return plan

    def _in_order(self, listed: Sequence[Play]) -> list[Play]:
        """Sorts a group's rows as they were played, and asks if their dates leave that open."""
        plan = self.plan
        # A play log is always sorted by its dates.
        chosen = self.choices.order or (None if plan.source.layout else Order.DATES)
        plan.order = chosen or order.own_order(listed)
        is_settled = chosen or plan.source.is_export
        if not is_settled and (question := order.question(self._ticked(listed))):
            plan.questions.append(question)
        return order.as_played(listed, chosen)

    def _ticked(self, plays: Sequence[Play]) -> list[Play]:
        return [play for play in plays if self.ticks.is_ticked(play)]

    def _plan_group(self, key: str, edition: Edition, plays: Sequence[Play]) -> None:
        """Finds a home for one of the file's groups, and hands it the plays that are new."""
        home = self.homes.of(key, edition, plays)
        mark = remembered_answers.group_mark(self.plan.file, key)
        ticked = self._ticked(plays)
        self.plan.groups.append(FileGroup(key, home.name, len(plays)))
        self.plan.this_time.rows[mark] = remembered_answers.count_and_digest(ticked)
        old = {} if key in self.choices.names else self._stored_elsewhere(ticked, home)
        rest = [play for play in plays if play.row not in old]
        if home.stored and rest:
            settled = self.last.settled(mark, home.stored.campaign.id, ticked)
            old |= self._stored_here(rest, home.stored, home, settled)
        arrivals = appending.place_among_stored(plays, old, home.campaign)
        home.arrivals.append([one for one in arrivals if self.ticks.is_ticked(one.play)])

    def _stored_elsewhere(self, plays: Sequence[Play], home: Home) -> _Old:
        """Finds a log's plays that another group has. They stay there if their players change."""
        old: _Old = {}
        for play in plays:
            holder = self.homes.holder(play)
            if holder and holder.name != home.name and play.row not in self.ticks.by_hand:
                old[play.row] = None
                self._mark_stored(play, holder)
        self.plan.found += len(old)
        return old

    def _stored_here(
        self, plays: Sequence[Play], stored: StoredGames, home: Home, settled: set[str]
    ) -> _Old:
        """Finds the plays that the group has, or asks. `settled` rows were answered last time."""
        stored.compare(plays, self.ticks.by_hand, bool(self.choices.ties_are_new))
        campaign, old, tied = stored.campaign, _Old(), list[ChangedRow]()
        said_to_be_old = self._before_the_first_new(plays)
        # A row that was ticked by hand is new, whatever it is like.
        for play in (play for play in plays if not self.ticks.by_hand.get(play.row)):
            likeness, game = stored.found.get(play.row, (None, None))
            if likeness is Likeness.DELETED:
                self._mark_stored(play, campaign, Message("This game was deleted here."))
            elif likeness is Likeness.SAME or play.row in (said_to_be_old or ()):
                self._mark_stored(play, campaign)
            elif game and likeness is not Likeness.TIE:
                self._correct(ChangedRow(play, campaign, game), home, likeness is Likeness.CHANGED)
            elif game and said_to_be_old is None and not self.choices.ties_are_new:
                self._mark_stored(play, campaign)
                if play.row not in settled:
                    tied.append(ChangedRow(play, campaign, game))
            if self.plan.rows[play.row].is_known:
                old[play.row] = game
                is_sure = likeness in (Likeness.SAME, Likeness.DELETED) or play.row in settled
                self.plan.found += is_sure
        if tied and self.choices.ties_are_new is None:
            new = [play for play in plays if play.row not in old]
            self.plan.questions.append(row_questions.ties(tied, new))
        return old

    def _before_the_first_new(self, plays: Sequence[Play]) -> set[str] | None:
        """Returns the rows before the one that the player called the first new one, if any."""
        rows = [*(play.row for play in plays), NO_ROW]
        first = next((n for n, row in enumerate(rows) if row in self.choices.first_new), None)
        return None if first is None else set(rows[:first])

    def _mark_stored(self, play: Play, campaign: Campaign, reason: Message | None = None) -> None:
        if not (reason or self.ticks.is_ticked(play)):
            # It is stored, so it must be looked for next time too.
            self.ticks.forget(play)
        reason = reason or Message("It is in “{name}” already.", name=campaign.name)
        self.plan.rows[play.row] = Listed(play, reason, is_known=True)

    def _correct(self, row: ChangedRow, home: Home, is_sure: bool) -> None:
        """Lists a row as a stored game's correction, which is made only if the player agrees."""
        correct, is_ticked = self.choices.correct, self.ticks.is_ticked(row.play)
        if correct is None and is_ticked and not is_sure:
            self.maybe_changed.append(row)
        else:
            self.plan.corrections.append(row)
        if correct and is_ticked:
            home.corrections[row.game.id] = row.play
        if correct is not False:
            self._mark_stored(row.play, row.campaign, row.described)
            if warning := row.warning:
                self.plan.notes.append(warning)

    def _add(self, home: Home) -> None:
        """Puts the home's new games and corrections into the plan."""
        campaign, earlier = home.campaign, self.choices.earlier
        arrivals = list(merge(*home.arrivals, key=lambda one: _moment(one.play)))
        if campaign and earlier is None and appending.could_fill(campaign, arrivals):
            self.plan.questions.append(row_questions.paper(campaign))
        if arrivals or home.corrections:
            added = appending.add_to_group(campaign, home.name, arrivals, home.corrections, earlier)
            self.plan.additions.append(added)
            self.plan.notes += appending.clashes(added)
            campaign = added.campaign
        self.plan.this_time.homes.update(dict.fromkeys(home.marks, campaign.id if campaign else ""))


def _moment(play: Play) -> tuple[date, int]:
    return play.game.played_on or date.min, play.minute or 0
