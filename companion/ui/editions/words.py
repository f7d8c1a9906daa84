"""What an edition's things are called. Two editions may use one key for different things."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.messages import Message
from companion.rules.edition import Edition
from companion.rules.kit import Kit
from companion.rules.vocabulary import OTHER, Input, Prize, Section
from companion.ui.text import _, said

_Texts = Mapping[str, Message]


@dataclass(frozen=True)
class RulesPage:
    set_up: tuple[Message, ...]
    # Each is a title and its points.
    play: tuple[tuple[Message, ...], ...]
    flag_scoring: Message
    # Where the printed rulebook says otherwise.
    printed: Message | None = None
    # By achievement, a title and its points for a group that has it.
    later: Mapping[str, tuple[Message, ...]] = field(default_factory=dict)

    def for_kit(self, kit: Kit) -> tuple[tuple[Message, ...], ...]:
        return (*self.play, *(part for key, part in self.later.items() if key in kit.achievements))


@dataclass(frozen=True)
class Words:
    edition: Edition
    achievements: _Texts
    ranks: _Texts
    # A line that is not listed has its achievement's name.
    lines: _Texts
    # By line: one of its flags, and the button that ticks all its markers.
    one_flag: _Texts
    every_marker: _Texts
    # The longest rail and river or their like: as a source of points, and in a title.
    lengths: Message
    lengths_title: Message
    rules: RulesPage
    what_to_count: _Texts = field(default_factory=dict)
    # By measure, each with `{n}`: what a goal needs, and what to ask when the sheet cannot tell.
    # A goal's own question stands under its key.
    needs: _Texts = field(default_factory=dict)
    questions: _Texts = field(default_factory=dict)
    add_ons: _Texts = field(default_factory=dict)
    # By line: what the counting walk asks.
    asks: _Texts = field(default_factory=dict)
    # By line: the key that copies the line which caps it, with `{n}`.
    same_as: _Texts = field(default_factory=dict)
    # By a line with several counts: the name of each, and what the walk asks.
    counts: Mapping[str, tuple[tuple[Message, Message], ...]] = field(default_factory=dict)
    # By achievement: what it does, and a goal's condition where its needs do not tell all.
    effects: _Texts = field(default_factory=dict)
    conditions: _Texts = field(default_factory=dict)
    # Those that give neither a box nor a card.
    places: _Texts = field(default_factory=dict)
    # For a new group: how sure the app is of these rules.
    caveat: Message | None = None

    def thing(self, key: str) -> str:
        """A card or a piece."""
        return said(self.places.get(key) or self.achievements[key])

    def achievement(self, key: str) -> str:
        return said(self.achievements[key])

    def rank(self, key: str) -> str:
        return said(self.ranks[key])

    def line(self, key: str) -> str:
        if key == OTHER:
            return _("Other points")
        return said(self.lines.get(key) or self.achievements[key])

    def slot(self, line: str, slot: int) -> str:
        """One of a line's hearts or flags, or else the line itself."""
        if self.edition.pad.lines[line].input is Input.HEARTS:
            return _("Red heart {n}", n=slot + 1)
        if slot and line in self.counts:
            return said(self.counts[line][slot][0])
        return said(self.one_flag[line]) if line in self.one_flag else self.line(line)

    def all_markers(self, line: str) -> str:
        return said(self.every_marker[line])

    def add_on(self, key: str) -> str:
        return said(self.add_ons[key])

    def place(self, key: str) -> str:
        """A hexagon, a heart circle or the start."""
        track = self.edition.map
        if key == track.start:
            return _("Start")
        if key in self.places:
            return said(self.places[key])
        reward = track.prizes[key]
        if reward.prize is Prize.HEART:
            return _("Heart after {hexagon}", hexagon=self.place(track.path_of[key].origin))
        return box_name(reward.box) if reward.prize is Prize.BOX else self.achievement(key)

    def on_hexagon(self, key: str) -> str:
        return self.place(key).replace(" ", "\n") if key in self.achievements else self.place(key)

    def source(self, section: str) -> str:
        return {
            Section.OBJECTIVES: _("Objectives"),
            Section.FLAGS: _("Flags"),
            Section.LENGTHS: said(self.lengths),
            Section.BONUSES: _("Bonuses"),
            Section.ADD_ONS: _("Add-ons"),
            Section.OTHER: _("Other points"),
        }[Section(section)]


def box_name(number: int) -> str:
    return _("Box {n}", n=number)
