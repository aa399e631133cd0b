"""Which keys and certificates an authorized_keys file lets in, and on what terms."""

from collections.abc import Callable
from pathlib import Path

import asyncssh
from msgspec import Struct

from bugparty_tui.core.encoding import read_text
from bugparty_tui.core.errors import BadInput, BugPartyError, cause
from bugparty_tui.core.text import shown
from bugparty_tui.ssh.internals import Certificate, KeyOffer, is_fido
from bugparty_tui.ssh.key_lines import KeyLine, parse_line
from bugparty_tui.ssh.key_options import KeyOptions
from bugparty_tui.ssh.origins import Origin

FILE_LIMIT = 1024 * 1024


class KeyRefused(BugPartyError):
    """A key is listed, but may not come in this time. The message is for the host's log."""


class Permit(Struct, frozen=True):
    """The terms on which a key comes in, once the client has signed with it."""

    fingerprint: str
    """Who the guest is. With a certificate it is still the guest's own key, not the signer's."""
    terminal: bool
    needs_touch: bool
    needs_pin: bool


class AuthorizedKeys:
    def __init__(self) -> None:
        self._lines: dict[tuple[bytes, bool], list[KeyLine]] = {}

    def add(self, line: KeyLine) -> None:
        self._lines.setdefault((line.key.public_data, line.options.is_authority), []).append(line)

    def lines_for(self, key: asyncssh.SSHKey, as_authority: bool) -> list[KeyLine]:
        return self._lines.get((key.public_data, as_authority), [])

    async def permit(self, offer: KeyOffer, origin: Origin) -> Permit | None:
        """None for a key that is not listed. As in sshd, the first line that applies decides."""
        if offer.certificate:
            lines = self.lines_for(offer.certificate.authority, as_authority=True)
        else:
            lines = self.lines_for(offer.key, as_authority=False)
        refusals = []
        for line in lines:
            passed_over = await _why_not_applicable(line.options, offer, origin)
            why = passed_over or _why_unsupported(line.options, offer)
            if not why:
                return _terms(line.options, offer)
            refusals.append(f"Line {line.number} of the authorized keys refuses this key: {why}.")
            if not passed_over:
                break
        if refusals:
            raise KeyRefused(" ".join(refusals))
        return None


async def _why_not_applicable(options: KeyOptions, offer: KeyOffer, origin: Origin) -> str | None:
    if options.has_expired():
        return "its expiry-time has passed"
    if options.origins and not await options.origins.admits(origin):
        return "from= does not allow this address"
    if offer.certificate:
        return _why_not_certified(options, offer.certificate, offer.username, origin)
    return None


def _why_not_certified(
    options: KeyOptions, certificate: Certificate, username: str, origin: Origin
) -> str | None:
    if certificate.fault:
        return certificate.fault
    if options.principals is not None:
        if not options.principals & certificate.principals:
            return "the certificate has none of the names in principals="
    elif certificate.principals and username not in certificate.principals:
        return "the user name is not one of the certificate's principals"
    if certificate.sources and not any(origin.address in net for net in certificate.sources):
        return "the certificate's source-address does not allow this address"
    return None


def _why_unsupported(options: KeyOptions, offer: KeyOffer) -> str | None:
    if offer.certificate and offer.certificate.forces_command:
        return "the certificate is for one command, and Bug Party runs none"
    if options.needs_pin and not is_fido(offer.key):
        return "verify-required needs a FIDO key, and this is not one"
    return options.unsupported


def _terms(options: KeyOptions, offer: KeyOffer) -> Permit:
    """Where a line and a certificate differ, the stricter counts."""
    terminal, needs_touch = options.terminal, options.needs_touch
    if offer.certificate:
        terminal = terminal and offer.certificate.terminal
        needs_touch = needs_touch or offer.certificate.needs_touch
    return Permit(offer.key.get_fingerprint(), terminal, needs_touch, options.needs_pin)


def read_authorized_keys(path: Path, warn: Callable[[str], None]) -> AuthorizedKeys | None:
    """Warns of each line that can let nobody in. None if that is true of them all."""
    keys, any_usable = AuthorizedKeys(), False
    for number, text in enumerate(_read_lines(path), 1):
        if not text or text.startswith("#"):
            continue
        try:
            line = parse_line(number, text)
        except BadInput as error:
            why: str | None = str(error)
        else:
            why = _why_never_used(line, keys.lines_for(line.key, line.options.is_authority))
            keys.add(line)  # Even if it is of no use: command= also bars the key's later lines.
        if why:
            warn(f"Line {number} of {shown(str(path))} is skipped: {why}.")
        else:
            any_usable = True
    return keys if any_usable else None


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


def _why_never_used(line: KeyLine, earlier_lines: list[KeyLine]) -> str | None:
    if line.options.unsupported:
        return line.options.unsupported
    if line.options.has_expired():
        return "its expiry-time has passed"
    if line.options.principals:  # It applies under any user name, where a line without may not.
        return None
    for earlier in earlier_lines:
        options = earlier.options
        if not (options.expiry_times or options.origins or options.principals):
            return f"line {earlier.number} has the same key, and always applies first"
    return None
