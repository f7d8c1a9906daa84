"""One module for each screen. It is imported when first named, which keeps the start short."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.ui.screens import (
        achievements,
        campaign,
        game,
        group_form,
        groups,
        history,
        importing,
        keepsake,
        paper,
        recovery,
        result,
        rules_page,
        score,
        settings,
        share,
        snapshots,
        stats,
        table,
        track,
    )

    __all__ = [
        "achievements",
        "campaign",
        "game",
        "group_form",
        "groups",
        "history",
        "importing",
        "keepsake",
        "paper",
        "recovery",
        "result",
        "rules_page",
        "score",
        "settings",
        "share",
        "snapshots",
        "stats",
        "table",
        "track",
    ]
else:

    def __getattr__(name):
        if find_spec(f"{__name__}.{name}") is None:
            raise AttributeError(name)
        return import_module(f"{__name__}.{name}")
