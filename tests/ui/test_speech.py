"""Announcements and typed digits as a native app gets them. tests/browser has them in a page."""

import flet as ft

from tests.examples import campaign


def announced(screen):
    return [node.label for node in screen.controls(ft.Semantics) if node.live_region]


async def type_keys(screen, *keys):
    for key in keys:
        held = {"shift": False, "ctrl": False, "alt": False, "meta": False}
        await screen.send(screen.session.page, "keyboard_event", {"key": key, **held})
        await screen.settle()


async def test_a_keyboard_types_on_the_keypad_only_while_that_is_open(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Just the total")
    await type_keys(screen, "1", "Numpad 2", "9", "Backspace", "A", "3")
    screen.sees("Entered: 123")
    await type_keys(screen, "Enter", "Backspace", "4")
    assert not screen.shell.panels.current
    screen.sees("Total 123")


async def test_after_tab_enter_is_left_to_the_focused_control(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Just the total")
    await type_keys(screen, "Tab", "7", "Enter")
    screen.sees("Entered: 7")


async def test_a_low_screen_announces_the_total_that_its_steps_do_not_show(start):
    screen = await start(campaign(), at="score")
    screen.session.apply_page_patch({"height": 568})
    await screen.tap("Forest flag", "9")
    assert "Grain flag, Total 9, so far" in announced(screen)


async def test_a_step_is_announced_by_a_label_that_holds_none_of_its_keys(start):
    screen = await start(campaign(), at="score")
    await screen.tap("Forest flag", "9")
    (node,) = (n for n in screen.controls(ft.Semantics) if n.live_region and "Grain" in n.label)
    # Flutter would build them all again at each tap.
    assert isinstance(node.content, ft.Container)
    assert node.content.content is None
