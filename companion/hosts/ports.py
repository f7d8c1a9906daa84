"""What counts as a port. Apart from the server, which is slow to import."""

from companion.messages import Message, Refusal


def checked_port(given: int | str) -> int:
    text = str(given)
    if not (text.isdecimal() and len(text) <= 5 and int(text) < 2**16):
        raise Refusal(Message("A port is a number from 0 to 65535, not {port}.", port=given))
    return int(text)
