"""Which screen each address shows. A screen's module is imported when it is first needed."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, ParamSpec

import flet as ft

from companion.logbook.book import DraftKey
from companion.rules.campaign.progress import Outcome, Progress
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import body, card
from companion.ui.widgets.frame import screen


class _Unimported:
    """Stands for a screen's module until one of its names is needed, for a short start."""

    def __init__(self, module: str) -> None:
        self._module = f"companion.ui.screens.{module}"

    def __getattr__(self, name: str) -> object:
        return getattr(import_module(self._module), name)


if TYPE_CHECKING:
    from companion.ui.screens.campaign import achievements, campaign, keepsake
    from companion.ui.screens.chronicle import chronicle
    from companion.ui.screens.earlier_versions import earlier_versions
    from companion.ui.screens.evening import path, result
    from companion.ui.screens.game import game, share
    from companion.ui.screens.groups import group_form, groups
    from companion.ui.screens.history import history
    from companion.ui.screens.importing import preview
    from companion.ui.screens.map import campaign_map
    from companion.ui.screens.paper import paper
    from companion.ui.screens.phones import code, scan
    from companion.ui.screens.play import play
    from companion.ui.screens.recovery import recovery
    from companion.ui.screens.rules import first_evening, rules_page
    from companion.ui.screens.score import score
    from companion.ui.screens.set_up import set_up
    from companion.ui.screens.settings import settings
    from companion.ui.screens.stats import stats
    from companion.ui.screens.year import year
else:
    achievements = _Unimported("campaign.achievements")
    campaign = _Unimported("campaign.campaign")
    keepsake = _Unimported("campaign.keepsake")
    chronicle = _Unimported("chronicle.chronicle")
    earlier_versions = _Unimported("earlier_versions.earlier_versions")
    recovery = _Unimported("recovery.recovery")
    settings = _Unimported("settings.settings")
    path = _Unimported("evening.path")
    result = _Unimported("evening.result")
    game = _Unimported("game.game")
    share = _Unimported("game.share")
    group_form = _Unimported("groups.group_form")
    groups = _Unimported("groups.groups")
    history = _Unimported("history.history")
    preview = _Unimported("importing.preview")
    campaign_map = _Unimported("map.campaign_map")
    paper = _Unimported("paper.paper")
    code = _Unimported("phones.code")
    scan = _Unimported("phones.scan")
    play = _Unimported("play.play")
    first_evening = _Unimported("rules.first_evening")
    rules_page = _Unimported("rules.rules_page")
    score = _Unimported("score.score")
    set_up = _Unimported("set_up.set_up")
    stats = _Unimported("stats.stats")
    year = _Unimported("year.year")

_Given = ParamSpec("_Given")
_AppScreen = Callable[[Shell], ft.Control]
_GroupScreen = Callable[[Shell, Progress], ft.Control]
_GameScreen = Callable[[Shell, Progress, Outcome], ft.Control]

# Each lambda names its screen for mypy, without importing the screen's module.
# Players bookmark these addresses, so none may change or go.
APP_SCREENS: dict[str, Callable[[], _AppScreen]] = {
    "": lambda: groups.groups,
    "new": lambda: group_form.new_group,
    "history": lambda: history.all_history,
    "year": lambda: year.our_year,
    "chronicle": lambda: chronicle.any_chronicle,
    "quick": lambda: score.quick_game,
    "play": lambda: play.quick_game,
    "rules": lambda: rules_page.rules_without_group,
    "start": lambda: first_evening.first_evening_without_group,
    "settings": lambda: settings.settings,
    "about": lambda: settings.about,
    "import": lambda: preview.import_file,
    "code": lambda: code.groups_code,
    "scan": lambda: scan.scan,
    "snapshots": lambda: earlier_versions.version_list,
}
# These screens lie below /group/ID/.
GROUP_SCREENS: dict[str, Callable[[], _GroupScreen]] = {
    "": lambda: campaign.campaign,
    "edit": lambda: group_form.edit_group,
    "score": lambda: score.next_game,
    "play": lambda: play.next_game,
    "evening": lambda: path.path,
    "track": lambda: campaign_map.track_screen,
    "history": lambda: history.history,
    "stats": lambda: stats.stats,
    "achievements": lambda: achievements.achievements,
    "table": lambda: set_up.set_up,
    "pack-up": lambda: set_up.pack_up,
    "rules": lambda: rules_page.rules_page,
    "start": lambda: first_evening.first_evening,
    "paper": lambda: paper.paper_campaign,
    "keepsake": lambda: keepsake.keepsake,
    "share": lambda: share.share_keepsake,
    "chronicle": lambda: chronicle.group_chronicle,
    "code": lambda: code.group_code,
}
# These screens lie below /group/ID/game/ID/.
GAME_SCREENS: dict[str, Callable[[], _GameScreen]] = {
    "": lambda: game.game,
    "result": lambda: result.result,
    "edit": lambda: score.edit_game,
    "insert": lambda: score.insert_game,
    "share": lambda: share.share_game,
}


def screen_for(shell: Shell) -> ft.Control:
    if shell.app.book is None:
        return recovery.recovery(shell)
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
