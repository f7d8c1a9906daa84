"""A past game as its full score sheet, and the ways to correct it."""

from functools import partial

import flet as ft

from companion.logbook import correcting
from companion.rules.campaign.progress import Outcome, Progress
from companion.rules.sheet.sheet import Sheet
from companion.rules.stats import pieces_held, story
from companion.ui import explanations, links, text, theme
from companion.ui.cards.changes.losses import apply_or_ask
from companion.ui.cards.games.game_facts import game_facts
from companion.ui.cards.group import standing
from companion.ui.cards.memories.photo_and_note import Memories
from companion.ui.cards.unlocks.achievement import open_achievement
from companion.ui.cards.unlocks.rewards import prize_picture
from companion.ui.editions import words_of
from companion.ui.screens.game import wrap_up
from companion.ui.screens.game.comparison import comparison
from companion.ui.screens.game.questions import question_card
from companion.ui.sheet import cards
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.basics import card, column, row, spoken
from companion.ui.widgets.buttons import button, tile
from companion.ui.widgets.columns import Cards
from companion.ui.widgets.fields import Keypad
from companion.ui.widgets.frame import DrawnLater, buttons, menu, panel, screen
from companion.ui.widgets.pages import arrow_button
from companion.ui.widgets.texts import body, heading, muted, strong


def game(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    return screen(
        text.game_number(outcome.number),
        *game_cards(shell, progress, outcome),
        subtitle=text.dotted(text.short_date(outcome.game.played_on), progress.campaign.name),
        actions=[game_menu(shell, progress, outcome)],
        bottom=buttons(
            _arrow_to_game(shell, progress, outcome.number - 1, "previous", _("Previous game")),
            edit_button(shell, progress, outcome),
            _arrow_to_game(shell, progress, outcome.number + 1, "next", _("Next game")),
        ),
    )


def _arrow_to_game(
    shell: Shell, progress: Progress, to: int, arrow: str, label: str
) -> ft.Control | None:
    """Draws the arrow to the game of that number. The way back and the compared game stay."""

    def go() -> None:
        shell.navigation.turn_to(links.game(progress, progress.outcomes[to - 1].game.id))

    games = len(progress.outcomes)
    return arrow_button(arrow, label, go if 1 <= to <= games else None) if games > 1 else None


def game_cards(shell: Shell, progress: Progress, outcome: Outcome) -> tuple[Cards, Cards]:
    played = outcome.game
    questions = (goal for asked_in, goal in progress.questions if asked_in is outcome)
    return [
        _summary(progress, outcome),
        Memories(progress, played, shell.layout.column_width),
        *(question_card(progress, outcome, goal) for goal in questions),
        _unlocks_card(progress, outcome),
        wrap_up.cards_played(progress, outcome),
        wrap_up.calligrapher(progress, outcome),
        wrap_up.spending(progress, outcome),
        DrawnLater(lambda: [comparison(shell, progress, outcome)]),
    ], [DrawnLater(partial(_sheet, progress, outcome))] if played.has_lines else ()


def _sheet(progress: Progress, outcome: Outcome) -> Cards:
    sheet = Sheet.of(outcome.game, progress.edition)
    kit, most = pieces_held.shown_with(progress, outcome), progress.kit_for(outcome)
    add_ons = sheet.add_ons_among(progress.campaign.add_ons)
    return *cards.base_cards(None, sheet, kit), *cards.extra_cards(None, sheet, kit, add_ons, most)


def edit_button(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    played = outcome.game
    verb = _("Edit") if played.entries else _("Add the score")
    if shell.book.drafts.get(correcting.edit_key(progress.campaign.id, played.id)):
        verb = _("Continue editing")
    edit = partial(shell.navigation.go, links.game(progress, played.id, "edit"))
    return button(verb, edit, expand=1)


def _summary(progress: Progress, outcome: Outcome) -> ft.Control:
    played, light = outcome.game, theme.ON_HERO
    facts = game_facts(progress, outcome)
    score = "–" if played.total is None else str(played.total)
    rank, players = standing.rank_or_blank(outcome), text.listed(played.players)
    words = column(
        strong(rank, 20, light),
        body(facts, 13, light) if facts else None,
        body(players, 13, light) if players else None,
        spacing=0,
        expand=True,
    )
    face = row(strong(score, 48, light), words, spacing=16)
    return card(spoken(text.listed((score, rank, facts, players)), face), fill=theme.HERO)


def _unlocks_card(progress: Progress, outcome: Outcome) -> ft.Control | None:
    prizes = [
        tile(
            explanations.prize(unlock, progress.edition),
            explanations.why(unlock, progress),
            leading=prize_picture(unlock, progress.edition, 48),
        )
        for unlock in story.headlines(outcome.unlocks, progress.edition)
    ]
    hand_marks = [
        tile(
            words_of(progress.edition).achievement(hand_mark.achievement),
            _("Marked by hand: unlocked") if hand_mark.unlocked else _("Marked by hand: not met"),
            partial(open_achievement, progress, hand_mark.achievement),
            leading="flag",
        )
        for hand_mark in outcome.game.hand_marks
    ]
    return (
        card(heading(_("What this game brought")), *prizes, *hand_marks, spacing=2)
        if prizes or hand_marks
        else None
    )


def game_menu(shell: Shell, progress: Progress, outcome: Outcome) -> ft.Control:
    last, history = len(progress.outcomes), links.group(progress, "history")
    if shell.navigation.path != history:
        history = shell.navigation.back_path or history

    async def delete() -> None:
        proposal = correcting.propose_delete(progress, outcome)
        await apply_or_ask(shell, proposal, _("Game {n} is deleted.", n=outcome.number), history)

    async def move(to: int) -> None:
        proposal = correcting.propose_move(progress, outcome, to)
        await apply_or_ask(shell, proposal, _("It is now game {n}.", n=to), history)

    async def insert_scoreless() -> None:
        proposal = correcting.propose_scoreless(progress, outcome.number, outcome.game.from_paper)
        await apply_or_ask(shell, proposal, _("Game {n} is inserted.", n=outcome.number), history)

    def move_panel() -> ft.Control:
        hint = muted(_("Its new number, from 1 to {last}. The others make room.", last=last))
        return panel(_("Move this game"), hint, Keypad(outcome.number, move))

    insert = partial(shell.navigation.go, links.game(progress, outcome.game.id, "insert"))
    return menu(
        text.game_number(outcome.number),
        ("plus", _("Insert a game before this one"), insert),
        ("paper", _("Insert one without a score"), insert_scoreless),
        ("move", _("Move this game"), partial(shell.panels.open, move_panel)) if last > 1 else None,
        ("delete", _("Delete this game"), delete),
    )
