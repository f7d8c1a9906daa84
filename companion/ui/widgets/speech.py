"""What a screen reader says by itself, when it appears and whenever it changes.

In a browser, assets/web/announcements.js says the texts of one tap in their reading order.
"""

import flet as ft

from companion.ui.widgets.basics import column, spoken


def announced(words: ft.Control) -> ft.Control:
    """Announces a text or a heading."""
    node = words if isinstance(words, ft.Semantics) else ft.Semantics(content=words, container=True)
    node.live_region = True
    return node


def introduced(label: str, content: ft.Control) -> ft.Control:
    """Adds a label that is not drawn. A screen reader announces it just before the content."""
    # It stands beside the content, as Flutter builds all that is within a changed label again.
    # A node needs some size to be in Flutter's tree.
    return column(spoken(label, ft.Container(height=1), live_region=True), content, spacing=0)
