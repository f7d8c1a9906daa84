"""The one function from what players entered to where their campaign stands."""

from dataclasses import replace

from companion.rules.campaign import Campaign, Game
from companion.rules.goals import Verdict, judge
from companion.rules.graph import with_open_gates
from companion.rules.kit import Kit
from companion.rules.progress import Outcome, Prize, Progress, Reason, Unlock
from companion.rules.purse import Purse, purse_of
from companion.rules.ranks import rank_for
from companion.rules.vocabulary import Reward
from companion.rules.wrap_up import Use


def replay(campaign: Campaign) -> Progress:
    table = _Table(campaign)
    table.pass_checkpoint()
    outcomes = tuple(table.play(game) for game in campaign.games)
    checked = table.route[: table.paid]
    progress = Progress(
        campaign,
        outcomes,
        table.earned,
        checked,
        table.kit,
        tuple(table.unlocks),
        table.spaces,
        table.used,
    )
    # Circles behind a gate that has shut again must not hold up those chosen after them.
    if table.is_held_up() and (route := progress.track.connected(table.route)) != table.route:
        circles = tuple(circle for circle in campaign.circles if circle in route)
        return replace(replay(replace(campaign, circles=circles)), campaign=campaign)
    return progress


class _Table:
    """The state between two games of one replay."""

    def __init__(self, campaign: Campaign) -> None:
        self.checkpoints = {checkpoint.after: checkpoint for checkpoint in campaign.checkpoints}
        self.edition = campaign.rules
        self.first_collector = campaign.first_collector
        self.route = self.edition.track.forced + campaign.circles
        self.number = self.earned = self.paid = 0
        self.best: int | None = None
        self.kit = Kit(edition=self.edition)
        self.unlocks: list[Unlock] = []
        self.spaces: tuple[str, ...] = ()
        self.used = frozenset[str]()
        self.waiting_pieces: list[str] = []

    def play(self, game: Game) -> Outcome:
        self.number += 1
        kit, first_unlock, total = self.kit, len(self.unlocks), game.total
        checkmarks, new_best = 0, False
        verdicts: dict[str, Verdict] = {}
        if total is not None and game.counts:
            new_best = self.best is not None and total > self.best
            self.best = max(total, self.best or 0)
            if game.earns:
                checkmarks = rank_for(total, self.edition).checkmarks
                # Only goals held before the game: what a game brings counts from the next one.
                verdicts = {
                    goal: judge(self.edition.goals[goal], game, self.earned, self.edition)
                    for goal in kit.open_goals
                }
        ruled = {ruling.achievement for ruling in game.rulings}
        if purse := self.spend(game):
            checkmarks += purse.checkmarks
        self.earn(self.earned + checkmarks)
        for goal, verdict in verdicts.items():
            if verdict is Verdict.MET and goal not in ruled:
                self.unlock(goal, Reason.GOAL)
        for ruling in game.rulings:
            if ruling.unlocked:
                self.unlock(ruling.achievement, Reason.RULING)
        self.pass_checkpoint()
        asked = tuple(goal for goal, verdict in verdicts.items() if verdict is Verdict.ASK)
        unlocks = tuple(self.unlocks[first_unlock:])
        return Outcome(self.number, game, kit, checkmarks, unlocks, asked, new_best, purse)

    def spend(self, game: Game) -> Purse | None:
        rules = self.edition.blossoms
        if not (rules and game.earns and game.total is not None):
            return None
        purse = purse_of(rules, game, self.kit, self.used, self.spaces)
        self.used = purse.used_after
        for goal in purse.paid_for(Use.GOAL):
            self.unlock(goal, Reason.BLOSSOMS)
        self.check_blossoms(purse.spaces)
        return purse

    def check_blossoms(self, spaces: tuple[str, ...]) -> None:
        new, self.spaces = spaces[len(self.spaces) :], spaces
        for space in new:
            if reward := self.edition.map.prizes.get(space):
                self.win(space, reward, Reason.BLOSSOMS)

    def pass_checkpoint(self) -> None:
        if checkpoint := self.checkpoints.get(self.number):
            if blossoms := self.edition.blossoms:
                kept = sorted(checkpoint.blossom_spaces.difference(self.spaces))
                self.check_blossoms(blossoms.track.connected((*self.spaces, *kept)))
                self.used |= checkpoint.used_cards
            self.earn(max(self.earned, checkpoint.checkmarks))
            for achievement in self.edition.achievements:
                if achievement in checkpoint.achievements:
                    self.unlock(achievement, Reason.CHECKPOINT)

    def earn(self, earned: int) -> None:
        """The oldest unspent checkmarks pay for the next circles of the route."""
        self.earned = earned
        track = self.edition.track
        for space in self.route[self.paid : earned]:
            if self.is_held_up():
                break
            self.paid += 1
            for place in (space, *track.hexagons_touching(space)):
                if place in track.prizes:
                    self.win(place, track.prizes[place], Reason.TRACK)

    def is_held_up(self) -> bool:
        """Whether the next circle waits for a gate, which no older checkmark opens."""
        track = self.edition.track
        space = "".join(self.route[self.paid : self.paid + 1])
        if not space or track.path_of[space].origin not in track.gates:
            return False
        return not with_open_gates(track, self.spaces).can_check(self.route[: self.paid], space)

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
        self.unlocks.append(Unlock(prize, key, box, self.number, reason))
