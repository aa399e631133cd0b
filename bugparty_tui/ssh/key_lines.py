"""One line of an authorized_keys file. Each `BadInput` here holds a reason to skip the line.

asyncssh applies the options. It also takes much that sshd refuses, and drops other lines in
silence, so it is given only those that pass these checks.
"""

import base64
import re
from ipaddress import ip_network

import asyncssh

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.text import quoted

Options = list[tuple[str, str | None]]
"""Each name in lower case, and what stands between its double quotes."""

KEY_TYPES = {
    *("ssh-ed25519", "ssh-rsa", *(f"ecdsa-sha2-nistp{bits}" for bits in (256, 384, 521))),
    *("sk-ssh-ed25519@openssh.com", "sk-ecdsa-sha2-nistp256@openssh.com"),
}
FEWEST_RSA_BITS, MOST_RSA_BITS = 1024, 16384
HIGHEST_PORT = 65535

_QUOTED = r'(?:\\"|\\(?!")|[^"\\])*'
_FIRST_FIELD = re.compile(rf'((?:[^ \t"]|"{_QUOTED}")+)(?:[ \t]+(.*))?')
_OPTION = re.compile(rf'([^=,"]+)(?:="({_QUOTED})")?(?:,|$)')
_KEY_TYPE = re.compile(r"(ssh|ecdsa|sk|x509v3)-[\w.@-]+")
_KEY_DATA_START = "AAAA"
"""In base64, every key begins with the zeros of a small length."""
_LENGTH_BYTES = 4
_NETWORK = re.compile(r"([0-9.]+|[0-9a-f.]*:[0-9a-f.:]*)(/[0-9]+)?")
_WILDCARDS = re.compile(r"[a-z0-9._:*?-]+")

_PERMISSIONS = ("agent-forwarding", "port-forwarding", "pty", "user-rc", "x11-forwarding")
_FLAGS = {
    *("cert-authority", "no-touch-required", "restrict", "verify-required"),
    *_PERMISSIONS,
    *(f"no-{name}" for name in _PERMISSIONS),
}
_HOST, _PORT = r"(?:\[[^\]]+\]|[^:/\[\]]+):", r"(?:\*|0*(?P<port>[1-9][0-9]{0,4}))"
_ANY_TEXT = ".*", "a value in double quotes"
_VALUES = {
    "command": _ANY_TEXT,
    "environment": _ANY_TEXT,
    "expiry-time": ("[0-9]{8}([0-9]{4}([0-9]{2})?)?Z?", '"YYYYMMDD[HHMM[SS]][Z]"'),
    "from": _ANY_TEXT,
    "permitlisten": (f"(?:{_HOST})?{_PORT}", f'"[HOST:]PORT", with a port up to {HIGHEST_PORT}'),
    "permitopen": (_HOST + _PORT, f'"HOST:PORT", with a port up to {HIGHEST_PORT}'),
    "principals": _ANY_TEXT,
    "tunnel": ("[0-9]{1,9}|any", "a device number in double quotes"),
}
"""The form of each value, and how to describe it."""


def parse_line(text: str) -> tuple[Options, asyncssh.SSHKey]:
    """Reads `[options] type data [comment]`."""
    match = _FIRST_FIELD.fullmatch(text)
    if not match:
        raise BadInput("a double quote in its options is not closed")
    first, rest = match.groups("")
    if _KEY_TYPE.fullmatch(first) or rest.startswith(_KEY_DATA_START):
        return [], _parse_key(text)
    key = _parse_key(rest)
    return _split_options(first), key


def _parse_key(text: str) -> asyncssh.SSHKey:
    kind, data, *_ = [*re.split("[ \t]+", text), ""]
    if not (_KEY_TYPE.fullmatch(kind) or data.startswith(_KEY_DATA_START)):
        if _KEY_DATA_START in text and any(map(_KEY_TYPE.fullmatch, text.split())):
            raise BadInput("its options have a space outside double quotes")
        raise BadInput("it is not an OpenSSH public key")
    if "-cert-" in kind:
        raise BadInput("it is a certificate. List the guest's own key")
    if kind not in KEY_TYPES:
        raise BadInput(f"Bug Party cannot use keys of type {quoted(kind)}")
    try:
        blob = base64.b64decode(data, validate=True)
        key = asyncssh.import_public_key(f"{kind} {data}")
    except (ValueError, OverflowError):  # The second is for a negative number in an RSA key.
        raise BadInput(f"its {kind} key is damaged, cut short or of another type") from None
    if kind == "ssh-rsa" and not FEWEST_RSA_BITS <= _rsa_bits(blob) <= MOST_RSA_BITS:
        raise BadInput(f"its RSA key must have from {FEWEST_RSA_BITS} to {MOST_RSA_BITS} bits")
    return key


def _rsa_bits(blob: bytes) -> int:
    """By RFC 4253, each of an RSA key's fields follows its length, and the last is the modulus."""
    for _field in ("type", "exponent"):
        blob = blob[_LENGTH_BYTES + int.from_bytes(blob[:_LENGTH_BYTES]) :]
    return int.from_bytes(blob[_LENGTH_BYTES:]).bit_length()


def _split_options(field: str) -> Options:
    options: Options = []
    position = 0
    while position < len(field):
        match = _OPTION.match(field, position)
        if not match:
            raise BadInput(f'{quoted(field[position:])} is not written as name or name="value"')
        options.append((match[1].lower(), match[2]))
        position = match.end()
    return options


def check_options(options: Options) -> None:
    for name, value in options:
        if name in _VALUES:
            form, description = _VALUES[name]
            match = None if value is None else re.fullmatch(form, value)
            if not match or int(match.groupdict().get("port") or 0) > HIGHEST_PORT:
                raise BadInput(f"{name}= needs {description}")
        elif name not in _FLAGS:
            raise BadInput(f"{quoted(name)} is not an option that sshd(8) lists")
        elif value is not None:
            raise BadInput(f"{name} takes no value")
    names = [name for name, _ in options]
    if "cert-authority" in names or "principals" in names:
        # asyncssh does not tell which key a certificate is for, so a seat could have no owner.
        raise BadInput("Bug Party takes no certificates. List each guest's own key")
    if names.count("from") > 1:
        raise BadInput("from= is given twice")


def checked_patterns(value: str) -> list[str]:
    """The patterns of `from=`. One that nothing could match cannot be what was meant."""
    patterns = []
    for pattern in value.lower().split(","):
        text = pattern.removeprefix("!")
        if text.startswith("::ffff:"):
            raise BadInput(f'from= needs {quoted(text)} as an IPv4 address, without "::ffff:"')
        if _NETWORK.fullmatch(text):
            try:
                ip_network(text)
            except ValueError as error:
                raise BadInput(f"in from=, {error}") from None
        elif not _WILDCARDS.fullmatch(text):
            raise BadInput(f"{quoted(text)} in from= is not a name, an address or address/masklen")
        # Systems differ in what they call their own addresses.
        meanings = ("127.0.0.1", "::1") if text == "localhost" else (text,)
        patterns += [pattern.replace(text, meaning) for meaning in meanings]
    if all(pattern.startswith("!") for pattern in patterns):
        raise BadInput('from= has only patterns with "!", which let nobody in. Add ",*"')
    return patterns
