"""Sending a copy without its photos, in such a way that merging it removes no photo."""

from dataclasses import replace

from companion.rules.merge import edits
from companion.rules.records.campaign import Campaign, Edit

# What an edit has replaced where there was no photo, or no game.
_NO_PHOTO = (edits.digest([None]), edits.digest(None))


def without_photos(campaign: Campaign) -> Campaign:
    """Returns the campaign without its photos, and without the edits that gave up a photo."""
    return replace(
        campaign,
        games=tuple(replace(game, photo=None) if game.photo else game for game in campaign.games),
        card_photos=(),
        edits=frozenset(edit for edit in campaign.edits if not _gave_up_a_photo(edit)),
    )


def _gave_up_a_photo(edit: Edit) -> bool:
    is_of_a_photo = edit.part.endswith("/photo") or edit.part.startswith(edits.CARD_PHOTO)
    return is_of_a_photo and edit.replaced not in _NO_PHOTO


def with_photos_of(here: Campaign, arriving: Campaign) -> Campaign:
    """Returns a copy that came without photos, with those that its games and cards have here."""
    joined = edits.joined_ids(here.edits | arriving.edits)
    own = {game.id: game.photo for game in here.games if game.photo}
    photos = {other: name for key, name in own.items() for other in joined.get(key, ())} | own
    games = (replace(g, photo=photos[g.id]) if g.id in photos else g for g in arriving.games)
    return replace(arriving, games=tuple(games), card_photos=here.card_photos)
