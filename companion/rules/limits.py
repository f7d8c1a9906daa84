"""What a stored campaign may hold. Typed, imported and restored values all pass through here."""

import re
import unicodedata
from collections.abc import Iterable

from companion.messages import Message, Refusal
from companion.rules.campaign import Campaign, Game, merged
from companion.rules.edition import Edition
from companion.rules.editions import DEFAULT
from companion.rules.graph import with_open_gates
from companion.rules.wrap_up import NOTHING, WrapUp

MAX_NUMBER = 999
MAX_NAME = 80
MAX_NOTE = 2000
MAX_REMINDER = 200
MAX_PLAYERS = 12
MAX_PARTS = 50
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
    """A group's or player's name on one line, without stray spaces."""
    name = " ".join(text.split())
    if not name:
        raise Refusal(Message("Please enter a name."))
    if len(name) > MAX_NAME:
        raise Refusal(
            Message(
                "A name can have {most} characters; this one has {length}.",
                most=MAX_NAME,
                length=len(name),
            )
        )
    _check_characters(name)
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case or in how their accents are encoded."""
    return unicodedata.normalize("NFC", name).casefold()


def clean_players(names: Iterable[str]) -> tuple[str, ...]:
    players: dict[str, str] = {}
    for name in (clean_name(name) for name in names if name.strip()):
        players.setdefault(name_key(name), name)
    if len(players) > MAX_PLAYERS:
        raise Refusal(
            Message(
                "There can be {most} players; these are {count}.",
                most=MAX_PLAYERS,
                count=len(players),
            )
        )
    return tuple(players.values())


def clean_note(text: str) -> str:
    note = text.replace("\r\n", "\n").replace("\r", "\n").strip()
    if len(note) > MAX_NOTE:
        raise Refusal(
            Message(
                "A note can have {most} characters; this one has {length}.",
                most=MAX_NOTE,
                length=len(note),
            )
        )
    _check_characters(note)
    return note


def clean_reminder(text: str) -> str:
    if len(text.strip()) > MAX_REMINDER:
        raise Refusal(
            Message(
                "A reminder can have {most} characters; this one has {length}.",
                most=MAX_REMINDER,
                length=len(text.strip()),
            )
        )
    return clean_note(text)


def _check_characters(text: str) -> None:
    for character in set(text) - {"\n", "\t"}:
        if unicodedata.category(character) in ("Cc", "Cs"):
            code = f"U+{ord(character):04X}"
            raise Refusal(Message("The text holds a control character ({code}).", code=code))


def check_game(game: Game, edition: Edition = DEFAULT) -> None:
    _expect(clean_players(game.players) == game.players, Message("players"))
    clean_note(game.note)
    _expect(game.photo is None or bool(PHOTO_NAME.fullmatch(game.photo)), Message("photos"))
    lines = [entry.line for entry in game.entries]
    _expect(
        len(set(lines)) == len(lines) and edition.pad.lines.keys() >= set(lines),
        Message("score lines"),
    )
    for entry in game.entries:
        parts = entry.parts or ()
        if len(parts) > MAX_PARTS:
            raise Refusal(Message("A line can have {most} parts.", most=MAX_PARTS))
        for number in parts:
            check_number(number)
        if parts and type(entry.points) is int and entry.points > MAX_NUMBER:
            raise Refusal(
                Message(
                    "{count} is too many: a line can have {most} points.",
                    count=" + ".join(map(str, parts)),
                    most=MAX_NUMBER,
                )
            )
        check_number(entry.points)
    if (game.total or 0) > MAX_NUMBER:
        raise Refusal(
            Message(
                "A game can have {most} points; this one has {total}.",
                most=MAX_NUMBER,
                total=game.total,
            )
        )
    for ruling in game.rulings:
        allowed = edition.achievements if ruling.unlocked else edition.goals
        _expect(ruling.achievement in allowed, Message("marks by hand"))
    if game.wrap_up != NOTHING:
        _check_wrap_up(game.wrap_up, edition)


def _check_wrap_up(wrap_up: WrapUp, edition: Edition) -> None:
    blossoms, part = edition.blossoms, Message("blossoms")
    _expect(bool(blossoms and wrap_up.played.issubset(blossoms.single_use)), part)
    _expect(isinstance(wrap_up.surrounded, bool | None) and len(wrap_up.spent) <= MAX_NUMBER, part)
    check_number(0 if wrap_up.collected is None else wrap_up.collected)
    for spending in wrap_up.spent:
        check_number(spending.blossoms)
        _expect(spending.key in ("", *edition.achievements, *edition.map.spaces), part)


def _check_blossoms(campaign: Campaign) -> None:
    blossoms, part = campaign.rules.blossoms, Message("blossoms")
    spaces, collectors, cards = (
        (blossoms.track.spaces, blossoms.collectors, blossoms.single_use) if blossoms else ((),) * 3
    )
    _expect(campaign.first_collector in (None, *collectors), part)
    _expect(campaign.blossom_destination in (None, *spaces), part)
    for checkpoint in campaign.checkpoints:
        _expect(checkpoint.blossom_spaces.issubset(spaces), part)
        _expect(checkpoint.used_cards.issubset(cards), part)


def check_campaign(campaign: Campaign, checked_before: Iterable[Game] = ()) -> None:
    """Refuses a campaign that breaks a limit or could not be replayed."""
    edition = campaign.rules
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
        _expect(is_sound, Message("reminders"))
    _expect(merged(campaign.checkpoints) == campaign.checkpoints, Message("kept progress"))
    for checkpoint in campaign.checkpoints:
        check_number(checkpoint.checkmarks)
        in_place = 0 <= checkpoint.after <= len(campaign.games)
        known = checkpoint.achievements <= edition.achievements.keys()
        _expect(in_place and known, Message("kept progress"))
    unchanged = {id(game) for game in checked_before}
    for game in campaign.games:
        if id(game) not in unchanged:
            check_game(game, edition)


def _expect(holds: bool, part: Message) -> None:
    if not holds:
        raise Refusal(Message("This part of the campaign is not valid: {part}.", part=part))
