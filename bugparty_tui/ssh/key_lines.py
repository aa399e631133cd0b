"""One line of an authorized_keys file. Each `BadInput` here holds a reason to skip the line."""

import base64
import re

import asyncssh
from msgspec import Struct

from bugparty_tui.core.errors import BadInput
from bugparty_tui.core.text import quoted
from bugparty_tui.ssh import internals
from bugparty_tui.ssh.key_options import QUOTED_VALUE, KeyOptions, parse_options

FEWEST_RSA_BITS = 1024

_FIRST_FIELD = re.compile(rf'(?P<field>(?:[^ \t"]|{QUOTED_VALUE})+)(?:[ \t]+(?P<rest>.*))?')
_KEY_TYPE = re.compile(r"(ssh|ecdsa|sk|x509v3)-[\w.@-]+")
_KEY_DATA_START = "AAAA"
"""In base64, every key begins with the zeros of a small length."""


class KeyLine(Struct, frozen=True):
    number: int
    key: asyncssh.SSHKey
    options: KeyOptions


def parse_line(number: int, text: str) -> KeyLine:
    """Reads `[options] type data [comment]`."""
    match = _FIRST_FIELD.fullmatch(text)
    if not match:
        raise BadInput("a double quote in its options is not closed")
    first, rest = match["field"], match["rest"] or ""
    if _KEY_TYPE.fullmatch(first) or rest.startswith(_KEY_DATA_START):
        return KeyLine(number, _parse_key(text), KeyOptions())
    key, options = _parse_key(rest), parse_options(first)
    if options.needs_pin and not (options.is_authority or internals.is_fido(key)):
        options.unsupported = "verify-required needs a FIDO key, and this is not one"
    return KeyLine(number, key, options)


def _parse_key(text: str) -> asyncssh.SSHKey:
    kind, data, *_ = [*text.split(), "", ""]
    if not (_KEY_TYPE.fullmatch(kind) or data.startswith(_KEY_DATA_START)):
        if _KEY_DATA_START in text and any(map(_KEY_TYPE.fullmatch, text.split())):
            raise BadInput("its options have a space outside double quotes")
        raise BadInput("it is not an OpenSSH public key")
    if "-cert-" in kind:
        raise BadInput("it is a certificate. List its signer's key, after cert-authority")
    if not internals.knows_key_type(kind):
        raise BadInput(f"Bug Party cannot use keys of type {quoted(kind)}")
    try:
        key = internals.decode_key(base64.b64decode(data, validate=True))
    except ValueError:
        raise BadInput(f"its {kind} key is damaged or cut short") from None
    if key.get_algorithm() != kind:
        raise BadInput(f"it says {kind}, but holds a key of type {key.get_algorithm()}")
    if kind == "ssh-rsa" and internals.rsa_bits(key) < FEWEST_RSA_BITS:
        raise BadInput(f"its RSA key has fewer than {FEWEST_RSA_BITS} bits")
    return key
