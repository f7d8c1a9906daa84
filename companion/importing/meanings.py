"""What a column can mean. Each value is also the column's name in files and on the command line."""

from companion.rules.edition.edition import Edition
from companion.rules.edition.lines import OTHER

LEFT_OUT = ""
GROUP = "group"
NUMBER = "game"
DATE = "date"
TIME = "time"
PLAYERS = "players"
TOTAL = "total"
RUNNING = "running_total"
SEAT_SCORE = "player_score"
PARTS = "parts"
COUNTS = "counts"
MINUTES = "minutes"
HOURS = "hours"
NOTES = "notes"
# It goes into the note as "Heading: value".
REMARK = "remark"
TITLE = "board_game"
EDITION = "edition"
PLAY_ID = "play_id"

# Only headings have these three meanings. Each becomes one of the above, by the column's cells.
ONE_PLAYER = "player"
TEAM = "team"
TIME_OR_DURATION = "time_or_duration"

# Only these can belong to several columns.
SEVERAL = frozenset((LEFT_OUT, PLAYERS, NOTES, REMARK, SEAT_SCORE, TITLE, OTHER))


def scores(edition: Edition) -> frozenset[str]:
    """Returns the meanings of the columns that hold points."""
    return frozenset((*edition.pad.lines, TOTAL, RUNNING, SEAT_SCORE))


def offered(edition: Edition) -> tuple[str, ...]:
    """Returns what a player may say that a column is, the usual ones first."""
    usual = (TOTAL, DATE, PLAYERS, MINUTES, GROUP, REMARK, LEFT_OUT)
    rarer = (NOTES, HOURS, TIME, NUMBER, OTHER, RUNNING, SEAT_SCORE, TITLE, EDITION, COUNTS)
    return (*usual, *rarer, *(line for line in edition.pad.lines if line != OTHER))
