"""The questions that come up at the table, and their answers."""

from collections.abc import Callable
from dataclasses import dataclass

import flet as ft

from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.sheet.kit import Kit
from companion.ui.editions import words_of
from companion.ui.editions.words import AtTheTable
from companion.ui.screens.rules import examples, pieces
from companion.ui.screens.rules.examples import Example


@dataclass(frozen=True)
class RulesQuestion:
    # It stands in the address, so it may not change.
    key: str
    asks: Message
    # One paragraph each.
    answer: tuple[Message, ...]
    examples: tuple[Example, ...] = ()
    picture: Callable[[Edition, AtTheTable, float], ft.Control] | None = None
    # Where the printed rulebook says otherwise.
    printed: Message | None = None
    # The paragraphs below the picture.
    afterwards: tuple[Message, ...] = ()
    # The card whose landscape is shown, if it has one.
    card: str = ""


def chapters(kit: Kit) -> list[tuple[Message, tuple[RulesQuestion, ...]]]:
    """Lists each chapter's title and questions. Without an `AtTheTable`, only cards have any."""
    table, cards = words_of(kit.edition).rules.table, _cards(kit)
    own = [(Message("Your cards"), cards)] if cards else []
    if table is None:
        return own
    return [
        *own,
        (Message("Playing"), _playing(kit, table)),
        (Message("Objectives"), _OBJECTIVES),
        (Message("Points and the campaign"), _points(kit, table)),
    ]


def by_key(kit: Kit) -> dict[str, RulesQuestion]:
    return {one.key: one for _title, questions in chapters(kit) for one in questions}


def _cards(kit: Kit) -> tuple[RulesQuestion, ...]:
    """Explains the cards that the group has. Those with the same title share one answer."""
    later = words_of(kit.edition).rules.later
    by_title: dict[str, list[str]] = {}
    for key, (title, *_points) in later.items():
        by_title.setdefault(title.template, []).append(key)

    def question(key: str, held: list[str]) -> RulesQuestion:
        points = dict.fromkeys(point for card in held for point in later[card][1:])
        return RulesQuestion(key, later[key][0], tuple(points), card=held[0])

    return tuple(
        question(keys[0], held)
        for keys in by_title.values()
        if (held := [key for key in keys if key in kit.achievements])
    )


def _playing(kit: Kit, table: AtTheTable) -> tuple[RulesQuestion, ...]:
    return (
        RulesQuestion(
            "aim",
            Message("What are we trying to do?"),
            (table.aim, Message("Nobody loses. The better your score, the more you unlock.")),
            picture=pieces.panorama,
        ),
        RulesQuestion(
            "box", Message("What is in the box at first?"), (), picture=pieces.in_the_box
        ),
        RulesQuestion(
            "draw",
            Message("Which tile do we draw?"),
            (
                Message(
                    "In the first three turns, draw from either pile. Take at least one objective."
                ),
            ),
            picture=pieces.piles,
            printed=words_of(kit.edition).rules.printed,
            afterwards=(
                Message("Once the objective pile is empty, always draw a landscape tile."),
                *(note for key, note in table.drawing_with.items() if key in kit.achievements),
            ),
        ),
        RulesQuestion(
            "edges",
            Message("Must edges match?"),
            (table.edges, Message("A new tile must touch another along an edge.")),
            examples.EDGES,
        ),
        RulesQuestion(
            "zone",
            Message("What is a zone?"),
            (
                Message(
                    "Tiles that are joined by edges of the same terrain. Count the tiles, not the "
                    "edges. Objective tiles and special tiles count like any other."
                ),
            ),
            examples.ZONES,
        ),
        RulesQuestion(
            "closed",
            Message("When is a zone closed?"),
            (Message("When no edge of the zone faces an empty place any more."),),
            examples.CLOSING,
        ),
    )


_OBJECTIVES = (
    RulesQuestion(
        "objective",
        Message("May this objective go here?"),
        (
            Message("Give an objective tile a marker of its colour before you place it."),
            Message(
                "Its zone may not have more tiles than the marker shows. If it has fewer, it "
                "must still be open."
            ),
        ),
        examples.PLACING,
    ),
    RulesQuestion(
        "two",
        Message("May two objectives share a zone?"),
        (
            Message(
                "Yes, and one tile may complete several. Then draw objective tiles until 3 are "
                "open again."
            ),
        ),
        examples.SHARING,
    ),
    RulesQuestion(
        "fail",
        Message("Can an objective fail?"),
        (
            Message(
                "Yes: when a later tile takes its zone past the number, or closes it too small. "
                "You may play such a tile. The marker goes back in the box and scores nothing."
            ),
        ),
        examples.FAILING,
    ),
    RulesQuestion(
        "grow",
        Message("May a zone grow after its objective is completed?"),
        (Message("Yes. A marker that you have won stays yours."),),
        examples.GROWING,
    ),
)


def _longest(kit: Kit, table: AtTheTable) -> RulesQuestion:
    match table.before_branches:
        case (reward, asks) if reward not in kit.achievements:
            answer = Message("Every tile counts that is joined to the rest without a break.")
            return RulesQuestion("branches", asks, (answer,), examples.LONGEST)
    answer = Message("Yes. Every tile counts that is joined to the rest without a break.")
    return RulesQuestion("branches", table.asks_about_branches, (answer,), examples.BRANCHES)


def _points(kit: Kit, table: AtTheTable) -> tuple[RulesQuestion, ...]:
    return (
        _longest(kit, table),
        RulesQuestion(
            "flag",
            Message("When does a flag score?"),
            (
                Message("At the end of the game, if its zone is closed: 1 point for each tile."),
                table.without_flags,
            ),
            examples.FLAGS,
        ),
        RulesQuestion(
            "end",
            Message("When does the game end?"),
            (
                Message("When you have to draw a landscape tile and there is none left."),
                Message(
                    "If the last one completes objectives, you still draw new objective tiles, "
                    "and go on for as long as you complete more."
                ),
            ),
        ),
        RulesQuestion(
            "more",
            Message("How do we score more?"),
            (
                Message(
                    "Complete objectives quickly. After each one you draw an objective tile "
                    "instead of a landscape tile, so the landscape pile lasts longer."
                ),
            ),
        ),
        RulesQuestion(
            "after",
            Message("What happens after a game?"),
            (
                Message(
                    "Your total earns checkmarks. Place them on the map, where they lead to the "
                    "boxes and their cards."
                ),
                Message("From the next game on, you play with everything that you have unlocked."),
            ),
        ),
        RulesQuestion(
            "campaign",
            Message("How does the campaign work?"),
            (
                Message(
                    "Begin at the start of the map. Put each checkmark next to a place that you "
                    "have reached. You may split them between paths."
                ),
                table.reaching,
                Message(
                    "Play on for as long as you like. Try to beat your best score, or to unlock "
                    "everything in few games."
                ),
            ),
        ),
    )
