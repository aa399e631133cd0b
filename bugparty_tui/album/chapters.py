"""Leafing through the album: a chapter for each person's butterflies, and one for the parties."""

from bisect import insort
from collections.abc import Iterable

from msgspec import Struct

from bugparty_tui.album.keepsakes import Keepsake
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.seating import folded_name
from bugparty_tui.engine.words import Words, say, verbatim

EMPTY = say("Your butterflies and ladybug parties will be kept here.")


class Chapter(Struct):
    """One person's butterflies, or all the parties. The newest comes first."""

    keepsakes: list[Keepsake]

    @property
    def owner(self) -> str | None:
        return self.keepsakes[0].owner

    @property
    def title(self) -> Words:
        first = self.keepsakes[0]
        return say("Parties") if first.seat is None else verbatim(called(first.players[first.seat]))

    @property
    def portrait(self) -> str | None:
        return self.keepsakes[0].portrait


class Album:
    """Chapters, and the page that lies open. It can be read while it is still being filled."""

    def __init__(self) -> None:
        self._by_owner: dict[str | None, Chapter] = {}
        self.chapter = self._page = 0

    @property
    def chapters(self) -> list[Chapter]:
        return list(self._by_owner.values())

    @property
    def open_at(self) -> Keepsake | None:
        return self._pages[self._page] if self._by_owner else None

    @property
    def _pages(self) -> list[Keepsake]:
        return self.chapters[self.chapter].keepsakes if self._by_owner else []

    def add(self, keepsakes: Iterable[Keepsake]) -> None:
        """The page that lies open stays open."""
        open_at = self.open_at
        for keepsake in keepsakes:
            chapter = self._by_owner.setdefault(_owner_key(keepsake), Chapter([]))
            insort(chapter.keepsakes, keepsake, key=lambda one: -one.name.made)
        if open_at:
            self._page = self._pages.index(open_at)

    def remove_open_page(self) -> None:
        """A page beside it takes its place."""
        pages = self._pages
        removed = pages.pop(self._page)
        if pages:
            self._page = min(self._page, len(pages) - 1)
        else:
            del self._by_owner[_owner_key(removed)]
            self.open_chapter(self.chapter)

    def can_turn(self, way: int) -> bool:
        """`way` is 1 for on, and -1 for back."""
        in_chapter = 0 <= self._page + way < len(self._pages)
        return in_chapter or 0 <= self.chapter + way < len(self._by_owner)

    def turn(self, way: int) -> None:
        """One page. After a chapter's last comes the next one's first."""
        if 0 <= self._page + way < len(self._pages):
            self._page += way
        elif self.can_turn(way):
            self.chapter += way
            self._page = 0 if way > 0 else len(self._pages) - 1

    def skip(self, pages: int) -> None:
        """Within the chapter."""
        self._page = max(0, min(self._page + pages, len(self._pages) - 1))

    def open_chapter(self, number: int) -> None:
        self.chapter, self._page = max(0, min(number, len(self._by_owner) - 1)), 0


def _owner_key(keepsake: Keepsake) -> str | None:
    return keepsake.owner and folded_name(keepsake.owner)
