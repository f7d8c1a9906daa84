"""The plays XML of BoardGameGeek."""

import re
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ExpatError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from companion.exchange.markup import check_markup
from companion.exchange.play_logs.play_log import Log, Logged, apart
from companion.exchange.sheets.cells import terms
from companion.exchange.source import quoted, unknown_kind
from companion.messages import Message, Refusal

_MAX_ELEMENTS = 400_000
_BETWEEN_PAGES = re.compile(r"(?<=</plays>)[\s\ufeff]*+(?=<\?xml|<plays\b)")


def open_bgg(text: str) -> Log:
    """The site gives 100 plays a page, and people paste several pages into one file."""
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
    # A browser that shows the file lets people copy it with space before the declaration.
    xml = text.lstrip()
    try:
        check_markup(xml, _MAX_ELEMENTS)
        root = fromstring(xml)
    except ExpatError as error:
        if "<plays" not in xml:
            raise unknown_kind() from error
        raise Refusal(
            Message("The file is damaged or cut short at line {line}.", line=error.lineno)
        ) from error
    except (ParseError, DefusedXmlException) as error:
        raise unknown_kind() from error
    if root.tag.rpartition("}")[2] != "plays":
        raise unknown_kind()
    return root


def _logged(play: Element) -> Logged:
    item = next((item.attrib for item in play.findall("{*}item")), {})
    players = play.findall("{*}players/{*}player")
    play_id = quoted(play.get("id", ""))
    return Logged(
        source_id=f"bgg:{play_id}" if play_id else None,
        game_id=item.get("objectid", "").strip(),
        title=item.get("name", ""),
        date=play.get("date", "").strip(),
        players=apart(p.get("name", "").strip() or p.get("username", "") for p in players),
        scores=tuple(player.get("score", "") for player in players),
        comment=play.findtext("{*}comments", ""),
        counts=play.get("incomplete", "").strip() not in ("1", "true"),
        minutes=play.get("length", ""),
        quantity=sum(terms(play.get("quantity", "1")) or ()),
    )
