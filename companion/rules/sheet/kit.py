"""What a group has taken out of the boxes, and the score sheet that follows from it."""

from dataclasses import dataclass, replace
from functools import cached_property

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Input, Section
from companion.rules.edition.pieces import Pieces


@dataclass(frozen=True)
class Kit:
    edition: Edition
    boxes: frozenset[int] = frozenset()
    achievements: frozenset[str] = frozenset()
    # Red hearts from heart circles. A box may hold more.
    extra_hearts: int = 0
    # Pieces are named by their places on the track. One that waits for its card is left out.
    pieces: frozenset[str] = frozenset()

    @property
    def things(self) -> frozenset[str]:
        return self.achievements | self.pieces

    def with_things(self, things: frozenset[str]) -> "Kit":
        pieces = things.intersection(self.edition.pieces)
        return replace(self, achievements=things - pieces, pieces=pieces)

    def pieces_to_win(self, card: str) -> int:
        pieces = self.edition.pieces.items()
        return sum(one.card == card and place not in self.pieces for place, one in pieces)

    def cells(self, line: str) -> int:
        """Counts the numbers that the line asks for. Even a locked line has a cell."""
        rule = self.edition.pad.lines[line]
        if rule.input is Input.ZONES:
            return self.flags
        return max(1, self.hearts) if rule.input is Input.HEARTS else rule.counts

    @property
    def hearts(self) -> int:
        boxes = self.edition.boxes.values()
        return self.extra_hearts + sum(box.hearts for box in boxes if box.number in self.boxes)

    @cached_property
    def held(self) -> tuple[Pieces, ...]:
        """Lists the first game's tiles, with those of the open boxes and the cards' pieces."""
        edition = self.edition
        return (
            *edition.first_tiles,
            *(one for box in sorted(self.boxes) for one in edition.boxes[box].tiles),
            *(
                one
                for key, own in edition.brings.items()
                if key in self.achievements
                for one in own
            ),
        )

    @property
    def flags(self) -> int:
        """Counts the known flags of each colour. A sheet accepts any number."""
        return sum(pieces.flags for pieces in self.held)

    @property
    def open_goals(self) -> tuple[str, ...]:
        return tuple(
            goal.key
            for goal in self.edition.goals.values()
            if goal.box in self.boxes
            and goal.key not in self.achievements
            and (not goal.opened_by or goal.opened_by in self.achievements)
        )

    @property
    def bonus_lines(self) -> tuple[str, ...]:
        return self.lines_in(Section.BONUSES)

    def lines_in(self, *sections: Section) -> tuple[str, ...]:
        """Lists the lines of these sections that are not locked."""
        lines = (line for section in sections for line in self.edition.pad.sections[section])
        return tuple(line for line in lines if not self.is_locked(line))

    def lines(self, add_ons: frozenset[str]) -> tuple[str, ...]:
        """Lists every line that the group scores, in the pad's order."""
        own = self.lines_in(Section.OBJECTIVES, Section.FLAGS, Section.LENGTHS, Section.BONUSES)
        return (*own, *self.edition.pad.add_on_lines(add_ons))

    def markers(self, terrain: str) -> tuple[int, ...]:
        first = (m for m in self.edition.pad.markers if m.line == terrain and not (m.box or m.card))
        return tuple(sorted((*(v for m in first for v in m.values), *self.extra_markers(terrain))))

    def extra_markers(self, terrain: str) -> tuple[int, ...]:
        return tuple(
            value
            for markers in self.edition.pad.markers
            if markers.line == terrain
            and (markers.box in self.boxes or markers.card in self.achievements)
            for value in markers.values
        )

    def is_locked(self, line: str) -> bool:
        rule = self.edition.pad.lines.get(line)
        return bool(rule and rule.opened_by and self.achievements.isdisjoint(rule.opened_by))
