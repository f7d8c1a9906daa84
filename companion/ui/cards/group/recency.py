"""When a group last played, in words."""

from companion.rules.records.campaign import Campaign
from companion.ui.shell import current
from companion.ui.text import _, ngettext, short_date


def last_played(campaign: Campaign) -> str:
    """Says how long ago the group played. Empty if none of its games has a date."""
    last, today = campaign.last_played, current().book.today()
    if last is None:
        return ""
    days = (today - last).days
    months = (today.year - last.year) * 12 + today.month - last.month - (today.day < last.day)
    if days < 1:
        return _("last played today")
    if days == 1:
        return _("last played yesterday")
    if days < 7:
        return ngettext("last played {n} day ago", "last played {n} days ago", days)
    if months < 1:
        return ngettext("last played {n} week ago", "last played {n} weeks ago", days // 7)
    if months < 12:
        return ngettext("last played {n} month ago", "last played {n} months ago", months)
    return ngettext("last played {n} year ago", "last played {n} years ago", months // 12)


def last_played_on(campaign: Campaign) -> str:
    """Says on which date the group last played, which tells two copies of a campaign apart."""
    last = campaign.last_played
    return _("last played {date}", date=short_date(last)) if last else ""
