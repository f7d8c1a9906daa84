"""Merging two copies of a campaign. docs/data.md has the rules."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto

from companion.rules.campaign.kept_progress import with_progress_kept
from companion.rules.campaign.placing import with_checked
from companion.rules.campaign.replay import replay
from companion.rules.merge import edits
from companion.rules.merge.conflicts import (
    Answer,
    Answers,
    Conflict,
    TakenBack,
    TwoPapers,
    TwoRoutes,
)
from companion.rules.merge.merged_games import MergedGames
from companion.rules.merge.merged_group import MergedGroup
from companion.rules.merge.shared_ids import told_apart
from companion.rules.merge.two_copies import TwoCopies, chosen
from companion.rules.records.campaign import Campaign, Game
from companion.rules.records.players import Renaming


class Relation(Enum):
    """How the other copy stands to the one here."""

    SAME = auto()
    OLDER = auto()
    FURTHER = auto()
    APART = auto()


@dataclass(frozen=True)
class Merge:
    """The result of a merge. `campaign` is only a preview while a conflict is unanswered."""

    here: Campaign
    campaign: Campaign
    relation: Relation
    conflicts: tuple[Conflict, ...]
    unanswered: tuple[Conflict, ...]
    # Maps the id of each game that lives on under another one to that id.
    new_ids: Mapping[str, str]
    # The renamings that this copy had not heard of.
    renamings: tuple[Renaming, ...]
    # Whether the game that waits on the sheet here is among those that arrive.
    clears_sheet: bool

    @property
    def _before_and_after(self) -> list[tuple[Game, Game | None]]:
        """Pairs each game here with its merged form. If two become one, the second has None."""
        now = {game.id: game for game in self.campaign.games}
        return [(g, now.pop(self.new_ids.get(g.id, g.id), None)) for g in self.here.games]

    def number_of(self, game_id: str) -> int | None:
        """Returns the number that a game of either copy has after the merge."""
        return self.campaign.number_of(self.new_ids.get(game_id, game_id))

    @property
    def new(self) -> list[Game]:
        known = {after.id for _, after in self._before_and_after if after}
        return [game for game in self.campaign.games if game.id not in known]

    @property
    def deleted(self) -> list[Game]:
        return [before for before, after in self._before_and_after if not after]

    @property
    def corrected(self) -> list[tuple[Game, Game]]:
        """Pairs each corrected game with its new form. A renamed player is no correction."""

        def renamed(game: Game) -> Game:
            for renaming in self.renamings:
                game = renaming.of_game(game)
            return game

        return [
            (before, after)
            for before, after in self._before_and_after
            if after and replace(after, id=before.id) not in (before, renamed(before))
        ]

    @property
    def is_reordered(self) -> bool:
        stay = [after.id for _, after in self._before_and_after if after]
        known = set(stay)
        return stay != [game.id for game in self.campaign.games if game.id in known]


def merge(
    here: Campaign, there: Campaign, answers: Answers | None = None, waiting: Game | None = None
) -> Merge:
    """Merges two copies. `waiting` is the game on the unsaved sheet here, if it has points."""
    apart = told_apart(TwoCopies(here, there, answers or {}))
    two = apart.two
    group = MergedGroup(two)
    games = MergedGames(two, group.here, group.there, apart)
    paper = _choose_paper(two, group, games)
    games.pair_rows()
    games.pair_evenings()
    clears_sheet = bool(waiting and games.pair_waiting(waiting))
    same = games.new_ids
    merged, held = _settle_route(two, group, group.with_games(games.in_order(), same, paper))
    if merged not in (here, there):
        merged = with_checked(merged, replay(merged).checked)
    merged = _ask_about_losses(two, held, merged)
    conflicts = tuple(two.conflicts)
    if conflicts or merged not in (here, there):
        is_further = merged == there and all(isinstance(one, TakenBack) for one in conflicts)
        relation = Relation.FURTHER if is_further else Relation.APART
    elif merged == here:
        relation = Relation.SAME if here == there else Relation.OLDER
    else:
        relation = Relation.FURTHER
    unanswered = tuple(one for one in conflicts if one not in two.answers)
    merged = edits.superseding(merged, here, there)
    merged = replace(merged, edits=merged.edits | apart.edits | games.joinings)
    new_ids = {**same, **{old: same.get(new, new) for old, new in apart.moved_here.items()}}
    renamings = tuple(group.renamings)
    return Merge(here, merged, relation, conflicts, unanswered, new_ids, renamings, clears_sheet)


def _choose_paper(two: TwoCopies, group: MergedGroup, games: MergedGames) -> Answer:
    """Pairs the games of a sheet that both phones have copied, and says whose copy holds."""
    here, there, side = two.here, two.there, group.later("paper")
    mine, theirs = map(len, games.own(from_paper=True))
    # Copies from version 1.0 record no edits, so the only copy with a paper sheet wins.
    if not (side or two.editors("paper") or (here.paper and there.paper)):
        side = Answer.HERE if here.paper else Answer.THERE
    if side and not (mine and theirs and mine != theirs):
        games.pair_paper(None)
        return side
    counts = (sum(game.from_paper for game in copy.games) for copy in (here, there))
    side = two.ask(TwoPapers(here.paper, there.paper, *counts))
    games.pair_paper(side if mine and theirs else None)
    return side


def _settle_route(
    two: TwoCopies, group: MergedGroup, merged: Campaign
) -> tuple[Campaign, Campaign]:
    """Settles the route. Also returns this phone's copy, less a route that players turned down."""
    here, there = group.here, group.there
    if merged.circles in (here.circles, there.circles):
        return merged, here
    progress = replay(merged)
    paid_for = max((progress.earned, *(entry.circles for entry in merged.kept)))
    if len(progress.track.forced + merged.circles) <= paid_for:
        return merged, here
    routes = TwoRoutes(
        tuple(circle for circle in here.circles if circle not in there.circles),
        tuple(circle for circle in there.circles if circle not in here.circles),
    )
    taken = chosen(side := two.ask(routes), here, there)
    merged = replace(merged, circles=taken.circles, destination=taken.destination)
    if side is Answer.HERE:
        return merged, here
    shared = (circle for circle in replay(here).checked if circle not in routes.here)
    return merged, with_checked(here, progress.track.connected(shared))


def _ask_about_losses(two: TwoCopies, here: Campaign, merged: Campaign) -> Campaign:
    """Asks about unlocks that the merge would take back, and keeps them if the players say so."""
    if here.first_collector and merged.first_collector:
        # The choice between two first collectors is already settled.
        here = replace(here, first_collector=merged.first_collector)
    held = replay(here)
    if here.free_boxes != two.here.free_boxes:
        # With the other setting for free boxes, its checkmarks may pay for less than it holds.
        held = replay(with_progress_kept(replay(two.here), here))
    lost = held.gains_since(replay(merged))
    if not lost or two.ask(TakenBack(lost), Answer.THERE) is Answer.THERE:
        return merged
    # The merged route stays first. Another order could cost the other phone a goal.
    kept = replace(
        with_checked(merged, dict.fromkeys((*replay(merged).checked, *held.checked))),
        first_collector=merged.first_collector or here.first_collector,
    )
    kept = with_progress_kept(held, kept)
    return with_checked(kept, replay(kept).checked)
