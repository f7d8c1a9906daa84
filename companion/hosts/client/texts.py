"""The few words that are shown before the app itself runs, in each of its languages."""

from functools import cache
from gettext import NullTranslations

from companion import languages
from companion.messages import Message

COVER = {
    "starting": Message("Starting…"),
    "downloading": Message("Downloading the app. This is needed only once."),
    "reconnecting": Message("Looking for the computer. Is the app still running there?"),
    "failed": Message("The app could not start. Check the connection, or update the browser."),
    "stopped": Message("The app has stopped. Your saved games are safe."),
    "insecure": Message("This app needs an address that starts with https://."),
    "outdated": Message(
        "This browser is too old for the app. It needs iOS or Safari 16.4, Firefox 114, "
        "or a current Chrome."
    ),
    "replaced": Message("The app is now open in another window. Your games are safe."),
    "retry": Message("Try again"),
    "continue": Message("Continue here"),
    # Translators: A hidden button, which only a screen reader finds.
    "reader": Message("Use with a screen reader"),
}
NO_SCRIPT = Message("This app needs JavaScript.")
DESCRIPTION = Message("Unofficial score pad and campaign log for the board game Dorfromantik")


@cache
def catalogs() -> dict[str, NullTranslations]:
    return {language: languages.catalog(language) for language in languages.LANGUAGES}


def cover_texts() -> dict[str, dict[str, str]]:
    return {
        language: {key: message.translate(catalog) for key, message in COVER.items()}
        for language, catalog in catalogs().items()
    }


def preferred_language(accept_language: str) -> str:
    """Picks a language from an Accept-Language header, which lists the best first."""
    return languages.best_language(tag.split(";")[0] for tag in accept_language.split(","))
