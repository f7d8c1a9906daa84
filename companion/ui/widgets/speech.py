"""What a screen reader says by itself, when it appears and whenever it changes.

In a browser, assets/web/announcements.js says the texts of one tap in their reading order.
"""

import flet as ft


def announced(words: ft.Control) -> ft.Control:
    """Announces a text or a heading."""
    node = words if isinstance(words, ft.Semantics) else ft.Semantics(content=words, container=True)
    node.live_region = True
    return node


def introduced(label: str, content: ft.Control) -> ft.Control:
    """Announces a label for a group, whose own texts and controls stay within reach."""
    # Without a node between them, the group's loose texts would become part of the label.
    group = ft.Semantics(content=content, container=True)
    return ft.Semantics(content=group, label=label, container=True, live_region=True)
