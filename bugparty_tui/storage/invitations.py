"""The private file beside a save that keeps its invitation."""

import errno
import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from bugparty_tui.core.encoding import read_bytes, read_text
from bugparty_tui.core.errors import SaveError, cause
from bugparty_tui.core.words import Words, say
from bugparty_tui.storage import reader
from bugparty_tui.storage.disk import replace_file, sync_folder
from bugparty_tui.storage.folder import invitation_beside
from bugparty_tui.storage.migration import migrated_lines
from bugparty_tui.storage.records import UNTIMED_FORMAT, seal

FILE_LIMIT = 16 * 1024
KEPT_SECONDS = 14 * 24 * 3600
"""An invitation expires when no guest has been at its table for this long."""

TOKEN_PATTERN = r"\A[A-Za-z0-9_-]{22,128}\Z"
_NOT_OUR_TEXT = (errno.EILSEQ, errno.EFBIG)


class Listening(Struct, frozen=True):
    """Where the link was served. It works again only if it is served there again."""

    host: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    public_url: str | None = None
    address: str | None = None
    """Which of this computer's addresses the link named, if `host` stands for all of them."""


class KeptInvitation(Struct, frozen=True):
    token: Annotated[str, Meta(pattern=TOKEN_PATTERN)]
    holders: tuple[Annotated[str, Meta(min_length=1)] | None, ...]
    """For each seat, the key of the guest who has it."""
    used: float
    """When it was made, or a guest was last there, in seconds since 1970."""
    listening: Listening | None = None


class _File(Struct, frozen=True):
    game: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
    """Tells this game from a later one that is saved under the same name."""
    invitation: KeptInvitation


def read_invitation(save: Path, seats: int) -> KeptInvitation | None:
    """None if this game has none. Raises `SaveError` if it had one, and that cannot be used.

    One that is damaged, expired or another game's is deleted.
    """
    try:
        kept, game = _read(invitation_beside(save)), _fingerprints(save)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise _dead_link(cause(error)) from None
    is_whole = kept is not None and len(kept.invitation.holders) == seats
    if kept and is_whole and kept.game in game and not has_expired(kept.invitation.used):
        return kept.invitation
    with suppress(OSError):
        delete_invitation(save)
    if kept and kept.game not in game:
        return None
    if is_whole:
        # Translators: the {cause} in "The old link no longer works: {cause}."
        raise _dead_link(say("no guest has come for a long time"))
    # Translators: the {cause} in "The old link no longer works: {cause}."
    raise _dead_link(say("the invitation's file is damaged"))


def _read(path: Path) -> _File | None:
    """None if it is damaged."""
    try:
        return msgspec.json.decode(read_text(path, FILE_LIMIT), type=_File)
    except OSError as error:
        if error.errno not in _NOT_OUR_TEXT:
            raise
        return None
    except (ValueError, RecursionError):
        return None


def _dead_link(why: Words) -> SaveError:
    return SaveError(
        say("The old link no longer works: {cause}. Invite your guests again.", cause=why)
    )


def has_expired(used: float) -> bool:
    return abs(time.time() - used) > KEPT_SECONDS


def write_invitation(save: Path, invitation: KeptInvitation) -> None:
    """Raises `OSError`."""
    data = msgspec.json.encode(_File(_fingerprints(save)[0], invitation))
    replace_file(invitation_beside(save), data + b"\n")


def delete_invitation(save: Path) -> None:
    """Raises `OSError`."""
    if os.path.lexists(path := invitation_beside(save)):
        path.unlink()
        sync_folder(path.parent)


def _fingerprints(save: Path) -> list[str]:
    """Of the header, which has the seed. The first is the same before and after a migration.

    The others are those that release 2.0 kept: of the header in format 1, or as the file has it.
    """
    data = read_bytes(save, reader.FILE_LIMIT)
    headers = [data.partition(b"\n")[0]]
    with suppress(SaveError):  # The open game finds out for itself that its save was spoilt.
        scanned = reader.scan(data, save.name)
        untimed, _ = seal(replace(scanned.header, format=UNTIMED_FORMAT, at=None), 0)
        headers = [next(migrated_lines(scanned)), untimed, *headers]
    return [hashlib.sha256(header.rstrip()).hexdigest() for header in headers]
