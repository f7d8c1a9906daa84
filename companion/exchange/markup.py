"""A check that XML is of a harmless size, made before anything builds a tree from it."""

from xml.parsers import expat

from companion.exchange.source import MAX_DEPTH, too_complex, too_many_games

_MAX_ROWS = 100_000


def check_markup(xml: bytes | str, most_elements: int) -> None:
    """A worksheet's rows are read one at a time, so only the open row's elements count.

    Raises ExpatError for what is not XML.
    """
    depth = elements = rows = before_row = 0

    def is_row(name: str) -> bool:
        return depth == 3 and name.rpartition(":")[2] == "row"

    def start(name: str, _attributes: object) -> None:
        nonlocal depth, elements, rows, before_row
        depth += 1
        if is_row(name):
            rows, before_row = rows + 1, elements
            if rows > _MAX_ROWS:
                raise too_many_games()
        elements += 1
        if depth > MAX_DEPTH or elements > most_elements:
            raise too_complex()

    def end(name: str) -> None:
        nonlocal depth, elements
        if is_row(name):
            elements = before_row
        depth -= 1

    def refuse_entity(*_declaration: object) -> None:
        raise too_complex()

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.EntityDeclHandler = refuse_entity
    parser.Parse(xml, True)
