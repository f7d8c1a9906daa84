"""What an edition's things are called. Two editions may use one key for different things."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.messages import Message
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER, Input, Section
from companion.rules.edition.rewards import Prize
from companion.rules.sheet.kit import Kit
from companion.ui.editions.cards import Card
from companion.ui.text import _, said

_Texts = Mapping[str, Message]

MATCHING_EDGES = Message("Matching edges")


@dataclass(frozen=True)
class AtTheTable:
    """What the questions at the table and their diagrams need to know of an edition."""

    # The terrains that a diagram draws for wood, field, village, track and river.
    terrains: tuple[str, ...]
    aim: Message
    edges: Message
    asks_about_branches: Message
    without_flags: Message
    # How a reward on the map is reached.
    reaching: Message
    # Maps an achievement to how it changes which tile is drawn.
    drawing_with: _Texts = field(default_factory=dict)
    # Where the first branch is a reward: that achievement, and what is asked until then.
    before_branches: tuple[str, Message] | None = None
    # Maps a card to a caption, and to a landscape in the form that `diagrams/landscape.py` reads.
    card_landscapes: Mapping[str, tuple[Message, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class RulesPage:
    set_up: tuple[Message, ...]
    flag_scoring: Message
    # Without these facts, the rules show no questions.
    table: AtTheTable | None = None
    # Where the printed rulebook says otherwise.
    printed: Message | None = None
    # Maps an achievement to a section, a title and its points, for a group that has it.
    later: Mapping[str, tuple[Message, ...]] = field(default_factory=dict)
    # Maps an achievement to a further step of the set-up, and the number of steps before it.
    later_set_up: Mapping[str, tuple[int, Message]] = field(default_factory=dict)

    def set_up_for(self, kit: Kit) -> list[Message]:
        steps = list(self.set_up)
        for key, (position, step) in self.later_set_up.items():
            if key in kit.achievements:
                steps.insert(position, step)
        return steps


@dataclass(frozen=True)
class Words:
    edition: Edition
    achievements: _Texts
    ranks: _Texts
    # A line that is not listed has its achievement's name.
    lines: _Texts
    # These map a line to the name of one flag, and to the button that ticks all its markers.
    one_flag: _Texts
    every_marker: _Texts
    # These name the longest rail and river or their like: as a source of points, and in a title.
    lengths: Message
    lengths_title: Message
    rules: RulesPage
    what_to_count: _Texts = field(default_factory=dict)
    # These map a measure to what a goal needs, and to the question if the sheet cannot tell. Each
    # text has `{n}`. A goal's own question is listed under the goal's key.
    needs: _Texts = field(default_factory=dict)
    questions: _Texts = field(default_factory=dict)
    add_ons: _Texts = field(default_factory=dict)
    # Maps a line to the question that the counting walk asks.
    asks: _Texts = field(default_factory=dict)
    # Maps a capped line to the label, with `{n}`, of the key that copies the capping line.
    same_as: _Texts = field(default_factory=dict)
    # Maps a line with several counts to each count's name and question.
    counts: Mapping[str, tuple[tuple[Message, Message], ...]] = field(default_factory=dict)
    # These map an achievement to what it does, and to its condition if its needs do not tell all.
    effects: _Texts = field(default_factory=dict)
    conditions: _Texts = field(default_factory=dict)
    # Names the places that give neither a box nor a card.
    places: _Texts = field(default_factory=dict)
    # Tells a new group how sure the app is of these rules.
    caveat: Message | None = None
    # Maps a terrain to a name of up to 8 letters, where its own may not fit under an icon.
    short_names: _Texts = field(default_factory=dict)
    cards: Mapping[str, Card] = field(default_factory=dict)

    def thing(self, key: str) -> str:
        """Names a card or a piece."""
        return said(self.places.get(key) or self.achievements[key])

    def achievement(self, key: str) -> str:
        return said(self.achievements[key])

    def rank(self, key: str) -> str:
        return said(self.ranks[key])

    def line(self, key: str) -> str:
        if key == OTHER:
            return _("Other points")
        return said(self.lines.get(key) or self.achievements[key])

    def short(self, terrain: str) -> str:
        return (
            said(self.short_names[terrain]) if terrain in self.short_names else self.line(terrain)
        )

    def slot(self, line: str, slot: int) -> str:
        """Names one of a line's hearts, flags or counts, or else the line itself."""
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
        """Names a hexagon, a heart circle or the start."""
        track = self.edition.map
        if key == track.start:
            return _("Start")
        if key in self.places:
            return said(self.places[key])
        reward = track.prizes[key]
        if reward.prize is Prize.HEART:
            return _("Red heart near {hexagon}", hexagon=self.place(track.path_of[key].origin))
        return box_name(reward.box) if reward.prize is Prize.BOX else self.achievement(key)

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
