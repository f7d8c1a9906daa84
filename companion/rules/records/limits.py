"""What a stored campaign may hold. Typed, imported and restored values all pass through here."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from companion.messages import Counted, Message, Refusal
from companion.rules.edition.edition import Edition
from companion.rules.edition.track import with_open_gates
from companion.rules.records import forms
from companion.rules.records.campaign import Campaign, Entry, Game, card_of, one_for_each_place
from companion.rules.records.game_fields import GAME_FIELDS
from companion.rules.records.wrap_up import NOTHING, Use, WrapUp

MAX_NUMBER = 999
MAX_NAME = 80  # characters
MAX_NOTE = 2000  # characters in a paragraph
MAX_REMINDER = 200  # characters in a line
# A whole text may be so many times as long, so that two phones' texts fit one below the other.
MAX_JOINED = 10
PARAGRAPH = "\n\n"
LINE = "\n"
MAX_PLAYERS = 12
MAX_PARTS = 50  # numbers in an entry
PHOTO_NAME = re.compile(r"[0-9a-f]{32}")


def parse_number(text: str) -> int:
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > 9 or int(digits) > MAX_NUMBER:
        raise _not_a_number(digits[:20])
    return int(digits)


def check_number(number: object) -> None:
    if type(number) is not int or not 0 <= number <= MAX_NUMBER:
        raise _not_a_number(str(number)[:20])


def _not_a_number(value: str) -> Refusal:
    return Refusal(
        Message("“{value}” is not a whole number from 0 to {most}.", value=value, most=MAX_NUMBER)
    )


def clean_name(text: str) -> str:
    """Returns a group's or player's name on one line, without stray spaces."""
    name = " ".join(text.split())
    if not name:
        raise Refusal(Message("Please enter a name."))
    if len(name) > MAX_NAME:
        raise Refusal(
            Counted(
                "A name can have {n} character; this one has {length}.",
                "A name can have {n} characters; this one has {length}.",
                MAX_NAME,
                length=len(name),
            )
        )
    _check_characters(name)
    return name


def name_key(name: str) -> str:
    """Returns a key that ignores case and how accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def clean_players(names: Iterable[str]) -> tuple[str, ...]:
    players: dict[str, str] = {}
    for name in (clean_name(name) for name in names if name.strip()):
        players.setdefault(name_key(name), name)
    if len(players) > MAX_PLAYERS:
        raise Refusal(
            Counted(
                "There can be {n} player. You entered {count}.",
                "There can be {n} players. You entered {count}.",
                MAX_PLAYERS,
                count=len(players),
            )
        )
    return tuple(players.values())


def fits(text: str, gap: str, most: int) -> bool:
    """Whether a text is short enough, where each piece between gaps may have `most` characters."""
    return len(text) <= most * MAX_JOINED and max(map(len, text.split(gap))) <= most


def clean_note(text: str) -> str:
    note = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    if not fits(note, PARAGRAPH, MAX_NOTE):
        raise Refusal(
            Counted(
                "A note can have {n} character; this one has {length}.",
                "A note can have {n} characters; this one has {length}.",
                MAX_NOTE,
                length=len(note),
            )
        )
    _check_characters(note)
    return note


def clean_reminder(text: str) -> str:
    if not fits(text.strip(), LINE, MAX_REMINDER):
        raise Refusal(
            Counted(
                "A card’s note can have {n} character; this one has {length}.",
                "A card’s note can have {n} characters; this one has {length}.",
                MAX_REMINDER,
                length=len(text.strip()),
            )
        )
    return clean_note(text)


def _check_characters(text: str) -> None:
    for character in set(text) - {"\n", "\t"}:
        if unicodedata.category(character) in ("Cc", "Cs"):
            code = f"U+{ord(character):04X}"
            raise Refusal(
                Message(
                    "The text holds a hidden character that cannot be saved ({code}).", code=code
                )
            )


# Every text of a game has the limits of a note, and every number those of a score.
_CHECKS: dict[forms.Form, Callable[[Any], object]] = {
    forms.TEXT: clean_note,
    forms.NUMBER: check_number,
}


def check_game(game: Game, edition: Edition) -> None:
    """Refuses a game that breaks a limit, or holds what its edition does not have."""
    _expect(clean_players(game.players) == game.players, Message("players"))
    _expect(game.photo is None or bool(PHOTO_NAME.fullmatch(game.photo)), Message("photos"))
    for field in GAME_FIELDS:
        if field.form in _CHECKS and (value := getattr(game, field.name)) != field.default:
            _CHECKS[field.form](value)
    lines = [entry.line for entry in game.entries]
    _expect(
        len(set(lines)) == len(lines) and edition.pad.lines.keys() >= set(lines),
        Message("score details"),
    )
    for entry in game.entries:
        _check_entry(entry)
    if (game.total or 0) > MAX_NUMBER:
        raise Refusal(
            Counted(
                "A game can have {n} point; this one has {total}.",
                "A game can have {n} points; this one has {total}.",
                MAX_NUMBER,
                total=game.total,
            )
        )
    for hand_mark in game.hand_marks:
        allowed = edition.achievements if hand_mark.unlocked else edition.goals
        _expect(hand_mark.achievement in allowed, Message("marks by hand"))
    if game.wrap_up != NOTHING:
        _check_wrap_up(game.wrap_up, edition)


def _check_entry(entry: Entry) -> None:
    parts = entry.parts or ()
    if len(parts) > MAX_PARTS:
        raise Refusal(
            Counted(
                "One thing on the sheet can have {n} number.",
                "One thing on the sheet can have {n} numbers.",
                MAX_PARTS,
            )
        )
    for number in parts:
        check_number(number)
    if parts and type(entry.points) is int and entry.points > MAX_NUMBER:
        raise Refusal(
            Counted(
                "{count} is too many. One thing can score {n} point at most.",
                "{count} is too many. One thing can score {n} points at most.",
                MAX_NUMBER,
                count=" + ".join(map(str, parts)),
            )
        )
    check_number(entry.points)


def _check_wrap_up(wrap_up: WrapUp, edition: Edition) -> None:
    blossoms, part = edition.blossoms, Message("blossoms")
    _expect(bool(blossoms and wrap_up.played.issubset(blossoms.single_use)), part)
    _expect(isinstance(wrap_up.surrounded, bool | None) and len(wrap_up.spent) <= MAX_NUMBER, part)
    check_number(0 if wrap_up.collected is None else wrap_up.collected)
    for spending in wrap_up.spent:
        check_number(spending.blossoms)
        keys = (
            edition.goals
            if spending.use is Use.GOAL
            else ("", *edition.achievements, *edition.map.spaces)
        )
        _expect(spending.key in keys, part)


def _check_blossoms(campaign: Campaign) -> None:
    blossoms, part = campaign.edition.blossoms, Message("blossoms")
    spaces, collectors, cards = (
        (blossoms.track.spaces, blossoms.collectors, blossoms.single_use) if blossoms else ((),) * 3
    )
    _expect(campaign.first_collector in (None, *collectors), part)
    _expect(campaign.blossom_destination in (None, *spaces), part)
    for entry in filter(None, (campaign.paper, *campaign.kept)):
        _expect(entry.blossom_spaces.issubset(spaces) and entry.used_cards.issubset(cards), part)
    _expect(all(entry.ready_cards.issubset(cards) for entry in campaign.kept), part)


def check_campaign(campaign: Campaign, checked_before: Iterable[Game] = ()) -> None:
    """Refuses a campaign that breaks a limit or could not be replayed."""
    edition = campaign.edition
    clean_name(campaign.name)
    _expect(clean_players(campaign.players) == campaign.players, Message("players"))
    _expect(campaign.add_ons <= edition.pad.add_ons.keys(), Message("add-ons"))
    route = edition.track.forced + campaign.circles
    track = with_open_gates(edition.track, edition.track.gates)
    _expect(track.connected(route) == route, Message("checked circles"))
    _check_blossoms(campaign)
    _expect(campaign.destination in (None, *edition.track.prizes), Message("destination"))
    for achievement, text in campaign.reminders:
        is_sound = achievement in edition.achievements and clean_reminder(text) == text
        _expect(is_sound, Message("notes on cards"))
    for key, name in campaign.card_photos:
        is_sound = card_of(key) in edition.achievements and bool(PHOTO_NAME.fullmatch(name))
        _expect(is_sound, Message("photos"))
    _expect(one_for_each_place(campaign.kept) == campaign.kept, Message("unlocks you kept"))
    for kept in campaign.kept:
        check_number(kept.circles)
        is_placed = type(kept.after) is int and 0 <= kept.after <= len(campaign.games)
        _expect(is_placed, Message("unlocks you kept"))
    for entry in filter(None, (campaign.paper, *campaign.kept)):
        check_number(entry.checkmarks)
        _expect(entry.achievements <= edition.achievements.keys(), Message("unlocks you kept"))
    for names in campaign.renamed:
        _expect(tuple(map(clean_name, names)) == names, Message("players"))
    unchanged = {id(game) for game in checked_before}
    for game in campaign.games:
        if id(game) not in unchanged:
            check_game(game, edition)


def _expect(holds: bool, part: Message) -> None:
    if not holds:
        raise Refusal(Message("This part of the campaign is not valid: {part}.", part=part))
