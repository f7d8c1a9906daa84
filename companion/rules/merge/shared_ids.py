"""Two games under one id, which two phones have each saved from a copy of one sheet.

Up to version 1.2, a sheet kept its game's id when it travelled in a file.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from companion.rules.merge import edits
from companion.rules.merge.conflicts import Answer, SameEvening
from companion.rules.merge.two_copies import TwoCopies
from companion.rules.records.campaign import Campaign, Edit, Game

# An edit of this part of a game says that its id stood for two games. Its `replaced` is the
# `_fingerprint` of the game that took a new id, and its `id` is that of the other game.
_APART = "apart"
_IDENTIFYING_PARTS = ("date", "score")


@dataclass
class ToldApart:
    """The result of `told_apart`. In the copies of `two`, no id stands for two games."""

    two: TwoCopies
    # Maps the id of each game that the players call one to the copy whose score holds.
    choices: dict[str, Answer] = field(default_factory=dict)
    # The ids of the games that the players have just called two.
    ids: set[str] = field(default_factory=set)
    moved_here: dict[str, str] = field(default_factory=dict)
    # What the merged copy must record, so that other copies follow.
    edits: set[Edit] = field(default_factory=set)


def told_apart(two: TwoCopies) -> ToldApart:
    """Asks about each id whose two games have never agreed, and follows earlier answers."""
    apart, mine, theirs = ToldApart(two), _History(two.here), _History(two.there)
    for past, news in ((mine, two.news_there), (theirs, two.news_here)):
        for edit in sorted(edit for edit in news if edit.part.endswith(f"/{_APART}")):
            key = edits.owner(edit)
            if past.once_had(key, edit.replaced) and not past.once_had(key, edit.id):
                past.move(key, edit.replaced)
    for key, here in mine.games.items():
        there = theirs.games.get(key, here)
        if here == there or key in mine.moved | theirs.moved or mine.once_agreed(theirs, key):
            continue
        if (answer := two.ask(SameEvening(here, there), Answer.BOTH)) is not Answer.BOTH:
            apart.choices[key] = answer
            continue
        # The same game moves, whichever phone is asked.
        stays, moves = sorted((_fingerprint(here), _fingerprint(there)))
        past = mine if moves == _fingerprint(here) else theirs
        past.move(key, moves)
        apart.ids |= {key, past.moved.get(key, key)}
        apart.edits.add(Edit(f"{key}/{_APART}", moves, stays))
    if mine.moved or theirs.moved:
        apart.two = TwoCopies(mine.campaign(), theirs.campaign(), two.answers)
        apart.two.conflicts += two.conflicts
        apart.edits |= apart.two.here.edits | apart.two.there.edits
        apart.moved_here = mine.moved
    return apart


def _fingerprint(game: Game) -> str:
    parts = edits.game_parts(game)
    return "-".join(edits.digest(parts[f"{game.id}/{part}"]) for part in _IDENTIFYING_PARTS)


class _History:
    """The dates and scores that a copy's games have had, and the new ids that some must take."""

    def __init__(self, copy: Campaign) -> None:
        self._copy, self.games = copy, {game.id: game for game in copy.games}
        self.moved: dict[str, str] = {}
        self._replaced = defaultdict[str, set[str]](set)
        for edit in copy.edits:
            self._replaced[edit.part].add(edit.replaced)

    def _digests(self, key: str) -> list[set[str]]:
        now = zip(_IDENTIFYING_PARTS, _fingerprint(self.games[key]).split("-"), strict=True)
        return [self._replaced[f"{key}/{part}"] | {digest} for part, digest in now]

    def once_had(self, key: str, fingerprint: str) -> bool:
        return key in self.games and all(
            map(set.__contains__, self._digests(key), fingerprint.split("-"))
        )

    def once_agreed(self, other: "_History", key: str) -> bool:
        """Whether a game has once had the same date, and once the same score, in both copies."""
        # An edit of version 1.1 does not tell what either was.
        if any(past._replaced[f"{key}/{edits.SHEET}"] for past in (self, other)):
            return True
        return not any(map(set.isdisjoint, self._digests(key), other._digests(key)))

    def move(self, key: str, fingerprint: str) -> None:
        if (new := f"{key[:36]}-{edits.digest((key, fingerprint))}") not in self.games:
            self.moved[key] = new

    def campaign(self) -> Campaign:
        def with_new_id(edit: Edit) -> Edit:
            key, slash, part = edit.part.partition("/")
            return edit._replace(part=self.moved.get(key, key) + slash + part)

        games = (replace(game, id=self.moved.get(game.id, game.id)) for game in self._copy.games)
        record = frozenset(map(with_new_id, self._copy.edits))
        return replace(self._copy, games=tuple(games), edits=record)
