"""Keepsakes: the butterflies and parties that a save holds, in any of its lines of play."""

import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.errors import SaveError
from bugparty_tui.engine.game import Events, GameType
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.seating import Player, folded_name
from bugparty_tui.engine.words import Words, all_of, say, say_counted
from bugparty_tui.session import Session
from bugparty_tui.session.loading import fold, game_type_of
from bugparty_tui.storage.album_files import PageName
from bugparty_tui.storage.migration import fingerprint_of, migrated_lines
from bugparty_tui.storage.reader import Scan, name_of, scan_file
from bugparty_tui.storage.records import UNTIMED_FORMAT, Played, Standing, line_decoder, seal
from bugparty_tui.storage.settings import Settings
from bugparty_tui.storage.times import PER_SECOND
from bugparty_tui.table.family import name_now

if TYPE_CHECKING:
    from bugparty_tui.draw.game_art import KeepsakeArt

_MONTHS = (
    *(say("January"), say("February"), say("March"), say("April"), say("May"), say("June")),
    *(say("July"), say("August"), say("September"), say("October"), say("November")),
    say("December"),
)


class Keepsake(Struct, frozen=True):
    """A page of the album: one person's butterfly, or a party."""

    name: PageName
    path: Path
    """The file that it was read from: its own in the album, or else its game's save."""
    players: tuple[Player, ...]
    seat: int | None
    """Whose butterfly it is. A party is everybody's."""

    @property
    def owner(self) -> str | None:
        return None if self.seat is None else self.players[self.seat].name

    @property
    def portrait(self) -> str | None:
        return None if self.seat is None else portraits_of(self.players)[self.seat]

    @property
    def caption(self) -> Words:
        if self.seat is not None:
            return say("{name}'s butterfly", name=called(self.players[self.seat]))
        names = all_of(called(player) for player in self.players if not player.computer)
        return say("A party with {names}", names=names)

    @property
    def day(self) -> time.struct_time:
        return time.localtime(self.name.made // PER_SECOND)

    @property
    def date(self) -> Words:
        day = self.day
        month = _MONTHS[day.tm_mon - 1]
        # Translators: {count} is the day. The singular is for the first of the month.
        return say_counted(
            "{count} {month} {year}",
            "{count} {month} {year}",
            day.tm_mday,
            month=month,
            year=day.tm_year,
        )

    @property
    def title(self) -> Words:
        return say("{caption}, {date}", caption=self.caption, date=self.date)

    @property
    def ask_to_remove(self) -> Words:
        return say(
            "{caption}, {date}: remove it from the album? It will not come back.",
            caption=self.caption,
            date=self.date,
        )

    def as_known_in(self, settings: Settings) -> "Keepsake":
        """With today's names, and the family's portrait for anybody whose save has none."""
        faces = {folded_name(person.name): person.portrait for person in settings.family}
        named = [replace(one, name=name_now(one, settings.renamed)) for one in self.players]
        players = (replace(p, portrait=p.portrait or faces.get(folded_name(p.name))) for p in named)
        return replace(self, players=tuple(players))


def winner_in(game_type: GameType, events: Events) -> int | str | None:
    """The seat that an action makes a butterfly for, or the team that it makes a party for."""
    for event in events:
        if whose := game_type.keepsakes.get(type(event)):
            return whose(event)
    return None


def keepsakes_in(path: Path) -> list[Keepsake]:
    """Those made before any damage, found without replaying the game. Computers have none.

    A page's own file gives only that page. Raises `SaveError` if the file cannot be read.
    """
    scanned = scan_file(path)
    players, wins = scanned.header.players, _first_wins(scanned, name_of(path))
    people = [seat for seat, player in enumerate(players) if not player.computer]
    found = [
        Keepsake(PageName.of(made, fingerprint_of(scanned), winner), path, players, seat)
        for winner, made in sorted(wins.items(), key=str)
        if (seat := winner if isinstance(winner, int) else None) in (None, *people) and people
    ]
    own = PageName.in_file_name(path.name)
    return [keepsake for keepsake in found if own in (None, keepsake.name)]


def _first_wins(scanned: Scan, name: str) -> dict[int | str, int]:
    """When each winner first won, as a time of play."""
    game_type = game_type_of(scanned, name)
    decoder = line_decoder(frozenset(game_type.event_types))
    tags = [str(event.__struct_config__.tag).encode() for event in game_type.keepsakes]
    is_untimed = scanned.header.format == UNTIMED_FORMAT
    lines = migrated_lines(scanned) if is_untimed else (line for _, line in scanned.lines)
    wins: dict[int | str, int] = {}
    with suppress(ValueError, RecursionError):  # Damage that its checksum did not show.
        for line in islice(lines, 1, None):
            # Only a line that names such an event is worth decoding.
            if any(tag in line for tag in tags):
                record = decoder.decode(line)
                events = record.events if isinstance(record, Played) else ()
                if (winner := winner_in(game_type, events)) is not None:
                    wins.setdefault(winner, record.at or 0)
    return wins


def game_of(keepsake: Keepsake) -> Session:
    """A copy of its game, at the moment that it was made. Raises `SaveError`."""
    return _replayed(keepsake, scan_file(keepsake.path))


def _replayed(keepsake: Keepsake, scanned: Scan) -> Session:
    name = name_of(keepsake.path)
    game, damage = fold(scanned, name)
    for step in game.history.steps:
        winner = winner_in(game.game_type, step.events)
        if winner is None:
            continue
        if PageName.of(keepsake.name.made, fingerprint_of(scanned), winner) == keepsake.name:
            game.jump(step.depth, step.number)
            return game
    raise damage or SaveError(say("{save} has changed since the album was opened.", save=name))


def page_of(keepsake: Keepsake) -> bytes:
    """A save of just the actions that led to it. Raises `SaveError`."""
    scanned = scan_file(keepsake.path)
    header = msgspec.json.decode(next(migrated_lines(scanned)), type=dict[str, Any])
    line, checksum = seal(header, 0)
    lines = [line]
    for action in _actions(_replayed(keepsake, scanned), keepsake.name.made):
        line, checksum = seal(action, checksum)
        lines.append(line)
    return b"\n".join(lines) + b"\n"


def _actions(game: Session, at: int) -> Iterator[Played[Any]]:
    for step in game.history.line[1:]:
        position, seat = step.position, game.history.before(step).seat
        now = Standing(position.turn, game.game.progress(position), position.over)
        yield Played(seat, step.choice, step.events, step.computer, now=now, at=at)


def butterfly_of(keepsake: Keepsake, game: Session) -> "KeepsakeArt | None":
    """None for a party. It loads the game's art."""
    album, seat = game.game_type.art.album, keepsake.seat
    if seat is None or not (album and album.keepsake):
        return None
    colour, portrait = str(game.players[seat].colour), str(keepsake.portrait)
    return album.keepsake(game.position, seat, colour, portrait)
