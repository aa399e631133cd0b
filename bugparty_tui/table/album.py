"""The album: each person's butterflies and the family's ladybug parties.

It is worked out from the saves and keeps no record of its own, so it cannot disagree with them.
Most saves say in their last line what they hold. Only the page on show needs its game replayed.
"""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.core.errors import SaveError
from bugparty_tui.core.made_up_names import called
from bugparty_tui.core.portraits import portraits_of
from bugparty_tui.core.seating import Player, folded_name
from bugparty_tui.core.words import Words, all_of, say, say_counted, verbatim
from bugparty_tui.games.caterpillar import model as caterpillar
from bugparty_tui.games.ladybug import model as ladybug
from bugparty_tui.session import Session, read_game
from bugparty_tui.session.loading import box_of, fold
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.glance import Glance, glance_at
from bugparty_tui.storage.reader import Scan, name_of, scan_file
from bugparty_tui.storage.records import Played, line_decoder
from bugparty_tui.storage.times import LATEST, PER_SECOND

Winners = Sequence[int | str]
"""The seats that are butterflies, or the side that won a ladybug game."""
PARTY = "ladybugs"

EMPTY = say("Your butterflies and ladybug parties will be kept here.")
_MONTHS = (
    *(say("January"), say("February"), say("March"), say("April"), say("May"), say("June")),
    *(say("July"), say("August"), say("September"), say("October"), say("November")),
    say("December"),
)


class Dated(Struct, frozen=True):
    """A save, and when it was played, in seconds since 1970."""

    path: Path
    played: float


class Keepsake(Struct, frozen=True):
    """A page of the album: one person's butterfly, or a party."""

    save: Dated
    players: tuple[Player, ...]
    seat: int | None
    """Whose butterfly it is. A party is everybody's."""
    portrait: str | None = None

    @property
    def owner(self) -> str | None:
        return None if self.seat is None else self.players[self.seat].name

    @property
    def caption(self) -> Words:
        if self.seat is not None:
            return say("{name}'s butterfly", name=called(self.players[self.seat]))
        names = all_of(called(player) for player in self.players if not player.computer)
        return say("A party with {names}", names=names)

    @property
    def date(self) -> Words:
        day = time.localtime(self.save.played)
        month = _MONTHS[day.tm_mon - 1]
        # Translators: {count} is the day. The singular is for the first of the month.
        return say_counted(
            "{count} {month} {year}",
            "{count} {month} {year}",
            day.tm_mday,
            month=month,
            year=day.tm_year,
        )


class Butterfly(Struct, frozen=True):
    """All that it takes to draw somebody's butterfly."""

    pieces: caterpillar.Pieces
    colour: str
    portrait: str


def saves_by_date(folder: Folder) -> list[Dated]:
    """Newest first. Raises `SaveError` only if the folder itself cannot be read."""
    saves = map(dated, folder.files())
    return sorted(saves, key=lambda save: (-save.played, save.path.name))


def dated(path: Path) -> Dated:
    """A file's time can be anything, so it is kept to what a calendar can show."""
    return Dated(path, min(max(0, _time_of_play(glance_at(path))), LATEST / PER_SECOND))


def _time_of_play(glance: Glance) -> float:
    """The oldest saves know only when they were begun, which copying cannot change."""
    if glance.created is not None:
        with suppress(ValueError, OverflowError, OSError):
            return datetime.fromisoformat(glance.created).timestamp()
    return glance.played


def keepsakes_in(saves: Iterable[Dated], family: Sequence[Player] = ()) -> list[Keepsake]:
    """Saves that cannot be read are passed over, and so are computers' butterflies and parties.

    Somebody whose save has no portrait of them is shown with the one they have in the `family`.
    """
    found, known = [], {folded_name(person.name): person.portrait for person in family}
    for save in saves:
        try:
            scanned = scan_file(save.path)
            winners = _winners_in(scanned, name_of(save.path))
        except (SaveError, ValueError, RecursionError):
            continue
        players = scanned.header.players
        people = [seat for seat, player in enumerate(players) if not player.computer]
        faces = portraits_of(
            [replace(p, portrait=p.portrait or known.get(folded_name(p.name))) for p in players]
        )
        found += [Keepsake(save, players, seat, faces[seat]) for seat in people if seat in winners]
        if people and PARTY in winners:
            found.append(Keepsake(save, players, None))
    return found


def _winners_in(scanned: Scan, name: str) -> Winners:
    box, header = box_of(scanned, name), scanned.header
    if scanned.damage or len(scanned.lines) == 1:
        return ()
    last = line_decoder(frozenset(box.event_types)).decode(scanned.lines[-1][1])
    everyone_finishes = header.setup.get("everyone_finishes")
    if everyone_finishes and last.now.over:
        return range(len(header.players))
    if isinstance(last, Played) and last.now.over:
        endings = caterpillar.GameEnded | ladybug.GameEnded
        return [event.winner for event in last.events if isinstance(event, endings)]
    if last.now.over or (everyone_finishes and last.now.progress == len(caterpillar.FRUITS)):
        # It ends with a redo or a jump, or was left with some caterpillars still crawling.
        session, damage = fold(scanned, name)
        return () if damage else _winners_of(session)
    return ()


def _winners_of(session: Session) -> Winners:
    position = session.position
    if isinstance(position, caterpillar.Garden) and position.butterflies:
        return position.butterflies
    return () if session.winner is None else (session.winner,)


def game_of(keepsake: Keepsake) -> Session:
    """Replay its save. Raises `SaveError` if that is damaged, or no longer holds the keepsake."""
    path = keepsake.save.path
    session, winner = read_game(path), PARTY if keepsake.seat is None else keepsake.seat
    if session.players != keepsake.players or winner not in _winners_of(session):
        raise SaveError(say("{save} has changed since the album was opened.", save=name_of(path)))
    return session


def butterfly_of(keepsake: Keepsake, game: Session) -> Butterfly | None:
    position, seat = game.position, keepsake.seat
    if seat is None or not isinstance(position, caterpillar.Garden):
        return None
    return Butterfly(position.pieces[seat], str(game.players[seat].colour), str(keepsake.portrait))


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
        for keepsake in keepsakes:
            self._by_owner.setdefault(_owner_key(keepsake), Chapter([])).keepsakes.append(keepsake)

    def remove_open_page(self) -> None:
        """For a save that turns out to be damaged. A page beside it takes its place."""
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
