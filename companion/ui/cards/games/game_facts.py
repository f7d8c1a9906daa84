"""What is said beside a past game's score."""

from companion.rules.campaign.progress import Outcome, Progress
from companion.ui import text
from companion.ui.cards.group import standing
from companion.ui.text import _


def game_facts(progress: Progress, outcome: Outcome) -> str:
    played = outcome.game
    # Paper does not tell what a game earned.
    earned_none = not (outcome.checkmarks or played.from_paper)
    return text.dotted(
        text.checkmarks(0) if earned_none else standing.checkmarks_of(progress, outcome),
        text.duration(played.minutes),
        _("New best") if outcome.new_best else "",
        _("from paper") if played.from_paper else "",
        "" if played.counts else _("does not count"),
        _("total only") if played.total_only else "",
    )
