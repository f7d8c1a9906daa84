"""Texts for players that are written below the screens and translated when shown."""

from __future__ import annotations

from copy import copy
from datetime import date
from gettext import NullTranslations
from typing import Self, cast

_FOR_PROGRAMS = NullTranslations()


class Message:
    """An English template with `{named}` values. A value may be a message itself."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def given(self, **values: object) -> Self:
        """Returns a copy with further values for the template."""
        filled = copy(self)
        filled.values = {**self.values, **values}
        return filled

    def translate(self, catalog: NullTranslations) -> str:
        values = {
            name: value.translate(catalog) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return self._look_up(catalog).format(**values)

    def _look_up(self, catalog: NullTranslations) -> str:
        return catalog.gettext(self.template)

    def __str__(self) -> str:
        return self.translate(_FOR_PROGRAMS)

    def __repr__(self) -> str:
        return f"Message({str(self)!r})"


class Counted(Message):
    """A message whose wording depends on the number `{n}`."""

    def __init__(self, singular: str, plural: str, n: int = 0, /, **values: object) -> None:
        super().__init__(singular, n=n, **values)
        self.plural = plural

    def _look_up(self, catalog: NullTranslations) -> str:
        return catalog.ngettext(self.template, self.plural, cast(int, self.values["n"]))


class InContext(Message):
    """A message whose translation differs from that of the same English words elsewhere."""

    def __init__(self, context: str, template: str, /) -> None:
        super().__init__(template)
        self.context = context

    def _look_up(self, catalog: NullTranslations) -> str:
        return catalog.pgettext(self.context, self.template)


class Day(Message):
    """A date as the reader's language writes it. The command line prints it `as_given`."""

    def __init__(self, day: date, with_year: bool = True, as_given: str = "") -> None:
        super().__init__(as_given)
        self.day = day
        self.with_year = with_year

    def translate(self, catalog: NullTranslations) -> str:
        if catalog is _FOR_PROGRAMS and self.template:
            return self.template
        _, pgettext, day = catalog.gettext, catalog.pgettext, self.day
        month = _("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()[day.month - 1]
        number = pgettext("first day of a month", "1") if day.day == 1 else day.day
        template = _("{day} {month} {year}") if self.with_year else _("{day} {month}")
        return template.format(day=number, month=month, year=day.year)


class Refusal(Exception):
    """Says in a player's words why something was not done. Nothing has changed."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message
