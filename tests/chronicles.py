"""Writing a chronicle for a test, and reading it back."""

from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

from companion.ui import text
from companion.ui.chronicle.writing import ChronicleWriter


async def written(book, *volumes, language="en"):
    with text.in_language(language):
        pieces = ChronicleWriter(book, volumes, b"a font").pieces()
        return parsed(b"".join([piece async for piece in pieces]))


def parsed(data):
    """Returns the root element. Every element must be closed in its turn."""
    tree, parser = TreeBuilder(), HTMLParser()

    def start(name, attributes):
        tree.start(name, dict(attributes))
        if name in ("img", "meta"):
            tree.end(name)

    def end(name):
        assert tree.end(name).tag == name

    parser.handle_starttag, parser.handle_endtag, parser.handle_data = start, end, tree.data
    parser.feed(data.decode())
    return tree.close()


def having(element, name):
    """Lists the elements within it that have this class."""
    return [one for one in element.iter() if name in one.get("class", "").split()]


def words(element):
    return " ".join(filter(None, map(str.strip, element.itertext())))


def texts(element, name):
    return [words(one) for one in having(element, name)]


def figures(element):
    return {row[0].text: row[1].text for row in element.iterfind(".//dl/div")}
