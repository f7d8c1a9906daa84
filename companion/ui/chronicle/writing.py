"""Writes a chronicle piece by piece, so that only one photo is in memory at a time."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field

from companion import bundled
from companion.exchange.chronicle_file import BEGINNING
from companion.logbook import memories
from companion.logbook.book import Logbook
from companion.logbook.progress_bar import UNSEEN, Bar
from companion.logbook.safekeeping.backups import MissingPhotos, file_name
from companion.rules.stats.volumes import Volume
from companion.ui import text, theme
from companion.ui.chronicle import first_pages, games, scores
from companion.ui.chronicle.markup import Html, data_address, joined, opening, tag
from companion.ui.chronicle.svg import palette
from companion.ui.text import _

FONT = theme.FONTS[theme.HEADING_FONT]
_POLICY = (
    "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; "
    "base-uri 'none'; form-action 'none'"
)
# Drawing the bar takes longer than writing a game.
_GAMES_FOR_A_MOVE = 10


@dataclass
class ChronicleWriter:
    book: Logbook
    volumes: Sequence[Volume]
    # The content of `FONT`.
    font: bytes
    # The photos that were left out so far.
    lacking: list[MissingPhotos] = field(default_factory=list)

    @property
    def _group(self) -> str:
        return "" if self.volumes[1:] else self.volumes[0].progress.campaign.name

    @property
    def name(self) -> str:
        return file_name(self.book, f"{self._group[:35]} {self.volumes[0].year or ''}", "html")

    async def pieces(self, bar: Bar = UNSEEN) -> AsyncIterator[bytes]:
        """Yields the file. Each group has a part of its own, in its edition's colours."""
        yield f"{BEGINNING}{opening('html', lang=text.language())}{self._head()}<body>".encode()
        done, count = 0, sum(len(volume.games) for volume in self.volumes)
        for volume in self.volumes:
            progress, lost = volume.progress, []
            yield self._before_games(volume).encode()
            for outcome in volume.games:
                if done % _GAMES_FOR_A_MOVE == 0:
                    await bar.reach(done / count)
                done, name = done + 1, outcome.game.photo
                photo = await memories.whole_photo(self.book, name) if name else b""
                lost += [outcome.number] if name and not photo else []
                yield f"{games.game(progress, outcome, photo)}\n".encode()
            if lost:
                self.lacking.append(MissingPhotos(progress.campaign.name, tuple(lost)))
            yield b"</div>\n"
        yield b"</body></html>\n"

    def _head(self) -> Html:
        style = (bundled.ASSETS / "chronicle.css").read_text("utf-8")
        return tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("title", text.dotted(first_pages.title_for(self.volumes[0].year), self._group)),
            tag("style", Html(style.replace(FONT, data_address("font/ttf", self.font)))),
        )

    def _before_games(self, volume: Volume) -> Html:
        progress = volume.progress
        shades = ";".join(f"--{slot}:{shade}" for slot, shade in palette(progress.edition).items())
        return joined(
            opening("div.volume", style=shades),
            first_pages.cover(volume),
            first_pages.map_page(progress, self.book.today()),
            first_pages.achievements(progress),
            scores.chart(volume),
            scores.records(volume),
            tag("h2", _("Games")) if volume.games else None,
        )
