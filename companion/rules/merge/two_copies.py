"""Two copies of a campaign side by side: whose value is later, and what has been asked."""

from typing import TypeVar

from companion.rules.merge import edits
from companion.rules.merge.conflicts import Answer, Answers, Conflict
from companion.rules.records.campaign import Campaign

_Value = TypeVar("_Value")


class TwoCopies:
    def __init__(self, here: Campaign, there: Campaign, answers: Answers) -> None:
        self.here, self.there, self.answers = here, there, answers
        self.conflicts: list[Conflict] = []
        # A copy's news is the edits that the other copy has not heard of.
        self.news_here, self.news_there = here.edits - there.edits, there.edits - here.edits
        self._replaced_here = edits.replaced_by(self.news_here)
        self._replaced_there = edits.replaced_by(self.news_there)

    def ask(self, conflict: Conflict, otherwise: Answer = Answer.HERE) -> Answer:
        """Notes a question, and returns its answer, or `otherwise` while it has none."""
        self.conflicts.append(conflict)
        return self.answers.get(conflict, otherwise)

    def later(self, mine: object, theirs: object, *parts: str) -> Answer | None:
        """Says whose value is later, which is so if its copy has replaced the other value.

        Returns None if neither or both have. `parts` are the names that the value's edits may have.
        """
        if mine == theirs:
            return Answer.HERE
        own, other = edits.digest(mine), edits.digest(theirs)
        is_mine = any((part, other) in self._replaced_here for part in parts)
        is_theirs = any((part, own) in self._replaced_there for part in parts)
        return None if is_mine == is_theirs else Answer.HERE if is_mine else Answer.THERE

    def editors(self, *parts: str) -> list[Answer]:
        """Lists the copies that have edited any of these parts without the other knowing."""
        sides = ((Answer.HERE, self.news_here), (Answer.THERE, self.news_there))
        return [side for side, news in sides if any(edit.part in parts for edit in news)]


def chosen(side: Answer, mine: _Value, theirs: _Value) -> _Value:
    return mine if side is Answer.HERE else theirs
