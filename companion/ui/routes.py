"""Which screen each address shows. A screen's module is imported when it is first needed."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ParamSpec

import flet as ft

from companion.logbook.book import DraftKey
from companion.rules.progress import Outcome, Progress
from companion.ui import screens
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import body, card
from companion.ui.widgets.frame import screen

_Given = ParamSpec("_Given")
_AppScreen = Callable[[Shell], ft.Control]
_GroupScreen = Callable[[Shell, Progress], ft.Control]
_GameScreen = Callable[[Shell, Progress, Outcome], ft.Control]

# Each lambda names its screen for mypy, without importing the screen's module.
# Players bookmark these addresses, so none may change or go.
APP_SCREENS: dict[str, Callable[[], _AppScreen]] = {
    "": lambda: screens.groups.groups,
    "new": lambda: screens.group_form.new_group,
    "history": lambda: screens.history.all_history,
    "quick": lambda: screens.score.quick_game,
    "settings": lambda: screens.settings.settings,
    "about": lambda: screens.settings.about,
    "import": lambda: screens.importing.import_file,
    "snapshots": lambda: screens.snapshots.snapshot_list,
}
# Below /group/ID/
GROUP_SCREENS: dict[str, Callable[[], _GroupScreen]] = {
    "": lambda: screens.campaign.campaign,
    "edit": lambda: screens.group_form.edit_group,
    "score": lambda: screens.score.next_game,
    "track": lambda: screens.track.track_screen,
    "history": lambda: screens.history.history,
    "stats": lambda: screens.stats.stats,
    "achievements": lambda: screens.achievements.achievements,
    "table": lambda: screens.table.set_up,
    "pack-up": lambda: screens.table.pack_up,
    "rules": lambda: screens.rules_page.rules_page,
    "paper": lambda: screens.paper.paper_campaign,
    "keepsake": lambda: screens.keepsake.keepsake,
    "share": lambda: screens.share.share_keepsake,
}
# Below /group/ID/game/ID/
GAME_SCREENS: dict[str, Callable[[], _GameScreen]] = {
    "": lambda: screens.game.game,
    "result": lambda: screens.result.result,
    "edit": lambda: screens.score.edit_game,
    "insert": lambda: screens.score.insert_game,
    "share": lambda: screens.share.share_game,
}


def screen_for(shell: Shell) -> ft.Control:
    if shell.app.book is None:
        return screens.recovery.recovery(shell)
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


def _draw(
    routes: Mapping[str, Callable[[], Callable[_Given, ft.Control]]],
    name: str,
    *given: _Given.args,
    **named: _Given.kwargs,
) -> ft.Control:
    return routes[name]()(*given, **named) if name in routes else _not_found("/")


def _not_found(back: str) -> ft.Control:
    explanation = body(_("This page is not here. Its group or game may have been deleted."))
    return screen(_("Nothing here"), [card(explanation)], back=back)
