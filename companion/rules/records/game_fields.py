"""The table of a game's stored fields.

Rows, checksums, links, drafts, limits, edits and merging all follow it. Its names and its order are
stored data, so a new field goes last.
"""

from collections.abc import Iterable
from typing import Any

from companion.rules.records import forms
from companion.rules.records.campaign import Game
from companion.rules.records.forms import Form, Plain

_BLANK = Game("")


class GameField:
    def __init__(
        self,
        name: str,
        form: Form,
        *,
        key: str = "",
        part: str = "",
        in_draft: bool = True,
        is_optional: bool = True,
    ) -> None:
        # Its name in `Game` and of its column, its key in JSON, and its part in an edit.
        self.name, self.key, self.part = name, key or name, part or key or name
        self.form, self.default = form, getattr(_BLANK, name)
        # Whether a score sheet holds it.
        self.in_draft = in_draft
        # An optional field may be missing from stored JSON. At its default it is no part in an
        # edit, as the releases without it recorded no edit of it when they deleted a game.
        self.is_optional = is_optional

    def read(self, plain: Plain) -> Any:
        """Reads this field from a game's JSON."""
        if self.is_optional and self.key not in plain:
            return self.default
        value = plain[self.key]
        return None if value is None and self.default is None else self.form.read(value)


GAME_FIELDS = (
    GameField("played_on", forms.DAY, key="date", is_optional=False),
    GameField("players", forms.NAMES, is_optional=False),
    GameField("note", forms.TEXT, is_optional=False),
    GameField("photo", forms.TEXT, is_optional=False),
    GameField("counts", forms.YES_NO, is_optional=False),
    GameField("from_paper", forms.YES_NO, in_draft=False, is_optional=False),
    GameField("entries", forms.ENTRIES, part="score", is_optional=False),
    GameField("hand_marks", forms.HAND_MARKS, key="rulings", in_draft=False, is_optional=False),
    GameField("origin", forms.ORIGIN, in_draft=False, is_optional=False),
    GameField("wrap_up", forms.WRAP_UP, in_draft=False, is_optional=False),
    GameField("minutes", forms.NUMBER),
)
DRAFT_FIELDS = tuple(field for field in GAME_FIELDS if field.in_draft)
COLUMN_FIELDS = tuple(field for field in GAME_FIELDS if field.form.column)


def write_game(game: Game, fields: Iterable[GameField] = GAME_FIELDS) -> Plain:
    plain = {"id": game.id}
    for field in fields:
        plain[field.key] = field.form.write(getattr(game, field.name))
    return plain


def read_game(plain: Plain, fields: Iterable[GameField] = GAME_FIELDS, **others: Any) -> Game:
    return Game(plain["id"], **{field.name: field.read(plain) for field in fields}, **others)


def values_by_part(game: Game) -> Plain:
    """Maps each part that an edit can name to the game's value, in the form that is digested."""
    values = ((field, getattr(game, field.name)) for field in GAME_FIELDS)
    return {
        field.part: (field.form.write_for_digest or field.form.write)(value)
        for field, value in values
        if not field.is_optional or value != field.default
    }
