"""What a chronicle tells, against a count by hand."""

from base64 import b64decode
from dataclasses import replace
from datetime import date

import pytest

from companion.languages import LANGUAGES
from companion.logbook import demo
from companion.rules.campaign.replay import replay
from companion.rules.editions import EDITIONS
from companion.rules.stats.volumes import Volume, volumes_of
from companion.storage import photos
from companion.ui import text
from companion.ui.editions import words_of
from tests import sakura_examples as sakura
from tests.chronicles import figures, having, texts, words, written
from tests.examples import campaign, game, played, reference_game
from tests.fixtures.pictures import photo


def two_years():
    first = replace(reference_game(), played_on=date(2025, 12, 30), players=("Mia",), minutes=75)
    return played(
        first,
        game(100, longest_rail=5, played_on=date(2026, 1, 2), players=("Noah", "Mia")),
        game(300, played_on=date(2026, 2, 3), counts=False),
        game(140),
        game(105, played_on=date(2026, 3, 4), players=("Guest",)),
        players=("Noah", "Mia"),
    )


def records(page):
    return [words(one) for one in having(page, "records")[0].iter("li")]


async def test_the_cover_the_chart_and_the_records_count_the_games_that_count(book):
    page = await written(book, Volume(two_years()))
    assert texts(page, "cover") == [
        "Our chronicle Crew Dorfromantik Noah, Mia 30 Dec 2025 – 4 Mar 2026 "
        "Games 5 Average 115 Best 140"
    ]
    chart = having(page, "chart")[0].find("svg")
    assert chart.get("aria-label") == (
        "Chart of scores: first 113, latest 105, best 140, "
        "Box 1 opened in game 1, Box 2 opened in game 4"
    )
    assert len(chart.findall(".//circle")) == 4
    assert records(page) == [
        "140 Best game Game 4",
        "8 Longest rail Game 1 30 Dec 2025",
        "11 Longest river Game 1 30 Dec 2025",
        "9 Biggest flag zone Game 1 30 Dec 2025",
    ]
    assert texts(page, "badges") == ["Red Hearts Game 1 30 Dec 2025"]


async def test_a_game_has_its_facts_and_each_entered_line(book):
    first, _second, uncounted, undated, _last = (await written(book, Volume(two_years()))).iter(
        "article"
    )
    assert words(first).startswith(
        "Game 1 30 Dec 2025 Fisherwoman 113 Mia 3 checkmarks · 1 h 15 min"
    )
    assert [*figures(first).values()] == ["15", "16", "16", "11", "20", "9", "0", "7", "8", "11"]
    assert texts(first, "unlocks") == ["Box 1"]
    assert texts(uncounted, "aside") == ["0 checkmarks · does not count · total only"]
    assert (words(undated.find("header/h3")), figures(undated)) == ("Game 4", {})


async def test_a_year_has_its_own_figures_and_todays_sheet(book):
    whole, year = [await written(book, Volume(two_years(), one)) for one in (None, 2026)]
    assert texts(year, "cover") == [
        "Our chronicle · 2026 Crew Dorfromantik Guest, Mia, Noah 2 Jan 2026 – 4 Mar 2026 "
        "Games 3 Average 103 Best 105 1 game without a date is left out."
    ]
    assert [one.text for one in year.iterfind(".//article/header/h3")] == [
        f"Game {n} " for n in "235"
    ]
    assert records(year) == ["105 Best game Game 5 4 Mar 2026", "5 Longest rail Game 2 2 Jan 2026"]
    assert texts(year, "standing") == texts(whole, "standing")
    assert "As it stands on 3 Nov 2026." in texts(year, "standing")[0]


async def test_what_paper_does_not_tell_is_unknown(book):
    page = await written(book, Volume(replay(sakura.from_paper("temples"))))
    assert figures(having(page, "cover")[0]) == {"Games": "9"}
    assert having(page, "days") == having(page, "chart") == having(page, "records") == []
    assert {one.text for one in having(page, "badges")[0].iter("small")} == {"Copied from paper"}
    assert words(next(page.iter("article"))) == "Game 1 No score from paper"


async def test_no_figure_crosses_groups(book):
    both = [two_years(), sakura.played(sakura.first_game(), name="Club"), played(name="Idle")]
    together = having(await written(book, *volumes_of(both, None)), "volume")
    alone = [having(await written(book, Volume(one)), "volume")[0] for one in both[:2]]
    assert [(words(v), v.get("style")) for v in together] == [
        (words(v), v.get("style")) for v in alone
    ]
    assert "--primary:#8a2c57" in together[1].get("style")


@pytest.mark.parametrize("edition", EDITIONS.values())
async def test_what_is_locked_shows_only_as_a_name_on_the_map(book, edition):
    crew = demo.played("Crew", (), 1, date(2026, 1, 1), 1, edition)
    locked = next(
        key for key in edition.pad.lines if replay(crew).kit.is_locked(key) and key in edition.goals
    )
    zeros = game(edition=edition, counts=False, village=5, **{locked: 0})
    progress = replay(replace(crew, games=(*crew.games, zeros)))
    said = words((await written(book, Volume(progress))).find("body"))
    with text.in_language("en"):
        named = {key for key in edition.achievements if words_of(edition).achievement(key) in said}
    assert named == progress.kit.achievements | set(edition.cards)


async def test_players_text_stays_text_and_nothing_is_fetched(book):
    odd = '</title><script>alert("x")</script> &amp;'
    note = f"{odd}\n\n  two  spaces\t<img src=//example.org onerror=x>"
    page = await written(book, Volume(played(game(100, note=note, players=(odd,)), name=odd)))
    assert page.findtext("head/title") == f"Our chronicle · {odd}"
    assert page.findtext(".//h1") == odd and having(page, "note")[0].text == note
    assert texts(page, "players") == [odd, odd]
    assert not {"script", "a", "link", "iframe", "img"} & {one.tag for one in page.iter()}
    attributes = [pair for one in page.iter() for pair in one.items()]
    assert {value[:5] for key, value in attributes if key in ("src", "href")} == {"data:"}
    assert [key for key, _value in attributes if key.startswith("on")] == []
    style = page.findtext("head/style")
    assert style.count("url(") == style.count("url(data:font/ttf") == 1 and "Open Font" in style
    assert page.find("head/meta[@http-equiv]").get("content").startswith("default-src 'none';")


async def test_a_lost_or_damaged_photo_is_left_out_with_a_word(book):
    kept, lost, damaged = pictures = [photo(seed) for seed in range(3)]
    crew = campaign(*(game(100, photo=one.name) for one in pictures))
    await book.commit((None, crew), new_photos=pictures)
    photos.path_of(book.host.database_path, lost.name).unlink()
    photos.path_of(book.host.database_path, damaged.name).write_bytes(damaged.picture[:-9])
    page = await written(book, Volume(replay(crew)))
    assert [b64decode(one.get("src").split(",")[1]) for one in page.iter("img")] == [kept.picture]
    assert ["lost or damaged" in words(one) for one in page.iter("article")] == [False, True, True]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_it_is_in_the_language_asked_for(book, language):
    page = await written(book, Volume(two_years()), language=language)
    assert page.get("lang") == language
    assert ("Games so far" in figures(page)) == (language == "en")
