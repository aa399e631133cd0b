"""Where a shared table's record and saves are: beside a save at home, or numbered on a server.

All of this waits for the disk, so call it in a thread.
"""

import errno
import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Protocol

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bugparty_tui.album.store import record_keepsakes
from bugparty_tui.engine.encoding import read_bytes, read_text
from bugparty_tui.engine.errors import SaveError, cause
from bugparty_tui.engine.words import Words, say
from bugparty_tui.hosting.links import has_lapsed
from bugparty_tui.hosting.record import (
    FILE_LIMIT,
    Listening,
    TableRecord,
    Token,
    encoded,
    record_at_home,
    write_record,
)
from bugparty_tui.session import Plan, Session
from bugparty_tui.storage import reader
from bugparty_tui.storage.disk import replace_file, sync_folder
from bugparty_tui.storage.folder import Folder, invitation_beside
from bugparty_tui.storage.migration import fingerprint_of
from bugparty_tui.storage.records import UNTIMED_FORMAT, seal
from bugparty_tui.table.guest import new_code
from bugparty_tui.table.state import Seat

RECORD_SUFFIX = ".seats.json"
_NOT_OUR_TEXT = (errno.EILSEQ, errno.EFBIG)


class Store(Protocol):
    number: int | None
    """The table's, on a server."""

    def write(self, record: TableRecord) -> Words | None:
        """Raises `SaveError`, or else returns a warning if play can go on without the record."""

    def start(self, plan: Plan, record: TableRecord) -> tuple[Session, Words | None]:
        """Make the next save, and move the record to it."""


class ServerStore:
    def __init__(self, folder: Path, number: int, next_number: Callable[[], int]) -> None:
        self.number: int | None = number
        self._folder, self._next_number = folder, next_number

    @property
    def record_path(self) -> Path:
        return self._folder / f"table-{self.number}{RECORD_SUFFIX}"

    @property
    def save_path(self) -> Path:
        return self._folder / f"table-{self.number}.jsonl"

    def write(self, record: TableRecord) -> None:
        write_record(self.record_path, record)

    def start(self, plan: Plan, record: TableRecord) -> tuple[Session, None]:
        """Each game has a number of its own, and so a save of its own."""
        if not os.path.lexists(self.save_path):
            return plan.start(None, self.save_path), None
        following = ServerStore(self._folder, self._next_number(), self._next_number)
        session = plan.start(None, following.save_path)
        try:
            following.write(record)
        except SaveError:
            session.close()
            raise
        self.delete_record()
        self.number = following.number
        return session, None

    def delete_record(self) -> None:
        with suppress(OSError):
            self.record_path.unlink()


class HomeStore:
    """The record is there only while the game has a link. A failure to keep it stops no game."""

    number: int | None = None

    def __init__(self, folder: Folder, session: Session) -> None:
        self._folder, self._session = folder, session

    @property
    def has_record(self) -> bool:
        save = self._session.path
        return save is not None and os.path.lexists(invitation_beside(save))

    def write(self, record: TableRecord) -> Words | None:
        save = self._session.path
        try:
            if save and record.token:
                stamped = replace(record, fingerprint=_fingerprints(save)[0])
                replace_file(invitation_beside(save), encoded(stamped))
            elif record.withdrawn:
                self._delete()
        except OSError as error:
            if record.token:
                return say("The link may not work after a restart: {cause}.", cause=cause(error))
            return say(
                "The link has stopped, but it may work again when this game is resumed: {cause}.",
                cause=cause(error),
            )
        return None

    def start(self, plan: Plan, record: TableRecord) -> tuple[Session, Words | None]:
        """A link that is not being served just now goes on to the next game too."""
        with suppress(SaveError):
            record = record if record.token or record.withdrawn else self.read() or record
        finished = HomeStore(self._folder, self._session)
        self._session = plan.start_in(self._folder)
        record_keepsakes(self._session, self._folder)
        warning = self.write(record)
        with suppress(OSError):
            finished._delete()
        return self._session, warning

    def read(self) -> TableRecord | None:
        """None if this game has none. Raises `SaveError` if it had one, and that cannot be used.

        One that is damaged, has lapsed or is another game's is deleted.
        """
        if (save := self._session.path) is None:
            return None
        try:
            record, fingerprints = self._decoded(save), _fingerprints(save)
        except FileNotFoundError:
            return None
        except OSError as error:
            raise _dead_link(cause(error)) from None
        is_ours = record is None or record.fingerprint in fingerprints
        is_whole = record and record.token and tuple(record.players) == self._session.players
        if record and is_ours and is_whole and not has_lapsed(record.used):
            return record
        with suppress(OSError):
            self._delete()
        if not is_ours:
            return None
        if is_whole:
            # Translators: the {cause} in "The old link no longer works: {cause}."
            raise _dead_link(say("no guest has come for a long time"))
        # Translators: the {cause} in "The old link no longer works: {cause}."
        raise _dead_link(say("the invitation's file is damaged"))

    def _decoded(self, save: Path) -> TableRecord | None:
        """None if it is damaged."""
        try:
            stored = msgspec.json.decode(read_text(invitation_beside(save), FILE_LIMIT), type=dict)
            if "invitation" in stored:
                return _converted(msgspec.convert(stored, _FileOfRelease2), self._session)
            return msgspec.convert(stored, TableRecord)
        except OSError as error:
            if error.errno not in _NOT_OUR_TEXT:
                raise
            return None
        except (ValueError, RecursionError):
            return None

    def _delete(self) -> None:
        if (save := self._session.path) and self.has_record:
            invitation_beside(save).unlink()
            sync_folder(save.parent)


class _InvitationOfRelease2(Struct):
    token: Token
    holders: tuple[Annotated[str, Meta(min_length=1)] | None, ...]
    """For each seat, the key of the guest who has it."""
    used: float
    listening: Listening | None = None


class _FileOfRelease2(Struct):
    game: str
    """The fingerprint."""
    invitation: _InvitationOfRelease2


def _converted(file: _FileOfRelease2, session: Session) -> TableRecord:
    old, record = file.invitation, record_at_home(session)
    codes = {key: new_code() for key in old.holders}
    seats = tuple(
        Seat(seat.player, codes[key], key) if key else seat
        for seat, key in zip(record.seats, old.holders, strict=False)
    )
    kept = {"token": old.token, "used": old.used, "listening": old.listening}
    return replace(record, seats=seats, fingerprint=file.game, **kept)


def _dead_link(why: Words) -> SaveError:
    return SaveError(
        say("The old link no longer works: {cause}. Invite your guests again.", cause=why)
    )


def _fingerprints(save: Path) -> list[str]:
    """Of the header, which has the seed. The first is the same before and after a migration.

    The others are those that release 2.0 kept: of the header in format 1, or as the file has it.
    """
    data = read_bytes(save, reader.FILE_LIMIT)
    lasting, headers = [], [data.partition(b"\n")[0]]
    with suppress(SaveError):  # The open game finds out for itself that its save was spoilt.
        scanned = reader.scan(data, save.name)
        untimed, _ = seal(replace(scanned.header, format=UNTIMED_FORMAT, at=None), 0)
        lasting, headers = [fingerprint_of(scanned)], [untimed, *headers]
    return [*lasting, *(hashlib.sha256(header.rstrip()).hexdigest() for header in headers)]
