"""The ways in which storage can fail, each with its own name and message."""

from collections.abc import Iterator
from contextlib import contextmanager

from companion.messages import Message, Refusal


class Unopenable(Refusal):
    """The data file cannot be opened, and was left exactly as it is."""


class Damaged(Unopenable):
    def __init__(self, detail: object) -> None:
        super().__init__(Message("The data file is damaged ({detail}).", detail=detail))
        self.detail = detail


class Missing(Unopenable):
    def __init__(self) -> None:
        super().__init__(Message("The data file is missing, but there are earlier versions of it."))


class Foreign(Unopenable):
    def __init__(self) -> None:
        super().__init__(Message("The data file was not made by Dorfromantik Companion."))


class TooNew(Unopenable):
    def __init__(self) -> None:
        super().__init__(
            Message("The data file comes from a newer version of the app. Please update the app.")
        )


class BadBackup(Refusal):
    """A backup or an earlier version is damaged, foreign or too new."""


class Unavailable(Refusal):
    """The disk or the browser would not take a change, or would not give the file."""


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(
            Message("This group has just been changed elsewhere. Please look again and retry.")
        )


@contextmanager
def decoding() -> Iterator[None]:
    """Turns unreadable values into `Damaged`. SQLite lets any column hold anything, unchecked."""
    try:
        yield
    except (ValueError, TypeError, AttributeError, LookupError, RecursionError) as error:
        raise Damaged(Message("a stored value cannot be read")) from error
