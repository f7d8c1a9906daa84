"""The set-up before a game, and the pieces that each unlock names."""

import re
from datetime import date

import pytest

from companion.logbook.demo import played
from companion.logbook.shared_box import swapping
from companion.rules.campaign.replay import replay
from companion.rules.editions import BASE, SAKURA
from companion.ui.cards.unlocks.pieces import how_played, piece_rows, pieces_in_short
from tests import sakura_examples
from tests.examples import campaign, game


def in_page(screen, call, *arguments):
    return screen.shell.drawing.context().run(call, *arguments)


async def at_the_piles(start, group):
    screen = await start(group, at="table")
    await screen.tap("All in place")
    return screen


@pytest.fixture(scope="module")
def finished():
    return {
        edition: replay(played("Crew", (), None, date(2026, 1, 1), seed=3, edition=edition))
        for edition in (BASE, SAKURA)
    }


@pytest.mark.parametrize(("label", "path"), [("Play along", "play"), ("Score at the end", "score")])
async def test_both_buttons_record_the_table_and_begin_the_game(start, label, path):
    crew = campaign()
    screen = await start(crew, at="table")
    screen.sees("Game 1", "Set aside, 3", "Shuffle the landscape tiles, 45", "Mix the markers, 25")
    assert screen.labels()[-2:] == ["Score at the end", "Play along"]
    await screen.tap("Rules", "Back", label)
    assert screen.shell.navigation.path == f"/group/{crew.id}/{path}"
    assert swapping.last_set_up(screen.app.book, BASE).campaign_id == crew.id


async def test_what_is_new_opens_its_box_and_a_pile_its_cards(start):
    screen = await at_the_piles(start, campaign(113))
    screen.sees("New since last time", "Box 1, Card, 5 objective tiles, 5 markers, red heart")
    await screen.tap("Box 1")
    screen.sees("5 markers, A 4 of each colour", "Heart’s Desire, Goal")
    screen = await start(campaign(400, to=["circus"], name="Further"), at="table")
    await screen.tap("All in place", "Set aside", "Circus")
    screen.sees("Card, special tile", "Lay tiles all around it", "Photograph our card")


async def test_many_new_things_are_summed_up(start):
    screen = await at_the_piles(start, campaign(400, 400, to=["castle"]))
    assert re.search(r"New since last time, .* and \d more", screen.text)
    await screen.tap("New since last time")
    screen.sees("Castle, Card, objective tile, village 7", "Red heart, You now have two")


async def test_a_count_that_is_not_known_says_so(start, finished):
    screen = await at_the_piles(start, finished[BASE].campaign)
    screen.sees("Set aside, at least 19", "19+", "Add what these cards name, Train Station")
    screen = await start(campaign(game(100), add_ons=frozenset({"duel"}), name="Duel"), at="table")
    await screen.tap("All in place")
    screen.sees("Mix the markers, at least 30", "Add the pieces of your add-ons")


async def test_sakura_has_its_temple_board_and_says_which_cards_are_ready(start):
    screen = await at_the_piles(start, sakura_examples.from_paper("box_3"))
    assert not re.search("temple board|Single-use", screen.text)
    later = sakura_examples.from_paper(
        "temples", "drinks", "onigiri", used=["drinks"], name="Monks"
    )
    screen = await at_the_piles(start, later)
    assert re.search(r"(?s)Remove 3.*Fill the temple board, Those 3 face down", screen.text)
    screen.sees("Ready: Onigiri · Used: Drinks", "wooden temple")


@pytest.mark.parametrize(
    ("edition", "expected"),
    [
        (
            BASE,
            {
                "deer": "Card, objective tile, forest 7",
                "circus": "Card, special tile",
                "harbor": "Card, any pieces named on the card",
                "red_hearts": "Card, red heart",
                "box 2": "5 landscape tiles, goal card",
                "box 5": "Its six goal cards",
            },
        ),
        (
            SAKURA,
            {
                "box 1": "Card, 6 objective tiles, 6 markers, goal card",
                "hot_springs": "Card, 2 special tiles, the goal Bathing monkeys",
                "temples": "Card, temple board, 3 temple tiles, wooden temple",
                "bridges": "Card, 2 wooden bridges",
                "extra_gate": "Wooden gate",
                "village_rice": "Card, objective tile, double 7",
                "pilgrim": "Card",
            },
        ),
    ],
    ids=["base", "sakura"],
)
async def test_each_unlock_names_its_pieces_and_how_it_is_played(
    start, finished, edition, expected
):
    screen, progress = await start(), finished[edition]
    short = {one.name: in_page(screen, pieces_in_short, one, progress) for one in progress.unlocks}
    assert {name: short[name] for name in expected} == expected
    for key in edition.achievements:
        assert re.fullmatch(r"[^.]+\.", in_page(screen, how_played, key, progress)), key
        assert in_page(screen, piece_rows, progress.unlock_of(key), progress)[0].label


async def test_the_rows_say_where_each_piece_goes(start, finished):
    screen = await start()

    def rows(edition, name):
        unlock = next(one for one in finished[edition].unlocks if one.name == name)
        return [row.label for row in in_page(screen, piece_rows, unlock, finished[edition])]

    assert rows(BASE, "castle") == [
        "1 card, Castle",
        "1 objective tile, Into the objective pile",
        "village 7, In with the other markers",
    ]
    assert rows(BASE, "box 2") == [
        "5 landscape tiles, 3 flags, a rail end and a river end, Into the landscape pile",
        "On the Road to Success, Goal: A total of 200",
    ]
    hearts = [one.name for one in finished[BASE].unlocks if one.name in BASE.track.hearts]
    assert [rows(BASE, name) for name in hearts] == [
        [f"1 red heart, You now have {count}"] for count in ("two", "three", "four")
    ]
    assert rows(SAKURA, "extra_gate") == ["1 wooden gate, You now have three"]
    assert rows(SAKURA, "hot_springs")[-1] == "Bathing monkeys, Goal: 2 closed springs"
    assert in_page(screen, how_played, "clouds", finished[BASE]).startswith("Read the card")
