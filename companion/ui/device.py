"""What a host tells the screens about the installed app. Most hosts have nothing to tell."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from companion.watching import Watched


class Offline(Enum):
    NOT_OFFERED = auto()
    PREPARING = auto()
    READY = auto()


@dataclass(eq=False)
class Device(Watched[()]):
    """The installed app's state. A host changes the fields and then calls `announce`."""

    offline: Offline = Offline.NOT_OFFERED
    # True in a tab of Safari, whose storage is short-lived and apart from the installed app's.
    should_install_first: bool = False
    # Whether the browser has promised not to clear the storage; None where that does not apply.
    storage_is_persistent: bool | None = None
    # Set while a downloaded update is waiting. Calling it restarts the app in the new version.
    apply_update: Callable[[], None] | None = None
    # Where players can find their data file; None where they cannot.
    data_location: str | None = None
    watchers: set[Callable[[], None]] = field(default_factory=set)
    # Set while nothing can be stored until the app is restarted. Calling it restarts the app.
    restart: Callable[[], None] | None = None
    # Whether several phones use this one data folder, so that each must keep its own look.
    is_shared: bool = False
    # Where phones in the home network find this very app, secret included.
    lan_address: str | None = None
