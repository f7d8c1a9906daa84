"""Exports and play files of the BG Stats app."""

import json
import re
from collections.abc import Iterator
from math import prod
from typing import Any

from companion.importing.readers.contents import Log, Logged, cut_short, number_namesakes
from companion.importing.refusals import quoted, too_complex, unknown_kind
from companion.messages import Message, Refusal

_SUM = re.compile(r"-?[0-9]{1,4}([-+*][0-9]{1,4}){1,60}")
_MAX_CONTAINERS = 500_000
_MAX_VALUES = 2_000_000

_Record = dict[str, Any]


def open_bgstats(text: str) -> Log:
    if text.count("[") + text.count("{") > _MAX_CONTAINERS or text.count(",") > _MAX_VALUES:
        raise too_complex()
    try:
        # Numbers stay text, so that none is too long to convert and ids compare either way.
        export = json.loads(text, strict=False, parse_int=str, parse_float=str)
        if not isinstance(export, dict) or not {"games", "plays"} <= export.keys():
            raise unknown_kind()
        return Log(list(_plays(export)))
    except json.JSONDecodeError as error:
        raise cut_short(error.lineno) from error
    except RecursionError as error:
        raise too_complex() from error


def _plays(export: _Record) -> Iterator[Logged]:
    games = {_text(game, "id"): game for game in _records(export, "games")}
    names = _names(export)
    for play in _records(export, "plays"):
        # The play's own "bggId" is the id of the play, not of the game.
        game = games.get(_text(play, "gameRefId"), {})
        seats = _records(play, "playerScores")
        uuid = quoted(_text(play, "uuid")).lower()
        yield Logged(
            source_id=f"bgstats:{uuid}" if uuid else None,
            game_id=_text(game, "bggId").removesuffix(".0"),
            title=_text(game, "name"),
            date=_text(play, "playDate"),
            players=tuple(names.get(_text(seat, "playerRefId"), "") for seat in seats),
            scores=tuple(_worked_out(_text(seat, "score")) for seat in seats),
            comment=_text(play, "comments"),
            counts=not _is_set(play, "ignored"),
            minutes=_text(play, "durationMin"),
        )


def _names(export: _Record) -> dict[str, str]:
    """Maps ids to names. Namesakes are told apart once, so each is the same in every play."""
    seats = (seat for play in _records(export, "plays") for seat in _records(play, "playerScores"))
    seated = {_text(seat, "playerRefId") for seat in seats}
    people = {
        _text(player, "id"): _text(player, "name")
        for player in _records(export, "players")
        if _text(player, "id") in seated and not _is_set(player, "isAnonymous")
    }
    return dict(zip(people, number_namesakes(people.values()), strict=True))


def _is_set(record: _Record, key: str) -> bool:
    return _text(record, key).lower() in ("true", "1")


def _worked_out(score: str) -> str:
    """Works out a score such as 78+40-5, which BG Stats keeps as it was typed."""
    if not _SUM.fullmatch(typed := score.replace(" ", "").replace("−", "-").rstrip("+-")):
        return score
    return str(sum(prod(map(int, term.split("*"))) for term in re.findall(r"-?[\d*]+", typed)))


def _records(owner: _Record, key: str) -> list[_Record]:
    records = owner.get(key) or []
    if not isinstance(records, list) or not all(isinstance(one, dict) for one in records):
        raise Refusal(Message("“{name}” is not as BG Stats writes it.", name=key))
    return records


def _text(record: _Record, key: str) -> str:
    value = record.get(key)
    return "" if value is None else str(value).strip()
