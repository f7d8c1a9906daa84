"""The sheet of the game on the table. Playing along and scoring share it."""

from functools import partial

from companion.logbook import preferences, quick_games, scoring
from companion.logbook.book import DraftKey
from companion.rules.campaign.progress import Progress
from companion.rules.edition.edition import Edition
from companion.ui import links
from companion.ui.sheet.editor import Editor, use_editor
from companion.ui.shell import Shell

# Carried to the score sheet, this opens its counting.
COUNT_AT_ONCE = object()


def use_next_game(shell: Shell, progress: Progress) -> Editor:
    campaign = progress.campaign
    start = partial(scoring.blank_sheet, shell.book, campaign.players, progress.edition)
    basis = (len(progress.outcomes), campaign.players)
    editor = use_editor(shell, DraftKey(campaign.id), progress.kit, start, basis)
    editor.when_saved = lambda game_id: shell.navigation.go(links.game(progress, game_id, "result"))
    return editor


def quick_add_ons(shell: Shell, edition: Edition) -> frozenset[str]:
    return frozenset(edition.pad.add_ons).intersection(preferences.load(shell.book).quick_add_ons)


def use_quick_game(shell: Shell, edition: Edition) -> Editor:
    start = partial(scoring.blank_sheet, shell.book, (), edition)
    kit = quick_games.pieces_of(shell.book, edition).kit
    return use_editor(shell, scoring.quick_key(edition), kit, start, None)
