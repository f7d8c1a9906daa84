"""Changes to past games. Each is first proposed, with what it would lose, and then applied."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.logbook.book import Change, DraftKey, Logbook
from companion.rules import corrections, placing
from companion.rules.campaign import Campaign, Checkpoint, Game, merged, new_id
from companion.rules.corrections import Correction
from companion.rules.kept import keeping
from companion.rules.progress import Outcome, Progress
from companion.rules.sheet import Sheet


class Deed(Enum):
    """What a proposal does."""

    EDIT = auto()
    INSERT = auto()
    DELETE = auto()
    MOVE = auto()
    CHANGE_CHECKPOINT = auto()
    REMOVE_CHECKPOINT = auto()


@dataclass(frozen=True)
class Proposal:
    seen: Progress
    correction: Correction
    # The draft that has served its purpose once the change is applied.
    draft: DraftKey | None = None
    deed: Deed = Deed.EDIT


def edit_key(campaign_id: str, game_id: str) -> DraftKey:
    return DraftKey(campaign_id, f"edit:{game_id}")


def insert_key(campaign_id: str, before_game_id: str) -> DraftKey:
    return DraftKey(campaign_id, f"before:{before_game_id}")


def _propose(
    deed: Deed, seen: Progress, changed: Campaign, draft: DraftKey | None = None
) -> Proposal:
    return Proposal(seen, corrections.weigh(seen, changed), draft, deed)


def propose_edit(seen: Progress, outcome: Outcome, sheet: Sheet) -> Proposal:
    old = outcome.game
    # Lines that were unknown stay unknown, and what no sheet shows is carried over.
    game = replace(
        sheet.finished(blank_is_zero=False),
        from_paper=old.from_paper,
        rulings=old.rulings,
        origin=old.origin,
        photo=old.photo,
        wrap_up=old.wrap_up,
    )
    changed = corrections.correct_game(outcome, seen.campaign, game)
    return _propose(Deed.EDIT, seen, changed, edit_key(changed.id, old.id))


def propose_insert(seen: Progress, before: Outcome, sheet: Sheet) -> Proposal:
    game = replace(sheet.finished(), from_paper=before.game.from_paper)
    changed = corrections.insert_game(seen.campaign, game, before.number)
    return _propose(Deed.INSERT, seen, changed, insert_key(changed.id, before.game.id))


def propose_scoreless(seen: Progress, number: int, from_paper: bool) -> Proposal:
    """A game that was played, and whose score is not known, becomes this number."""
    game = Game(new_id(), from_paper=from_paper)
    return _propose(Deed.INSERT, seen, corrections.insert_game(seen.campaign, game, number))


def propose_delete(seen: Progress, outcome: Outcome) -> Proposal:
    changed = corrections.delete_game(seen.campaign, outcome.number)
    return _propose(Deed.DELETE, seen, changed, edit_key(changed.id, outcome.game.id))


def propose_move(seen: Progress, outcome: Outcome, to: int) -> Proposal:
    return _propose(Deed.MOVE, seen, corrections.move_game(seen, outcome.number, to))


def propose_checkpoint(seen: Progress, after: int, checkpoint: Checkpoint | None) -> Proposal:
    deed = Deed.CHANGE_CHECKPOINT if checkpoint else Deed.REMOVE_CHECKPOINT
    return _propose(deed, seen, corrections.put_checkpoint(seen.campaign, after, checkpoint))


def propose_free_boxes(seen: Progress, free: bool) -> Proposal:
    changed = placing.with_free_boxes(seen, free)
    weighed = corrections.weigh(seen, changed)
    # A box that has become free is no circle lost, and one that is kept must be paid for.
    lost = tuple(c for c in weighed.lost_circles if c not in seen.edition.paid_boxes)
    floor = replace(
        keeping(seen, len(changed.games)),
        checkmarks=len(changed.rules.track.forced + changed.circles),
    )
    kept = replace(changed, checkpoints=merged((*changed.checkpoints, floor)))
    return Proposal(seen, replace(weighed, lost_circles=lost, keeping_progress=kept))


async def apply(book: Logbook, proposal: Proposal, keep_progress: bool = False) -> Change:
    correction = proposal.correction
    campaign = correction.keeping_progress if keep_progress else correction.recalculated
    spent = {proposal.draft: None} if proposal.draft else {}
    # Undoing an insertion would otherwise throw away the whole sheet that was typed for it.
    is_insertion = len(campaign.games) > len(proposal.seen.outcomes)
    typed = {key: book.drafts.get(key) for key in spent if is_insertion}
    change = await book.commit((proposal.seen.campaign, campaign), drafts=spent)
    return replace(change, removed_drafts=typed)
