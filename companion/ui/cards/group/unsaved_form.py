"""The question before Back leaves a form that is not saved."""

from collections.abc import Callable

import flet as ft

from companion.ui.page import levels
from companion.ui.page.notices import Action
from companion.ui.shell import current
from companion.ui.text import _
from companion.ui.widgets.basics import row
from companion.ui.widgets.buttons import button, soft_button
from companion.ui.widgets.frame import panel


def use_question_on_back(
    is_changed: Callable[[], bool], verb: str, save: Action
) -> Callable[[], None]:
    """Makes Back ask first while the form is changed. Returns what a field calls on typing.

    The arrow and the system's Back both follow `back_path`, so that leads to the question.
    """
    shell = current()
    navigation = shell.navigation
    above, is_leaving = levels.above(navigation.route) or "/", "leaving" in navigation.query

    def point_back() -> None:
        navigation.back_path = navigation.with_query(leaving=1) if is_changed() else above

    def question() -> ft.Control:
        return panel(
            _("Save what you entered?"),
            row(
                soft_button(_("Discard"), lambda: navigation.go_back(above), expand=1),
                button(verb, save, expand=1),
            ),
        )

    def ask() -> None:
        if is_leaving:
            navigation.set_query(leaving=None)
            shell.panels.open(question)

    ft.use_effect(ask, [is_leaving])
    point_back()
    return point_back
