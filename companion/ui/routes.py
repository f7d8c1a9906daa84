"""Which screen each address shows. A screen's module is imported when it is first needed."""

from functools import partial
from importlib import import_module

import flet as ft

from companion.logbook.book import DraftKey
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import body, card
from companion.ui.widgets.frame import screen

# Players bookmark these addresses, so none may change or go.
APP_SCREENS = {
    "": "groups.groups",
    "new": "group_form.new_group",
    "history": "history.all_history",
    "quick": "score.quick_game",
    "settings": "settings.settings",
    "about": "settings.about",
    "import": "importing.import_file",
    "snapshots": "snapshots.snapshot_list",
}
# Below /group/ID/
GROUP_SCREENS = {
    "": "campaign.campaign",
    "edit": "group_form.edit_group",
    "score": "score.next_game",
    "track": "track.track_screen",
    "history": "history.history",
    "stats": "stats.stats",
    "achievements": "achievements.achievements",
    "table": "table.set_up",
    "pack-up": "table.pack_up",
    "rules": "rules_page.rules_page",
    "paper": "paper.paper_campaign",
    "keepsake": "keepsake.keepsake",
}
# Below /group/ID/game/ID/
GAME_SCREENS = {
    "": "game.game",
    "result": "result.result",
    "edit": "score.edit_game",
    "insert": "score.insert_game",
}


def screen_for(shell: Shell) -> ft.Control:
    if shell.app.book is None:
        return _draw("recovery.recovery", shell)
    match shell.path.strip("/").split("/"):
        case ["group", group_id, *rest] if progress := shell.book.progress(group_id):
            if rest[:1] != ["game"]:
                return _draw(GROUP_SCREENS.get("/".join(rest)), shell, progress)
            if outcome := progress.outcome("".join(rest[1:2])):
                return _draw(GAME_SCREENS.get("/".join(rest[2:])), shell, progress, outcome)
            if rest[2:] == ["result"] and shell.book.draft(DraftKey(group_id)):
                # Another phone has taken the game back to its sheet.
                shell.later(partial(shell.go, f"/group/{group_id}/score"))
            return _not_found(f"/group/{group_id}")
        case words:
            return _draw(APP_SCREENS.get("/".join(words)), shell)


def _draw(name: str | None, *arguments: object) -> ft.Control:
    if name is None:
        return _not_found("/")
    module, function = name.split(".")
    draw = getattr(import_module(f"companion.ui.screens.{module}"), function)
    drawn: ft.Control = draw(*arguments)
    return drawn


def _not_found(back: str) -> ft.Control:
    explanation = body(_("This page is not here. Its group or game may have been deleted."))
    return screen(_("Nothing here"), [card(explanation)], back=back)
