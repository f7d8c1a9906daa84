"""Changes to past games. Each is first proposed, with what it would lose, and then applied."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from companion.logbook import evening
from companion.logbook.book import Change, DraftKey, Logbook, WriteOptions
from companion.rules.campaign import corrections, placing
from companion.rules.campaign.corrections import Correction
from companion.rules.campaign.progress import Credit, Outcome, Progress
from companion.rules.campaign.replay import replay
from companion.rules.records.campaign import Campaign, Game, KeptProgress, PaperCopy, new_id
from companion.rules.sheet import editing
from companion.rules.sheet.sheet import Sheet


class Deed(Enum):
    """What a proposal does."""

    EDIT = auto()
    INSERT = auto()
    DELETE = auto()
    MOVE = auto()
    REMOVE_ENTRY = auto()


@dataclass(frozen=True)
class Proposal:
    """A change to the past that is not stored yet, with what it would lose."""

    seen: Progress
    correction: Correction
    # The draft that is removed when the change is applied.
    draft: DraftKey | None = None
    deed: Deed = Deed.EDIT


def edit_key(campaign_id: str, game_id: str) -> DraftKey:
    return DraftKey(campaign_id, f"edit:{game_id}")


def insert_key(campaign_id: str, before_game_id: str) -> DraftKey:
    return DraftKey(campaign_id, f"before:{before_game_id}")


def propose(
    seen: Progress, changed: Campaign, deed: Deed = Deed.EDIT, draft: DraftKey | None = None
) -> Proposal:
    """Works out what changing the campaign would lose, and stores nothing."""
    return Proposal(seen, corrections.weigh(seen, changed), draft, deed)


def propose_edit(seen: Progress, outcome: Outcome, sheet: Sheet) -> Proposal:
    """Proposes to apply an edit's touched fields to the game, or all of any other sheet."""
    old = outcome.game
    sheet = editing.rebased(sheet, Sheet.of(old, seen.edition))
    # Lines that were unknown stay unknown, and what no sheet shows is carried over.
    game = replace(
        sheet.finished(blank_is_zero=False),
        from_paper=old.from_paper,
        hand_marks=old.hand_marks,
        origin=old.origin,
        photo=old.photo,
        wrap_up=sheet.with_blossoms(old.wrap_up),
    )
    changed = corrections.correct_game(outcome, seen.campaign, game)
    return propose(seen, changed, Deed.EDIT, edit_key(changed.id, old.id))


def propose_insert(seen: Progress, before: Outcome, sheet: Sheet) -> Proposal:
    game = replace(sheet.finished(), from_paper=before.game.from_paper)
    changed = corrections.insert_game(seen.campaign, game, before.number)
    return propose(seen, changed, Deed.INSERT, insert_key(changed.id, before.game.id))


def propose_scoreless(seen: Progress, number: int, from_paper: bool) -> Proposal:
    """Proposes to insert, as game `number`, a game whose score is not known."""
    game = Game(new_id(), from_paper=from_paper)
    return propose(seen, corrections.insert_game(seen.campaign, game, number), Deed.INSERT)


def propose_delete(seen: Progress, outcome: Outcome) -> Proposal:
    changed = corrections.delete_game(seen.campaign, outcome.number)
    return propose(seen, changed, Deed.DELETE, edit_key(changed.id, outcome.game.id))


def propose_move(seen: Progress, outcome: Outcome, to: int) -> Proposal:
    return propose(seen, corrections.move_game(seen.campaign, outcome.number, to), Deed.MOVE)


def propose_paper(seen: Progress, paper: PaperCopy | None) -> Proposal:
    deed = Deed.EDIT if paper else Deed.REMOVE_ENTRY
    return propose(seen, replace(seen.campaign, paper=paper), deed)


def propose_kept(seen: Progress, entry: KeptProgress) -> Proposal:
    """Proposes to change an entry of kept progress, or to remove it if it holds nothing."""
    deed = Deed.REMOVE_ENTRY if entry == KeptProgress(entry.after) else Deed.EDIT
    return propose(seen, corrections.put_kept(seen.campaign, entry), deed)


def propose_free_boxes(seen: Progress, free: bool) -> Proposal:
    return propose(seen, placing.with_free_boxes(seen, free))


async def apply(book: Logbook, proposal: Proposal, keep_progress: bool = False) -> Change:
    """Stores a proposal. With `keep_progress`, the group keeps what it would otherwise lose."""
    correction = proposal.correction
    campaign = correction.keeping_progress if keep_progress else correction.recalculated
    step, seen = (proposal.seen.campaign, campaign), proposal.seen
    # Unlocks from paper or kept progress are on the table already, so they are not shown as new.
    gains = [one for one in replay(campaign).gains_since(seen) if one.credit is Credit.GAME]
    settings = partial(evening.setting_for_gains, book, seen, gains)
    if proposal.draft and proposal.deed is not Deed.EDIT:
        # Undo brings back the sheet of an inserted game, and the open edit of a deleted one.
        return await book.commit(step, drafts={proposal.draft: None}, settings=settings)
    return await book.commit(step, settings=settings, options=WriteOptions(discards=proposal.draft))
