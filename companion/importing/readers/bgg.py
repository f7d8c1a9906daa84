"""The plays XML of BoardGameGeek."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from companion.importing.cells import terms
from companion.importing.readers.contents import Log, Logged, cut_short, number_namesakes
from companion.importing.refusals import quoted, too_complex, unknown_kind
from companion.messages import Message

_MAX_TAGS = 500_000
_BETWEEN_PAGES = re.compile(r"(?<=</plays>)[\s\ufeff]*+(?=<\?xml|<plays\b)")


def open_bgg(text: str) -> Log:
    """Reads the plays, the oldest first. People paste several of the site's pages into one file."""
    if text.count("<") > _MAX_TAGS:
        raise too_complex()
    plays: list[Logged] = []
    total = 0
    for page in map(_page, _BETWEEN_PAGES.split(text)):
        plays += map(_logged, page.findall("{*}play"))
        total = max(total, sum(terms(page.get("total", "")) or ()))
    # The site lists the newest first.
    plays.reverse()
    held = len({play.source_id or position for position, play in enumerate(plays)})
    if held >= total:
        return Log(plays)
    lacking = Message(
        "The file holds only {held} of {total} plays, and lacks {missing}. They are on other "
        "pages, which you can import as well.",
        held=held,
        total=total,
        missing=total - held,
    )
    return Log(plays, (lacking,))


def _page(text: str) -> Element:
    try:
        # A browser that shows the file lets people copy it with space before the declaration.
        root = fromstring(text.lstrip())
    except ParseError as error:
        raise (cut_short(error.position[0]) if "<plays" in text else unknown_kind()) from error
    except DefusedXmlException as error:
        raise too_complex() from error
    if root.tag.rpartition("}")[2] != "plays":
        raise unknown_kind()
    return root


def _logged(play: Element) -> Logged:
    item = next((item.attrib for item in play.findall("{*}item")), {})
    seats = play.findall("{*}players/{*}player")
    play_id = quoted(play.get("id", ""))
    return Logged(
        source_id=f"bgg:{play_id}" if play_id else None,
        game_id=item.get("objectid", "").strip(),
        title=item.get("name", ""),
        date=play.get("date", "").strip(),
        players=number_namesakes(p.get("name", "").strip() or p.get("username", "") for p in seats),
        scores=tuple(seat.get("score", "") for seat in seats),
        comment=play.findtext("{*}comments", ""),
        counts=play.get("incomplete", "").strip() not in ("1", "true"),
        minutes=play.get("length", ""),
        quantity=sum(terms(play.get("quantity", "1")) or ()),
    )
