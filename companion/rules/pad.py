"""An edition's score pad."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from companion.rules.vocabulary import Hearts, Input, Line, Markers, Reading, Section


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
    readings: Mapping[str, tuple[Reading, tuple[str, ...]]] = field(default_factory=dict)
    # Each brings one more flag of every colour.
    flag_cards: tuple[str, ...] = ()

    @cached_property
    def sections(self) -> dict[Section, tuple[str, ...]]:
        return {
            section: tuple(key for key, line in self.lines.items() if line.section is section)
            for section in Section
        }

    @cached_property
    def base_lines(self) -> tuple[str, ...]:
        """Those on a new group's sheet."""
        main = (Section.OBJECTIVES, Section.FLAGS, Section.LENGTHS)
        lines = self.lines.values()
        return tuple(line.key for line in lines if line.section in main and not line.opened_by)

    @cached_property
    def with_markers(self) -> tuple[str, ...]:
        kinds = (Input.MARKERS, Input.BUILDING)
        return tuple(key for key, line in self.lines.items() if line.input in kinds)

    @cached_property
    def building_on(self) -> dict[str | None, str]:
        """For a terrain, the line that scores its markers a second time."""
        return {
            line.terrain: key for key, line in self.lines.items() if line.input is Input.BUILDING
        }

    @cached_property
    def with_slots(self) -> frozenset[str]:
        """The lines on which each heart or count must be entered by itself."""
        lines = self.lines.values()
        return frozenset(one.key for one in lines if one.input is Input.HEARTS or one.counts > 1)

    def add_on_lines(self, chosen: Collection[str]) -> tuple[str, ...]:
        return tuple(line for key, lines in self.add_ons.items() if key in chosen for line in lines)
