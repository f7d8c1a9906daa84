"""Which sheets of a workbook hold the games."""

from collections.abc import Mapping, Sequence

from companion.exchange import titles
from companion.exchange.choices import Choices, Question, ask
from companion.exchange.sheets import dates, layout
from companion.exchange.sheets.grid import Block
from companion.exchange.source import quoted
from companion.messages import Message
from companion.rules.edition.edition import Edition


def sheets_to_read(
    sheets: Mapping[str, Sequence[Block]], edition: Edition, questions: list[Question]
) -> list[str]:
    """While the question is open, that is the likeliest."""
    mains = {name: max(blocks, key=layout.likeness) for name, blocks in sheets.items()}
    named = [name for name in mains if titles.edition_named(name) == edition]
    open_ = [n for n in mains if not (titles.edition_named(n) or titles.is_no_edition(n))]
    names = named or open_ or [name for name in mains if titles.edition_named(name)] or [*mains]
    best = max(names, key=lambda name: layout.likeness(mains[name]))
    # A sheet without the dates or numbers that the best one has holds statistics.
    is_dated = layout.likeness(mains[best])[0]
    names = [name for name in names if layout.likeness(mains[name])[0] or not is_dated]
    if len(names) == 1 or are_periods(names):
        return names
    each = ((quoted(name), Choices(sheets=(name,))) for name in names)
    every = (Message("All, each as a group"), Choices(sheets=tuple(names)))
    text = Message("Which sheet holds your games of “{title}”?", title=edition.title)
    questions.append(ask(text, *each, every))
    return [best]


def are_periods(names: Sequence[str]) -> bool:
    """Such sheets are one group's, as in "2025" and "Dorfromantik 2026"."""
    own = ([word for word in name.split() if not titles.is_of_family(word)] for name in names)
    return all(dates.is_period(" ".join(words)) for words in own)
