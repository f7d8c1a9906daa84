"""The questions about which rows are games, where they go, and which of them are new."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from companion.importing.choices import Choices, Question, ask
from companion.importing.plan import ChangedRow
from companion.importing.refusals import at_place
from companion.importing.source import Doubt, Play
from companion.messages import Counted, Message
from companion.rules.records.campaign import Campaign

# More rows with one kind of doubt are asked about together.
_ONE_BY_ONE = 2


def _ticking(plays: Sequence[Play], tick: bool) -> Choices:
    return Choices(ticks={play.row: tick for play in plays})


def doubts(plays: Iterable[Play]) -> Iterator[Question]:
    kinds: dict[str, list[tuple[Play, Doubt]]] = {}
    for play, doubt in ((play, play.doubt) for play in plays if play.doubt):
        kinds.setdefault(doubt.reason.template, []).append((play, doubt))
    for alike in kinds.values():
        for some in [alike] if len(alike) > _ONE_BY_ONE else ([one] for one in alike):
            rows, doubt = [play for play, _ in some], some[0][1]
            leave, keep = _ticking(rows, False), _ticking(rows, True)
            text = at_place(rows[0].place, doubt.reason, len(rows))
            yield ask(text, (Message("Leave out"), leave), (doubt.keeping, keep))


def editions(plays: Iterable[Play]) -> Iterator[Question]:
    """Offers the games of each edition that the file has not given before."""
    text = Counted(
        "The file also has {n} game of “{title}”.", "The file also has {n} games of “{title}”."
    )
    games = sorted((play for play in plays if not play.doubt), key=lambda play: play.edition.key)
    for edition, own in groupby(games, lambda play: play.edition):
        answer = Counted("Import it too", "Import them too", len(rows := [*own]))
        yield ask(text.given(n=len(rows), title=edition.title), (answer, _ticking(rows, True)))


def ties(tied: Sequence[ChangedRow], new: Sequence[Play]) -> Question:
    """Asks about rows that share only their totals. Those after the first `new` may be chance."""
    (play, campaign, game), n = tied[0], len(tied)
    reason = Message("Game {n} of “{name}” has {total} too. Is that the same game?")
    reason = reason.given(n=campaign.number_of(game.id), name=campaign.name, total=play.game.total)
    answers: list[tuple[Message, Choices]] = [
        (Counted("The same game", "The same games", n), Choices(ties_are_new=False)),
        (Counted("A new game", "New games", n), Choices(ties_are_new=True)),
    ]
    if new and n > 1:
        label = Message("{place} is the first new one", place=new[0].place)
        answers.append((label, Choices(first_new=frozenset([new[0].row]))))
    return ask(at_place(play.place, reason, n), *answers)


def changed(rows: Sequence[ChangedRow]) -> Question:
    return ask(
        at_place(rows[0].play.place, rows[0].described, len(rows)),
        (Message("Correct"), Choices(correct=True)),
        (Message("Add as new"), Choices(correct=False)),
        (Message("Leave as it is"), _ticking([one.play for one in rows], False)),
    )


def paper(campaign: Campaign) -> Question:
    return ask(
        Message("“{name}” was copied from paper. Which games are these?", name=campaign.name),
        (Message("The ones on the paper"), Choices(earlier=True)),
        (Message("Later ones"), Choices(earlier=False)),
    )
