"""What players have entered, as a set of things that can be looked for on any phone."""

from companion.rules.merge.conflicts import (
    Answer,
    EditedTwice,
    SameAsSheet,
    SameEvening,
    TwoPhotos,
    TwoReminders,
)


def score_of(game):
    """Lines of 0 are left out, as saving a sheet adds them."""
    lines = tuple((entry.line, entry.points) for entry in game.entries if entry.points)
    return {lines} if lines else set()


def contents_of(game):
    """Returns a game's score, photo and words. No two texts of a history share a word."""
    return {*score_of(game), *game.note.split(), game.photo} - {None}


def of_campaign(campaign):
    reminders = (word for _card, text in campaign.reminders for word in text.split())
    games = (thing for game in campaign.games for thing in (game.id, *contents_of(game)))
    return {*games, *reminders, *campaign.photos}


def of_sheets(sheets):
    """A sheet's id is left out, as its game has none of its own until it is saved."""
    return {thing for sheet in sheets for thing in _entered_on(sheet)}


def _entered_on(sheet):
    """An edit holds only the words that were typed into it. `editing.py` checks its numbers."""
    if sheet.saved:
        return {*sheet.game.note.split()} - {*sheet.saved.game.note.split()}
    return contents_of(sheet.finished())


def turned_down(conflict, answer):
    """Returns what players give up with an answer. No question about a score costs a note."""
    if answer is Answer.BOTH or not hasattr(conflict, "here"):
        return set()
    kept, other = (conflict.here, conflict.there)[:: 1 if answer is Answer.HERE else -1]
    match conflict:
        case EditedTwice() if kept is None:
            return {other.id, *contents_of(other)}
        case EditedTwice():
            return score_of(other) if other else set()
        case SameEvening() | SameAsSheet():
            return score_of(other)
        case TwoPhotos() | TwoReminders():
            return set(other.split())
    return set()


def held(progress):
    """Returns what a group has unlocked."""
    return {*progress.kit.things, *progress.kit.boxes, *progress.blossom_spaces}
