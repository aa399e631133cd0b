"""The host key, the party password and the guests' public keys."""

import secrets
from collections.abc import Callable
from pathlib import Path

import asyncssh
from asyncssh.auth_keys import SSHAuthorizedKeys

from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.errors import BadInput, BugPartyError, cause
from bugparty_tui.core.text import shown
from bugparty_tui.storage.disk import create_file

FILE_LIMIT = 1024 * 1024
SHORTEST_PASSWORD = 8
_CONSONANTS, _VOWELS = "bdfghjkmnprstvwz", "aeiou"


def _kept(path: Path, make: Callable[[], bytes]) -> str:
    """A secret that is made once and kept, for its owner alone."""
    try:
        if not path.exists():
            create_file(path, make())
        text = read_text(path, FILE_LIMIT)
        path.chmod(0o600)
    except OSError as error:
        raise BugPartyError(f"Cannot keep {shown(str(path))}: {cause(error)}.") from None
    return text


def host_key(folder: Path) -> asyncssh.SSHKey:
    path = folder / "host_key"
    text = _kept(path, lambda: asyncssh.generate_private_key("ssh-ed25519").export_private_key())
    try:
        return asyncssh.import_private_key(text)
    except ValueError:
        raise BugPartyError(
            f"{shown(str(path))} is not a key. Delete it to make another."
        ) from None


def _new_password() -> bytes:
    """Nine syllables, about 57 bits, that can be read out over the telephone."""
    syllables = [secrets.choice(_CONSONANTS) + secrets.choice(_VOWELS) for _ in range(9)]
    return "-".join("".join(syllables[n : n + 3]) for n in (0, 3, 6)).encode() + b"\n"


def party_password(folder: Path) -> str:
    path = folder / "password"
    password = _kept(path, _new_password).strip()
    if len(password) < SHORTEST_PASSWORD or not password.isprintable():
        raise BugPartyError(
            f"{shown(str(path))} must hold one line of at least {SHORTEST_PASSWORD} characters. "
            "Delete it to have a password made."
        )
    return password


def authorized_keys(path: Path) -> SSHAuthorizedKeys:
    """Each line is tried alone, since asyncssh passes over a bad one in silence."""
    name, keys = shown(str(path)), None
    try:
        lines = [line.strip() for line in read_text(path, FILE_LIMIT).split("\n")]
    except OSError as error:
        raise BadInput(f"Cannot read the authorized keys {name}: {cause(error)}.") from None
    for number, line in enumerate(lines, 1):
        if line and not line.startswith("#"):
            try:
                asyncssh.import_authorized_keys(line)
            except ValueError:
                raise BadInput(f"Line {number} of {name} is not an OpenSSH public key.") from None
            keys = keys or SSHAuthorizedKeys()
            keys.load(line)
    if keys is None:
        raise BadInput(f"{name} holds no public keys, so nobody could come in.")
    return keys
