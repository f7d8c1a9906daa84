"""Builds HTML safely: all is escaped except what these functions have made."""

from base64 import b64encode
from html import escape

_EMPTY = ("img", "meta")


class Html(str):
    """Markup that is not escaped again. Any string operation on it gives a plain text."""


def opening(name: str, /, **attributes: object) -> Html:
    """Makes a start tag. A name may be `p.note.wide`, with classes. `aria_label` gets a hyphen."""
    element, *classes = name.split(".")
    given = {"class": " ".join(classes) or None, **attributes}
    pairs = (
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in given.items()
        if value is not None
    )
    return Html(f"<{element}{''.join(pairs)}>")


def joined(*children: object) -> Html:
    """Puts markup and texts in a row. None is left out."""
    shown = (child for child in children if child is not None)
    return Html("".join(one if isinstance(one, Html) else escape(str(one)) for one in shown))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    element = name.partition(".")[0]
    end = "" if element in _EMPTY else f"</{element}>"
    return Html(f"{opening(name, **attributes)}{joined(*children)}{end}")


def if_any(name: str, /, *children: object, **attributes: object) -> Html | None:
    """Makes an element only if there is something to put into it."""
    return tag(name, inside, **attributes) if (inside := joined(*children)) else None


def figures(name: str, *pairs: tuple[object, object] | None) -> Html | None:
    """Makes a list of labels, each with its value."""
    rows = (tag("div", tag("dt", pair[0]), tag("dd", pair[1])) for pair in pairs if pair)
    return if_any(f"dl.{name}", *rows)


def data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
