"""Tells games from summaries and remarks. A row that is filled like the others is a game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from companion.importing import cells, words
from companion.importing import meanings as m
from companion.importing.mapping import Columns
from companion.importing.order import is_newest_first
from companion.importing.refusals import quoted
from companion.importing.source import Doubt, Play
from companion.messages import Message

NO_SCORE = Message("There is no score.")
# In these columns, a word such as "record" in a row among the games is no summary's label.
_NOTED = {m.NOTES, m.REMARK}


def without_score(play: Play, is_dated: bool) -> Play:
    """Unticks a row without a score, or asks if it has a date and players, a note or minutes."""
    play = replace(play, game=replace(play.game, entries=()), doubt=None)
    if is_dated and (play.game.players or play.game.note or play.game.minutes):
        return replace(play, doubt=Doubt(NO_SCORE, Message("Import without a score")))
    return replace(play, skipped=NO_SCORE)


def evenings(columns: Columns, plays: Sequence[Play]) -> dict[str, Play]:
    """Maps each undated row that may share an evening's date to the game that has that date."""
    # Where the newest game is first, the date may stand beside an evening's lowest row.
    plays = plays[::-1] if is_newest_first(plays) and not plays[0].game.played_on else plays
    found: dict[str, Play] = {}
    first: Play | None = None
    blanks: list[Play] = []
    for play in plays:
        if play.game.played_on:
            found |= {blank.row: first for blank in blanks if first}
            first, blanks = play, []
        elif first and play.group in ("", first.group) and not columns.cell(play, m.DATE):
            blanks.append(play)
    # Below the last date a row may be an average, unless it is numbered or others are blank.
    return found | {blank.row: first for blank in blanks if first and (found or blank.number)}


def on_evening_of(first: Play, play: Play) -> Play:
    players = play.game.players or first.game.players
    return replace(play, game=replace(play.game, played_on=first.game.played_on, players=players))


class Judge:
    """Compares each row with the others. The rows in `evening` may share the date above them."""

    def __init__(self, columns: Columns, rows: Sequence[Play], evening: Iterable[str]) -> None:
        plays = [play for play in rows if not play.skipped]
        self.columns, self.among = columns, {*_among_the_games(rows), *evening}
        self.names = Counter(name for play in plays for name in (play.group, *play.game.players))
        self.are_anchored = any(map(_is_anchored, plays))
        self.are_named = any(play.game.players for play in plays)
        self.points = sum(play.game.total or 0 for play in plays) if len(plays) > 2 else None

    def judged(self, play: Play) -> Play:
        """Unticks a row that is labelled as a summary, and doubts any other that stands out."""
        is_misnumbered = not (play.number or words.is_blank(self.columns.cell(play, m.NUMBER)))
        if play.skipped or (play.game.played_on and not is_misnumbered):
            return play
        if self._is_summary(play):
            return replace(play, skipped=Message("This row is a summary, not a game."), doubt=None)
        if play.doubt or not self._stands_out(play):
            return play
        text = quoted(" · ".join(filter(None, play.cells)))
        reason = Message("“{text}” does not look like the other games.", text=text)
        return replace(play, doubt=Doubt(reason, Message("It is a game")))

    def _is_summary(self, play: Play) -> bool:
        """Whether a label stands in the place of its date or number, or is all that it says."""
        labels = self._labels(play)
        if labels & {m.DATE, m.NUMBER}:
            return True
        texts = [text for text in play.cells if not (words.is_blank(text) or cells.is_figure(text))]
        is_labelled = bool(labels if self._is_apart(play) else labels - _NOTED)
        return is_labelled and len(texts) == 1 and (self._lacks(play) or self._is_sum(play))

    def _stands_out(self, play: Play) -> bool:
        if self._lacks(play):
            return self._is_apart(play) or self._is_sum(play) or bool(self._labels(play))
        # Where only names fill the rows, a label that no other row has may be no name.
        return not play.number and self.points is not None and bool(self._labels(play) - _NOTED)

    def _lacks(self, play: Play) -> bool:
        """Whether it lacks the date or number that others have, or else the players."""
        if self.are_anchored:
            has_date = play.game.played_on and not self.columns.cell(play, m.NUMBER)
            return not (play.number or has_date)
        return self.are_named and not play.game.players

    def _is_apart(self, play: Play) -> bool:
        return self._lacks(play) and play.row not in self.among

    def _is_sum(self, play: Play) -> bool:
        return play.game.total is None or 2 * play.game.total == self.points

    def _labels(self, play: Play) -> set[str]:
        """Returns the meanings of the columns in which the row calls itself a summary."""
        return {
            meaning if heading else ""
            for heading, meaning, text in zip(
                self.columns.labels, self.columns.meanings, play.cells, strict=True
            )
            if text
            and self.names[text] < 2
            and not cells.is_figure(text)
            and words.is_summary(text)
            if not (meaning in (m.GROUP, m.PLAYERS) and words.is_also_a_name(text))
        }


def _is_anchored(play: Play) -> bool:
    """Whether the row has a date or a game's number."""
    return bool(play.game.played_on or play.number)


def _among_the_games(rows: Sequence[Play]) -> Iterator[str]:
    """Yields the rows between dated or numbered ones, and the run on either side that has names."""
    anchored = [n for n, play in enumerate(rows) if _is_anchored(play) and not play.skipped]
    if anchored:
        yield from (play.row for play in rows[anchored[0] : anchored[-1] + 1])
        for side in (reversed(rows[: anchored[0]]), rows[anchored[-1] + 1 :]):
            named = takewhile(lambda p: (p.group or p.game.players) and not p.skipped, side)
            yield from (play.row for play in named)
