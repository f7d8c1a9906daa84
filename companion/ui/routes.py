"""Which screen each address shows. A screen's module is imported when it is first needed."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import cast

import flet as ft

from companion.logbook.book import DraftKey
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import card
from companion.ui.widgets.frame import screen
from companion.ui.widgets.texts import body

# Maps an address to a function that imports its screen and returns it.
_Screens = dict[str, Callable[[], Callable[..., ft.Control]]]


def _module(name: str) -> ModuleType:
    return import_module(f"companion.ui.screens.{name}")


# Players bookmark these addresses, so none may change or go. These screens take the `Shell`.
APP_SCREENS: _Screens = {
    "": lambda: _module("groups.groups").groups,
    "new": lambda: _module("groups.group_form").new_group,
    "history": lambda: _module("history.history").all_history,
    "year": lambda: _module("year.year").our_year,
    "chronicle": lambda: _module("chronicle.chronicle").any_chronicle,
    "quick": lambda: _module("score.score").quick_game,
    "play": lambda: _module("play.play").quick_game,
    "rules": lambda: _module("rules.rules_page").rules_without_group,
    "start": lambda: _module("rules.first_evening").first_evening_without_group,
    "settings": lambda: _module("settings.settings").settings,
    "about": lambda: _module("settings.settings").about,
    "import": lambda: _module("importing.preview").import_file,
    "code": lambda: _module("phones.code").groups_code,
    "scan": lambda: _module("phones.scan").scan,
    "snapshots": lambda: _module("earlier_versions.earlier_versions").version_list,
}
# These screens lie below /group/ID/, and also take the group's `Progress`.
GROUP_SCREENS: _Screens = {
    "": lambda: _module("campaign.campaign").campaign,
    "edit": lambda: _module("groups.group_form").edit_group,
    "score": lambda: _module("score.score").next_game,
    "play": lambda: _module("play.play").next_game,
    "evening": lambda: _module("evening.path").path,
    "track": lambda: _module("map.campaign_map").track_screen,
    "history": lambda: _module("history.history").history,
    "stats": lambda: _module("stats.stats").stats,
    "achievements": lambda: _module("campaign.achievements").achievements,
    "table": lambda: _module("set_up.set_up").set_up,
    "pack-up": lambda: _module("set_up.set_up").pack_up,
    "rules": lambda: _module("rules.rules_page").rules_page,
    "start": lambda: _module("rules.first_evening").first_evening,
    "paper": lambda: _module("paper.paper").paper_campaign,
    "keepsake": lambda: _module("campaign.keepsake").keepsake,
    "share": lambda: _module("game.share").share_keepsake,
    "chronicle": lambda: _module("chronicle.chronicle").group_chronicle,
    "code": lambda: _module("phones.code").group_code,
}
# These screens lie below /group/ID/game/ID/, and also take the game's `Outcome`.
GAME_SCREENS: _Screens = {
    "": lambda: _module("game.game").game,
    "result": lambda: _module("evening.result").result,
    "edit": lambda: _module("score.score").edit_game,
    "insert": lambda: _module("score.score").insert_game,
    "share": lambda: _module("game.share").share_game,
}


def screen_for(shell: Shell) -> ft.Control:
    if shell.app.book is None:
        return cast(ft.Control, _module("recovery.recovery").recovery(shell))
    match shell.navigation.path.strip("/").split("/"):
        case ["group", group_id, *rest] if progress := shell.book.progress(group_id):
            if rest[:1] != ["game"]:
                return _draw(GROUP_SCREENS, "/".join(rest), shell, progress)
            if outcome := progress.outcome("".join(rest[1:2])):
                return _draw(GAME_SCREENS, "/".join(rest[2:]), shell, progress, outcome)
            if rest[2:] == ["result"] and shell.book.drafts.get(DraftKey(group_id)):
                # Another phone has taken the game back to its sheet.
                shell.tasks.later(partial(shell.navigation.go, f"/group/{group_id}/score"))
            return _not_found(f"/group/{group_id}")
        case words:
            return _draw(APP_SCREENS, "/".join(words), shell)


def _draw(screens: _Screens, name: str, *given: object) -> ft.Control:
    return screens[name]()(*given) if name in screens else _not_found("/")


def _not_found(back: str) -> ft.Control:
    explanation = body(_("This page is not here. Its group or game may have been deleted."))
    return screen(_("Nothing here"), [card(explanation)], back=back)
