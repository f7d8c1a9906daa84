"""Making a chronicle, and handing it to the print dialog or to the player."""

from collections.abc import Sequence

from companion.logbook import progress_bar
from companion.messages import Message
from companion.rules.stats.volumes import Volume
from companion.ui.chronicle.writing import FONT, ChronicleWriter
from companion.ui.page.transfer import Outgoing
from companion.ui.sharing.hand_over import hand_over
from companion.ui.shell import Shell
from companion.ui.text import _
from companion.ui.widgets.buttons import button
from companion.ui.widgets.frame import panel
from companion.ui.widgets.texts import body


async def _write_file(shell: Shell, volumes: Sequence[Volume]) -> Outgoing:
    with progress_bar.bar_for(Message("Writing the chronicle…")) as bar:
        writer = ChronicleWriter(shell.book, volumes, await shell.transfer.font(FONT))
        return await shell.transfer.gather(writer.name, writer.pieces(bar))


async def save(shell: Shell, volumes: Sequence[Volume]) -> None:
    await hand_over(await _write_file(shell, volumes))


async def print_out(shell: Shell, volumes: Sequence[Volume]) -> None:
    """Opens the print dialog. Where there is none, hands the file over and says how to print it."""
    file, browser = await _write_file(shell, volumes), shell.link.browser
    # These two may ignore the call without a word.
    has_dialog = not (browser.is_inside_another_app or browser.is_on_ios_home_screen)
    if has_dialog and await shell.transfer.print(file):
        return
    if await hand_over(file):
        how = _("The app cannot print from here. Open the file, and choose Print there.")
        shell.panels.open(
            lambda: panel(
                _("The file is ready"),
                body(how),
                button(_("Got it"), shell.panels.close),
                subtitle=file.name,
            )
        )
