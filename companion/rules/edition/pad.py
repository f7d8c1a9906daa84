"""An edition's score pad."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from companion.rules.edition.goals import LooksAt
from companion.rules.edition.lines import Hearts, Input, Line, Markers, Section


@dataclass(frozen=True, eq=False)
class Pad:
    # In the order of the printed pad.
    lines: Mapping[str, Line]
    markers: tuple[Markers, ...]
    add_ons: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Measures for goals: the sum of several lines, and the best part of one.
    sums: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    bests: Mapping[str, str] = field(default_factory=dict)
    hearts: Hearts | None = None
    readings: Mapping[str, tuple[LooksAt, tuple[str, ...]]] = field(default_factory=dict)
    # With this card, one more objective can be open.
    further_slot: str | None = None
    # The add-ons' lines that score objectives. Each of those takes a slot while it is open.
    add_on_objectives: tuple[str, ...] = ()

    @cached_property
    def sections(self) -> dict[Section, tuple[str, ...]]:
        return {
            section: tuple(key for key, line in self.lines.items() if line.section is section)
            for section in Section
        }

    @cached_property
    def base_lines(self) -> tuple[str, ...]:
        """Lists the lines on a new group's sheet."""
        main = (Section.OBJECTIVES, Section.FLAGS, Section.LENGTHS)
        lines = self.lines.values()
        return tuple(line.key for line in lines if line.section in main and not line.opened_by)

    @cached_property
    def with_markers(self) -> tuple[str, ...]:
        kinds = (Input.MARKERS, Input.BUILDING)
        return tuple(key for key, line in self.lines.items() if line.input in kinds)

    @cached_property
    def building_on(self) -> dict[str | None, str]:
        """Maps a terrain to the building's line that scores its markers a second time."""
        return {
            line.terrain: key for key, line in self.lines.items() if line.input is Input.BUILDING
        }

    def add_on_lines(self, chosen: Collection[str]) -> tuple[str, ...]:
        return tuple(line for key, lines in self.add_ons.items() if key in chosen for line in lines)
