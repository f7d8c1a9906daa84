"""Which of a file's rows are to be imported, before any is looked for among the stored games."""

from collections import defaultdict

from companion.importing import remembered_answers, row_questions
from companion.importing.choices import Choices
from companion.importing.plan import Listed, Plan
from companion.importing.remembered_answers import LastTime
from companion.importing.source import Play
from companion.importing.target_groups import Homes
from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.records import limits


class Ticks:
    """Ticks each row as the player says now, or said last time, or else as the file suggests."""

    def __init__(self, plan: Plan, choices: Choices, last: LastTime) -> None:
        self._plan, self._choices, self._last = plan, choices, last
        self._marks = remembered_answers.row_marks(plan.source.plays)
        # The plain games that were ticked or unticked just now.
        self.by_hand: dict[str, bool] = {}

    def is_ticked(self, play: Play) -> bool:
        return self.by_hand.get(play.row, True)

    def forget(self, play: Play) -> None:
        del self._plan.this_time.ticks[self._marks[play.row]]

    def games_by_group(self, homes: Homes) -> dict[tuple[str, Edition], list[Play]]:
        """Lists every row in the plan, and returns the games, also those unticked just now."""
        plan, (main, wanted) = self._plan, self._editions(homes)
        games, undecided = defaultdict(list), []
        for play in plan.source.plays:
            reason = play.skipped or (play.doubt and play.doubt.reason)
            if play.edition not in wanted:
                reason = Message("It is a game of “{title}”.", title=play.edition.title)
            tick = self._tick(play, is_plain=not reason)
            plan.rows[play.row] = Listed(play, None if tick else reason or Message("Left out"))
            if play.part_of:
                continue
            if tick or play.row in self.by_hand:
                games[self._key(play, main), play.edition].append(play)
            elif tick is None and not play.skipped:
                undecided.append(play)
        plan.questions += row_questions.doubts(play for play in undecided if play.edition in wanted)
        plan.offers += row_questions.editions(p for p in undecided if p.edition not in wanted)
        return games

    def _editions(self, homes: Homes) -> tuple[Edition, set[Edition]]:
        """Returns the file's main edition, and all editions whose games are ticked at first."""
        source = self._plan.source
        main, found = source.edition, {play.edition for play in source.plays if not play.skipped}
        if self._choices.edition or not found:
            return main, {main}
        if main not in found:
            main = min(found, key=lambda one: one.key)
        if source.is_export or len(found) == 1:
            return main, found
        given = homes.editions_imported()
        return main, {main, *(one for one in found if one.key in given)}

    def _key(self, play: Play, main: Edition) -> str:
        """Names the row's group in the file. Its games of a second edition are another group."""
        if play.edition == main or self._plan.source.is_export:
            return play.group
        edition = f" ({play.edition.title.rpartition(': ')[2]})"
        return (play.group or self._plan.file.name)[: limits.MAX_NAME - len(edition)] + edition

    def _tick(self, play: Play, is_plain: bool) -> bool | None:
        """Returns whether a row is ticked, or None if that is open. Remembers the player's tick."""
        mark, remembered = self._marks[play.row], self._plan.this_time.ticks
        if (tick := self._choices.ticks.get(play.row)) is not None:
            remembered[mark] = tick
            if is_plain and (tick or self._last.ticks.get(mark, True)):
                self.by_hand[play.row] = tick
        return remembered.get(mark, is_plain or None)
