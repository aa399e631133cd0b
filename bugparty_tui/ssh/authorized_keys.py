"""The lines of an authorized_keys file that asyncssh is given, and why the others are skipped."""

import re
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import asyncssh

from bugparty_tui.engine.encoding import read_text
from bugparty_tui.engine.errors import BadInput, cause
from bugparty_tui.engine.text import quoted, shown
from bugparty_tui.ssh.key_lines import Options, check_options, checked_patterns, parse_line

FILE_LIMIT = 1024 * 1024
FINGERPRINT_OPTION = "bugparty-fingerprint"
"""Added to every line, since asyncssh tells the options of the key that was proved, not the key."""

_ADDRESS_PATTERN = re.compile(r"!?([0-9./*?]+|.*:.*)")
_TIME_FORMAT, _TIME_DIGITS = "%Y%m%d%H%M%S", 14


class AuthorizedKeys:
    """Keys are known here by their fingerprints."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        """For asyncssh. They leave out what narrows forwarding, of which there is none."""
        self.names_hosts = False
        """Whether a login must wait for the client's name to be looked up."""
        self.refusals: dict[str, list[str]] = defaultdict(list)
        """For each line that has a key, what to log if the key is refused."""
        self._deciding_line: dict[str, int] = {}

    def add(self, number: int, text: str) -> None:
        """Raises `BadInput`, with the reason, if the line can let nobody in."""
        options, key = parse_line(text)
        try:
            self._add_key(number, options, key)
        except BadInput as error:
            self._note_refusal(number, key, str(error))
            raise

    def _add_key(self, number: int, options: Options, key: asyncssh.SSHKey) -> None:
        fingerprint, named = key.get_fingerprint(), dict(options)
        if earlier := self._deciding_line.get(fingerprint):
            raise BadInput(f"line {earlier} has the same key, and comes first")
        if "cert-authority" not in named and (why := _why_unsupported(options, key)):
            self._deciding_line[fingerprint] = number  # sshd would not go on to a laxer line.
            raise BadInput(why)
        check_options(options)
        if any(_has_passed(value) for name, value in options if name == "expiry-time" and value):
            raise BadInput("its expiry-time has passed")
        fields = [name for name, value in options if value is None]
        fields += [f'{name}="{value}"' for name, value in options if name == "expiry-time"]
        if (origins := named.get("from")) is not None:
            patterns = checked_patterns(origins)
            fields.append(f'from="{",".join(patterns)}"')
            self.names_hosts |= not all(map(_ADDRESS_PATTERN.fullmatch, patterns))
        fields.append(f'{FINGERPRINT_OPTION}="{fingerprint}"')
        self.lines.append(f"{','.join(fields)} {key.export_public_key().decode()}")
        if conditions := [f"{name}=" for name in ("from", "expiry-time") if name in named]:
            self._note_refusal(number, key, f"{' or '.join(conditions)} does not allow this login")
        else:
            self._deciding_line[fingerprint] = number

    def _note_refusal(self, number: int, key: asyncssh.SSHKey, why: str) -> None:
        refusal = f"Line {number} of the authorized keys refuses this key: {why}."
        self.refusals[key.get_fingerprint()].append(refusal)


def _why_unsupported(options: Options, key: asyncssh.SSHKey) -> str | None:
    """Why a key must stay out, though sshd would take these options."""
    names = {name for name, _ in options}
    if "command" in names:
        return "command= keeps the key for one command, and Bug Party runs none"
    if "environment" in names:
        return "environment= sets a variable, and Bug Party sets none for guests"
    if "verify-required" in names and not key.get_algorithm().startswith("sk-"):
        return "verify-required needs a FIDO key, and this is not one"
    return None


def _has_passed(expiry: str) -> bool:
    zone = UTC if expiry.endswith("Z") else None
    try:
        expires = datetime.strptime(expiry.rstrip("Z").ljust(_TIME_DIGITS, "0"), _TIME_FORMAT)
        return expires.replace(tzinfo=zone).timestamp() < datetime.now().timestamp()
    except (ValueError, OSError):  # The second is for a year that Windows cannot count to.
        raise BadInput(f"expiry-time= needs a real date, not {quoted(expiry)}") from None


def read_authorized_keys(path: Path, warn: Callable[[str], None]) -> AuthorizedKeys | None:
    """Warns of each line that can let nobody in. None if that is true of them all."""
    keys = AuthorizedKeys()
    for number, text in enumerate(_read_lines(path), 1):
        if text and not text.startswith("#"):
            try:
                keys.add(number, text)
            except BadInput as error:
                warn(f"Line {number} of {shown(str(path))} is skipped: {error}.")
    return keys if keys.lines else None


def _read_lines(path: Path) -> list[str]:
    name = shown(str(path))
    try:
        text = read_text(path, FILE_LIMIT)
    except OSError as error:
        raise BadInput(f"Cannot read the authorized keys {name}: {cause(error)}.") from None
    lines = [line.strip() for line in text.split("\n")]
    if lines[0].startswith("PuTTY-User-Key-File") or lines[0].endswith("PRIVATE KEY-----"):
        raise BadInput(f"{name} is a private key. Ask the guest for the public one, a .pub file.")
    if lines[0] == "---- BEGIN SSH2 PUBLIC KEY ----":
        raise BadInput(f"{name} is in the form that PuTTY saves. Convert it with ssh-keygen -i.")
    return lines
