"""Works out where a campaign stands from what its players entered."""

from dataclasses import replace

from companion.rules.campaign.progress import Credit, Outcome, Progress, Reason, Unlock, is_untold
from companion.rules.campaign.purse import Purse, collected_in
from companion.rules.edition.edition import Blossoms
from companion.rules.edition.ranks import rank_for
from companion.rules.edition.rewards import Prize, Reward
from companion.rules.edition.track import with_open_gates
from companion.rules.records.campaign import Campaign, Game, KeptProgress, PaperCopy
from companion.rules.records.wrap_up import Use
from companion.rules.sheet.goal_verdicts import Verdict, judge
from companion.rules.sheet.kit import Kit


def replay(campaign: Campaign) -> Progress:
    state, outcomes = ReplayState(campaign, _blossom_spaces(campaign)), []
    kept, paper_games = {entry.after: entry for entry in campaign.kept}, campaign.paper_games
    for number in range(len(campaign.games) + 1):
        if number:
            outcomes.append(state.play(campaign.games[number - 1]))
        if campaign.paper and number == paper_games:
            state.take_over(campaign.paper)
        if number in kept:
            state.take_over(kept[number])
    progress = Progress(
        campaign,
        tuple(outcomes),
        state.earned,
        state.route[: state.checked],
        state.kit,
        tuple(state.unlocks),
        state.trail,
        state.used,
    )
    # Circles behind a gate that has shut again must not hold up those chosen after them.
    if state.is_held_up() and (route := progress.track.connected(state.route)) != state.route:
        circles = tuple(circle for circle in campaign.circles if circle in route)
        return replace(replay(replace(campaign, circles=circles)), campaign=campaign)
    return progress


def _blossom_spaces(campaign: Campaign) -> tuple[str, ...]:
    """Returns the checked blossom spaces that connect to the start, over the whole history."""
    if not (blossoms := campaign.edition.blossoms):
        return ()
    entries = (one for one in (campaign.paper, *campaign.kept) if one)
    listed = {space for entry in entries for space in entry.blossom_spaces}
    bought = (
        one.key
        for game in campaign.games
        if game.earns and game.total is not None
        for one in game.wrap_up.spent
        if one.use is Use.SPACE
    )
    in_order = (space for space in blossoms.track.spaces if space in listed)
    return blossoms.track.connected(dict.fromkeys((*in_order, *bought)))


class ReplayState:
    """A campaign between two entries of its history."""

    def __init__(self, campaign: Campaign, trail: tuple[str, ...]) -> None:
        """Starts before the first game. Only the blossom spaces in `trail` can be bought."""
        self.edition = campaign.edition
        self.first_collector = campaign.first_collector
        self.last_kept = max((entry.after for entry in campaign.kept), default=0)
        self.route, self.trail = self.edition.track.forced + campaign.circles, trail
        self.number = self.earned = self.kept_circles = self.checked = 0
        self.best: int | None = None
        self.lacks_scores = False
        self.kit = Kit(self.edition)
        self.credit = Credit.GAME
        self.unlocks: list[Unlock] = []
        self.spaces: tuple[str, ...] = ()
        self.used = frozenset[str]()
        self.waiting_pieces: list[str] = []

    def play(self, game: Game) -> Outcome:
        self.number, self.credit = self.number + 1, Credit.GAME
        kit, first_unlock, total = self.kit, len(self.unlocks), game.total
        earned, ahead = self.earned, max(0, self.checked - self.earned)
        checkmarks, new_best, purse = 0, False, None
        verdicts: dict[str, Verdict] = {}
        if total is not None and game.counts:
            new_best = self.best is not None and total > self.best and not self.lacks_scores
            self.best = max(total, self.best or 0)
        self.lacks_scores |= is_untold(game)
        if total is not None and game.earns:
            checkmarks = rank_for(total, self.edition).checkmarks
            # Only goals held before the game: what a game brings counts from the next one.
            verdicts = {
                goal: judge(self.edition.goals[goal], game, earned, self.edition)
                for goal in kit.open_goals
            }
            if self.edition.blossoms:
                purse = self.spend(game, self.edition.blossoms)
                checkmarks += purse.checkmarks
        self.earn(checkmarks)
        marked_by_hand = {hand_mark.achievement for hand_mark in game.hand_marks}
        for goal, verdict in verdicts.items():
            if verdict is Verdict.MET and goal not in marked_by_hand:
                self.unlock(goal, Reason.GOAL)
        for hand_mark in game.hand_marks:
            if hand_mark.unlocked:
                self.unlock(hand_mark.achievement, Reason.BY_HAND)
        asked = tuple(goal for goal, verdict in verdicts.items() if verdict is Verdict.ASK)
        unlocks, repaid = tuple(self.unlocks[first_unlock:]), min(ahead, checkmarks)
        return Outcome(
            self.number, game, kit, checkmarks, unlocks, asked, new_best, earned, repaid, purse
        )

    def spend(self, game: Game, rules: Blossoms) -> Purse:
        collected, is_locked = collected_in(game, rules), self.kit.is_locked(rules.line)
        if is_locked:
            # Kept progress is stored after the games that were played with it.
            had_them = game.wrap_up.spent or self.number <= self.last_kept
            collected = (collected or 0) if had_them else 0
        purse = Purse(rules, game, self.kit, self.used, self.spaces, collected)
        for spending in game.wrap_up.spent:
            if spending.use is not Use.SPACE or spending.key in self.trail:
                purse = purse.after(spending)
        self.used = purse.used_after
        for goal in purse.paid_for(Use.GOAL):
            self.unlock(goal, Reason.BLOSSOMS)
        self.check_blossoms(purse.paid_for(Use.SPACE))
        return replace(purse, unfounded=purse.paid) if is_locked else purse

    def check_blossoms(self, spaces: tuple[str, ...]) -> None:
        self.spaces += spaces
        for space in spaces:
            if reward := self.edition.map.prizes.get(space):
                self.win(space, reward, Reason.BLOSSOMS)

    def take_over(self, entry: PaperCopy | KeptProgress) -> None:
        self.credit = Credit.PAPER
        if isinstance(entry, KeptProgress):
            self.credit = Credit.KEPT
            self.kept_circles = max(self.kept_circles, entry.circles)
            self.used -= entry.ready_cards
        new = entry.blossom_spaces.difference(self.spaces)
        self.check_blossoms(tuple(space for space in self.trail if space in new))
        self.earn(entry.checkmarks)
        for achievement in self.edition.achievements:
            if achievement in entry.achievements:
                self.unlock(achievement, Reason.LISTED)
        # A card that the paper does not give was never used, and arrives ready.
        is_paper = self.credit is Credit.PAPER
        self.used |= entry.used_cards & self.kit.achievements if is_paper else entry.used_cards

    def earn(self, checkmarks: int) -> None:
        """Adds checkmarks, and checks the next circles of the route as far as they pay."""
        self.earned += checkmarks
        track = self.edition.track
        for space in self.route[self.checked : max(self.earned, self.kept_circles)]:
            if self.is_held_up():
                break
            self.checked += 1
            for place in (space, *track.hexagons_touching(space)):
                if place in track.prizes:
                    self.win(place, track.prizes[place], Reason.TRACK)

    def is_held_up(self) -> bool:
        """Whether the next circle waits for a gate, which no older checkmark opens."""
        track = self.edition.track
        space = "".join(self.route[self.checked : self.checked + 1])
        if not space or track.path_of[space].origin not in track.gates:
            return False
        opened = with_open_gates(track, self.spaces)
        return not opened.can_check(self.route[: self.checked], space)

    def win(self, place: str, reward: Reward, reason: Reason) -> None:
        self.open(reward.box, place, reason)
        if reward.prize is Prize.ACHIEVEMENT:
            self.unlock(place, reason)
        elif reward.prize is Prize.PIECE:
            self.waiting_pieces.append(place)
            self.take_pieces()
        elif reward.prize is Prize.HEART:
            self.kit = replace(self.kit, extra_hearts=self.kit.extra_hearts + 1)
            self.note(Prize.HEART, place, reward.box, Reason.TRACK)

    def take_pieces(self) -> None:
        for place in self.waiting_pieces:
            reward = self.edition.pieces[place]
            if reward.card in self.kit.achievements and place not in self.kit.pieces:
                self.kit = replace(self.kit, pieces=self.kit.pieces | {place})
                self.note(Prize.PIECE, place, reward.box, Reason.TRACK)

    def open(self, box: int, by: str, reason: Reason) -> None:
        if box not in self.kit.boxes:
            self.kit = replace(self.kit, boxes=self.kit.boxes | {box})
            self.note(Prize.BOX, by, box, reason)
            for given in self.edition.boxes[box].gives:
                self.unlock(given, reason if by == given else Reason.IN_BOX)
            if self.first_collector and self.edition.achievements[self.first_collector] == box:
                self.unlock(self.first_collector, Reason.CHOICE)

    def unlock(self, achievement: str, reason: Reason) -> None:
        box = self.edition.achievements[achievement]
        self.open(box, achievement, reason)
        if achievement not in self.kit.achievements:
            self.kit = replace(self.kit, achievements=self.kit.achievements | {achievement})
            self.note(Prize.ACHIEVEMENT, achievement, box, reason)
            self.take_pieces()
            goal = self.edition.goals.get(achievement)
            if goal and goal.opens:
                self.open(goal.opens, achievement, Reason.GOAL)

    def note(self, prize: Prize, key: str, box: int, reason: Reason) -> None:
        self.unlocks.append(Unlock(prize, key, box, self.number, reason, self.credit))
