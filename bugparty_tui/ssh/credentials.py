"""The server's own secrets: its host keys and the party password."""

import secrets
from collections.abc import Callable
from pathlib import Path

import asyncssh

from bugparty_tui.engine.encoding import read_text
from bugparty_tui.engine.errors import BugPartyError, cause
from bugparty_tui.engine.text import shown
from bugparty_tui.storage.disk import create_file

FILE_LIMIT = 1024 * 1024
SHORTEST_PASSWORD = 8
RSA_BITS = 3072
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


def host_keys(folder: Path) -> list[asyncssh.SSHKey]:
    """The Ed25519 key that most clients choose, then keys for the clients that lack it."""
    keys = [
        _host_key(folder / "host_key", "ssh-ed25519"),
        _host_key(folder / "host_key_ecdsa", "ecdsa-sha2-nistp256"),
        _host_key(folder / "host_key_rsa", "ssh-rsa", key_size=RSA_BITS),
    ]
    first_of_each_type: dict[str, asyncssh.SSHKey] = {}
    for key in keys:  # The host may have put in a key of their own, of any type.
        first_of_each_type.setdefault(key.get_algorithm(), key)
    return list(first_of_each_type.values())


def _host_key(path: Path, kind: str, **options: int) -> asyncssh.SSHKey:
    def make() -> bytes:
        return asyncssh.generate_private_key(kind, comment=None, **options).export_private_key()

    text = _kept(path, make)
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
