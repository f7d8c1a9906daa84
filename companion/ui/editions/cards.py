"""What is known of playing a card."""

from typing import NamedTuple

from companion.messages import Message


class Card(NamedTuple):
    # Only where it does not follow from the card's pieces.
    when: Message | None = None
    # One sentence. Without it, the card's effect is told, or players are told to read the card.
    how: Message | None = None
