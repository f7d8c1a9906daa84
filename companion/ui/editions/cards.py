"""What is known of a card. For whatever is None, players are told to read it."""

from typing import NamedTuple

from companion.messages import Counted, Message


class Card(NamedTuple):
    brings: Message | None = None
    when: Message | None = None
    how: Message | None = None


SEVEN = Card(
    Message("An objective tile and a 7"),
    Message("Its tile and its marker are shuffled into their piles."),
    Message("Draw and complete it like any other objective."),
)


def special_tiles(count: int) -> Card:
    return Card(
        Counted("{n} special tile", "{n} special tiles", count),
        Counted(
            "Its tile is shuffled into the landscape pile, once 3 tiles are removed.",
            "Its tiles are shuffled into the landscape pile, once 3 tiles are removed.",
            count,
        ),
    )
