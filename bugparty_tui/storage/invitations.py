"""The private file beside a save that keeps its invitation. The save itself never changes."""

import hashlib
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from bugparty_tui.core.encoding import open_regular, read_text
from bugparty_tui.storage.disk import replace_file, sync_folder
from bugparty_tui.storage.folder import invitation_beside

FILE_LIMIT = 16 * 1024
KEPT_SECONDS = 14 * 24 * 3600
"""An invitation expires when no guest has been at its table for this long."""

TOKEN_PATTERN = r"\A[A-Za-z0-9_-]{22,128}\Z"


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
    game: str
    """Tells this game from a later one that is saved under the same name."""
    invitation: KeptInvitation


def read_invitation(save: Path) -> KeptInvitation | None:
    """None if there is none. One that is damaged, expired or another game's is deleted."""
    try:
        kept = msgspec.json.decode(read_text(invitation_beside(save), FILE_LIMIT), type=_File)
        if kept.game == _fingerprint(save) and not has_expired(kept.invitation.used):
            return kept.invitation
    except OSError:
        return None
    except (ValueError, RecursionError):
        pass
    with suppress(OSError):
        delete_invitation(save)
    return None


def has_expired(used: float) -> bool:
    return abs(time.time() - used) > KEPT_SECONDS


def write_invitation(save: Path, invitation: KeptInvitation) -> None:
    """Raises `OSError`."""
    data = msgspec.json.encode(_File(_fingerprint(save), invitation))
    replace_file(invitation_beside(save), data + b"\n")


def delete_invitation(save: Path) -> None:
    """Raises `OSError`."""
    if os.path.lexists(path := invitation_beside(save)):
        path.unlink()
        sync_folder(path.parent)


def _fingerprint(save: Path) -> str:
    """Of the header, which has the seed and never changes."""
    with open(open_regular(save, os.O_RDONLY), "rb") as file:
        return hashlib.sha256(file.readline().rstrip()).hexdigest()
