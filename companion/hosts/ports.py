"""Checks a port number. It stands apart from the server, which is slow to import."""


def is_port(given: int | str) -> bool:
    text = str(given)
    return text.isdecimal() and len(text) <= 5 and int(text) < 2**16
