"""Made-up campaigns, played through the real rules."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

from companion.logbook.book import Logbook
from companion.logbook.shared_box import swapping
from companion.rules.campaign import blossoms, corrections, placing
from companion.rules.campaign.progress import Progress
from companion.rules.campaign.replay import replay
from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import Input
from companion.rules.editions import edition_of
from companion.rules.records.campaign import Campaign, Game, new_id
from companion.rules.sheet.kit import Kit
from companion.rules.sheet.sheet import Sheet

# Each group's name, players, number of games, seed and edition.
_GROUPS = (
    ("Blossom Club", ("Kenji", "Lea"), 12, 4, "sakura"),
    ("The Old Hands", ("Greta", "Hugo"), None, 3, "base"),
    ("Sunday Family", ("Mia", "Noah", "Omar", "Pia"), 1, 1, "base"),
    ("Tuesday Crew", ("Ana", "Ben", "Chloé"), 7, 2, "base"),
)


async def add_demo_campaigns(book: Logbook) -> None:
    campaigns = [
        played(name, players, games, book.today(), seed, edition_of(edition))
        for name, players, games, seed, edition in _GROUPS
    ]
    at_the_table = swapping.setting_after_arrival(book, campaigns)
    await book.commit(*((None, campaign) for campaign in campaigns), settings=at_the_table)


def played(
    name: str,
    players: tuple[str, ...],
    games: int | None,
    last_day: date,
    seed: int,
    edition: Edition,
) -> Campaign:
    """Plays a weekly campaign of this many games, or with None until everything is unlocked."""
    dice = Random(seed)
    progress = replay(Campaign(new_id(), name, edition_key=edition.key, players=players))
    while len(progress.outcomes) < games if games is not None else not progress.is_finished:
        progress = _with_checkmarks_placed(_with_blossoms_spent(progress))
        skill = min(0.97, 0.62 + 0.025 * len(progress.outcomes))
        present = tuple(player for player in players if dice.random() < 0.85) or players
        game = replace(filled_sheet(progress.kit, skill, dice).finished(), players=present)
        progress = replay(corrections.add_game(progress.campaign, game))
        for outcome, goal in progress.questions:
            progress = replay(
                corrections.mark_by_hand(progress.campaign, outcome.number, goal, True)
            )
    campaign = progress.campaign
    weekly = (
        replace(game, played_on=last_day - timedelta(weeks=len(campaign.games) - number))
        for number, game in enumerate(campaign.games, 1)
    )
    return replace(campaign, games=tuple(weekly))


def _with_blossoms_spent(progress: Progress) -> Progress:
    for collector in blossoms.collectors_to_choose(progress)[:1]:
        progress = replay(replace(progress.campaign, first_collector=collector))
    while (purse := blossoms.open_purse(progress)) and (trail := blossoms.trail(progress)):
        nearest = next(iter(trail.ways_ahead.values()), ())
        wanted = blossoms.offers(progress, purse)[:1] or blossoms.steps_along(purse, nearest)
        if not wanted:
            break
        progress = replay(blossoms.spend(progress, purse, *wanted))
    return progress


def _with_checkmarks_placed(progress: Progress) -> Progress:
    while progress.to_place and progress.ways_ahead:
        nearest = next(iter(progress.ways_ahead.values()))
        progress = replay(placing.check(progress, nearest[: progress.to_place]))
    return progress


def filled_sheet(kit: Kit, skill: float, dice: Random) -> Sheet:
    """Fills in a plausible sheet for a group with this kit. `skill` runs from 0 to 1."""

    def up_to(most: int) -> int:
        return round(most * skill * dice.uniform(0.6, 1))

    sheet, zone = Sheet(Game(new_id()), edition=kit.edition), 18 if kit.flags < 3 else 36
    for key in kit.lines(frozenset()):
        line = kit.edition.pad.lines[key]
        if line.input in (Input.MARKERS, Input.BUILDING):
            chance = skill if line.input is Input.MARKERS else 0.3
            for marker in sheet.markers(key, kit):
                if dice.random() < chance:
                    sheet = sheet.toggle(key, marker)
        elif line.input is Input.HEARTS:
            edges = [min(line.ceiling or 0, up_to(8)) for _ in range(kit.hearts)]
            sheet = sheet.with_parts(key, edges)
        elif line.input is Input.YES_NO:
            sheet = sheet.with_number(key, 0, int(dice.random() < skill))
        elif line.input is Input.ZONES:
            sheet = sheet.with_number(key, 0, up_to(zone) if dice.random() < skill else 0)
        elif line.input is Input.POINTS:
            sheet = sheet.with_number(key, 0, up_to(16))
        else:
            most = line.ceiling // line.each if line.ceiling else 8
            sheet = sheet.with_parts(key, [up_to(most) for _ in range(line.counts)])
    return sheet
