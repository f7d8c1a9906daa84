"""What python-worker.js hands to the app."""

from collections.abc import Awaitable, Callable
from typing import Literal, NotRequired, Protocol, TypedDict

from companion.messages import Message

FAILURES = {
    "locked": Message("The app is open in another tab or window. Close that one, then try again."),
    "unreadable": Message(
        "The browser will not open the app’s storage. Nothing has been changed. "
        "Allow this site to keep data, or restart the browser, then try again."
    ),
    "lost": Message(
        "The browser cannot reach the app’s storage. Restart the app. Your games and your sheet "
        "are safe."
    ),
    "full": Message("The storage is full. Free some space and try again."),
    "refused": Message(
        "The browser would not store that. Allow this site to keep data, then try again."
    ),
}


class PageReport(TypedDict):
    offline: Literal["NOT_OFFERED", "PREPARING", "READY"]
    install_first: bool
    persistence: Literal["unknown", "granted", "denied"]
    update_waits: bool
    # What `keep_sheets` was last given, even before a restart.
    sheets: NotRequired[str]


class Bridge(Protocol):
    """The page's functions. `load`, `save` and `fetch` return a key of FAILURES, or "" if done."""

    data_dir: str

    def load(self) -> Awaitable[str]:
        """Takes over from other windows, and fills the data folder from the browser's storage."""

    def save(self, listener: Callable[[float], None], is_small: bool) -> Awaitable[str]:
        """Stores the data folder, or else puts it back as it was last stored.

        If that is many files, the listener hears how far it has come. Of a small change to the
        database, only the changed pages are stored.
        """

    def fetch(self, paths: str) -> Awaitable[str]:
        """Fills the files of photos, given as a JSON list. `load` leaves them empty."""

    def fetch_language(self, language: str, path: str) -> Awaitable[None]:
        """Writes that language's catalog to the path, or nothing if it cannot be had."""

    def local_time(self) -> str:
        """Returns the phone's time in ISO format, as Pyodide has no time zone data."""

    def restart(self) -> None:
        """Loads the page again, in the version that is waiting, if any."""

    def keep_sheets(self, sheets: str) -> None:
        """Keeps a text outside the storage that `save` uses. "" forgets it."""

    def watch(self, listener: Callable[[str], None]) -> None:
        """Calls the listener with a PageReport as JSON, at once and after each change."""
