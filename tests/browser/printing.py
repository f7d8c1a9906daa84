"""Watching the frame from which the app prints."""

# Notes what the frame holds when its dialog is asked for. A browser without a screen has none.
NOTE_PRINTS = """
window.prints = [];
document.addEventListener("load", ({ target }) => {
    if (target.tagName !== "IFRAME") return;
    const page = target.contentDocument;
    target.contentWindow.print = () => prints.push({
        games: page.querySelectorAll("article").length,
        photos: [...page.images].filter((image) => image.complete && image.naturalWidth).length,
        fonts: [...page.fonts].map((font) => font.status),
        is_styled: getComputedStyle(page.querySelector("h1")).fontFamily.includes("Quicksand"),
    });
}, true);
"""
CLOSE_DIALOG = (
    "document.querySelector('iframe').contentWindow.dispatchEvent(new Event('afterprint'))"
)


def whole(games, photos):
    return {"games": games, "photos": photos, "fonts": ["loaded"], "is_styled": True}


def printed(phone, count=1):
    phone.page.wait_for_function(f"prints.length >= {count}")
    return phone.page.evaluate("prints")
