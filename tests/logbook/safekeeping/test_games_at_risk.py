"""The count behind an evening's offer of a backup."""

import sqlalchemy as sa

from companion.logbook.safekeeping import backups
from tests.examples import campaign


def counted(book, crew):
    """Returns the count, and how many steps SQLite has taken for it."""
    steps = []

    def watch(connection, *_):
        connection.connection.set_progress_handler(lambda: steps.append(1), 1)

    sa.event.listen(sa.Engine, "before_cursor_execute", watch)
    try:
        return backups.games_at_risk(book, crew.id, has_opened_box=True), len(steps)
    finally:
        sa.event.remove(sa.Engine, "before_cursor_execute", watch)


async def test_more_groups_cost_nothing_and_hide_none_of_the_groups_own_games(book):
    crew, counts = campaign(20, 20, 20), []
    await book.commit((None, crew))
    for batch in "AB":
        await book.commit(*((None, campaign(*[20] * 30, name=f"{batch}{n}")) for n in range(20)))
        counted(book, crew)
        counts.append(counted(book, crew))
    assert counts[0] == counts[1]
    assert counts[0][0] == 3 + 500
