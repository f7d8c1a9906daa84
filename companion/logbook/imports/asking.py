"""The questions about where a file's rows go, and which of them are new."""

from collections.abc import Iterator, Sequence

from companion.exchange.choices import NO_ROW, Choices, Question, ask
from companion.exchange.source import Doubt, Play, and_more, placed
from companion.logbook.imports.plan import ChangedRow
from companion.messages import Counted, Message
from companion.rules.edition.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.records.campaign import Campaign, Game

# More rows with one kind of doubt are asked about together.
_ONE_BY_ONE = 2
# How many rows are offered on either side of the likeliest first new one.
_NEAR = 3


def edition(other: Edition) -> Question:
    return ask(
        Message("This may be “{title}”. Which game did you play?", title=other.title),
        *((one.title, Choices(edition=one.key)) for one in (other, DEFAULT)),
    )


def doubts(doubted: Sequence[tuple[Play, Doubt]]) -> Iterator[Question]:
    kinds: dict[str, list[tuple[Play, Doubt]]] = {}
    for play, doubt in doubted:
        kinds.setdefault(doubt.reason.template, []).append((play, doubt))
    for alike in kinds.values():
        for some in [alike] if len(alike) > _ONE_BY_ONE else ([one] for one in alike):
            (first, doubt), rows = some[0], [play.row for play, _ in some]
            yield ask(
                placed(and_more(first.place, len(rows)), doubt.reason),
                (Message("Leave out"), Choices(ticks=dict.fromkeys(rows, False))),
                (doubt.keeping, Choices(ticks=dict.fromkeys(rows, True))),
            )


def home(key: str, own: str, other: Campaign) -> Question:
    return ask(
        Message(
            "“{name}” has some of these scores already. Which group played these games?",
            name=other.name,
        ),
        (other.name, Choices(names={key: other.name})),
        (Message("A new group, “{name}”", name=own), Choices(names={key: own})),
    )


def ties(tied: Sequence[tuple[Play, Campaign, Game]]) -> Question:
    play, campaign, game = tied[0]
    reason = Message(
        "Game {n} of “{name}” has {total} too. Is that the same game?",
        n=campaign.number_of(game.id),
        name=campaign.name,
        total=play.game.total,
    )
    return ask(
        placed(and_more(play.place, len(tied)), reason),
        (Counted("The same game", "The same games", len(tied)), Choices(ties_are_new=False)),
        (Counted("A new game", "New games", len(tied)), Choices(ties_are_new=True)),
    )


def changed(rows: Sequence[ChangedRow]) -> Question:
    return ask(
        placed(and_more(rows[0].play.place, len(rows)), rows[0].described),
        (Message("Correct"), Choices(correct=True)),
        (Message("Add as new"), Choices(correct=False)),
        (Message("Leave as it is"), Choices(ticks={one.play.row: False for one in rows})),
    )


def first_new(plays: Sequence[Play], likeliest: int, campaign: Campaign) -> Question:
    near = plays[max(1, likeliest - _NEAR) : likeliest + _NEAR + 1]
    labels = (Message("{place}: {reason}", place=p.place, reason=p.game.total) for p in near)
    return ask(
        Message(
            "“{name}” has some of these scores already. Which is the first new row?",
            name=campaign.name,
        ),
        (Message("All are new"), Choices(first_new=frozenset({plays[0].row}))),
        *(
            (label, Choices(first_new=frozenset({play.row})))
            for label, play in zip(labels, near, strict=True)
        ),
        (Message("None is new"), Choices(first_new=frozenset({NO_ROW}))),
    )


def paper(campaign: Campaign) -> Question:
    return ask(
        Message("“{name}” was copied from paper. Which games are these?", name=campaign.name),
        (Message("The ones on the paper"), Choices(earlier=True)),
        (Message("Later ones"), Choices(earlier=False)),
    )
