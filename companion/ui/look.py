"""Language and theme, which belong to each phone."""

from dataclasses import replace

from companion.logbook import preferences
from companion.logbook.preferences import Preferences
from companion.ui.shell import Shell


def chosen(shell: Shell) -> Preferences:
    """The phone's own choice, or else the one in the data folder when the phone first saw it."""
    if shell.look is None:
        if own := shell.link.browser.look:
            shell.look = Preferences(own.get("language"), own.get("theme"))
        elif shell.app.book:
            shell.look = preferences.load(shell.app.book)
    return shell.look or Preferences()


async def choose(shell: Shell, look: Preferences) -> None:
    shell.look, choice = look, {"language": look.language, "theme": look.theme}
    shell.link.tell(look=choice)
    shell.app.announce()
    if not shell.app.device.is_shared:
        stored = preferences.load(shell.book)
        await preferences.save(
            shell.book, replace(stored, language=look.language, theme=look.theme)
        )
