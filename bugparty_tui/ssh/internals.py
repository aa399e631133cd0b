"""Every use of asyncssh's private and undocumented parts."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network
from typing import cast

import asyncssh
from asyncssh import public_key
from asyncssh.packet import SSHPacket, String
from msgspec import Struct

_KEXINIT_HEADER_BYTES = 17
_KEXINIT_OTHER_LISTS = 8
"""Ciphers, MACs, compression and languages, for each direction."""
_FIDO_USER_VERIFIED = 0x04


def unsent_on_socket(connection: asyncssh.SSHServerConnection) -> int:
    """A client that grants a huge window and stops reading fills this, and not its channel."""
    transport = connection._transport
    return transport.get_write_buffer_size() if transport else 0


def meter_input(connection: asyncssh.SSHServerConnection, admit: Callable[[int], bool]) -> None:
    """Ask before each read is parsed, since most kinds of packet never reach a session."""
    receive = connection.data_received

    def metered(data: bytes, datatype: int | None = None) -> None:
        if admit(len(data)):
            receive(data, datatype)

    connection.data_received = metered  # type: ignore[method-assign]


def drop_wrong_kex_guesses(connection: asyncssh.SSHServerConnection) -> None:
    """Dropbear starts the key exchange on a guess, and starts again if the guess was wrong.

    By RFC 4253, section 7, it is wrong unless both sides put the same key exchange and the same
    host key type first. asyncssh takes it for right whenever it can do that key exchange.
    """
    choose = connection.choose_server_host_key

    def choose_and_check(peer_host_key_algs: Sequence[bytes]) -> bool:
        packet = SSHPacket(connection._client_kexinit)
        packet.get_bytes(_KEXINIT_HEADER_BYTES)
        theirs = packet.get_namelist()[:1], packet.get_namelist()[:1]
        for _ in range(_KEXINIT_OTHER_LISTS):
            packet.get_namelist()
        has_guessed = packet.get_boolean()
        ours = connection._kex_algs[:1], (connection._server_host_key_algs or [])[:1]
        connection._ignore_first_kex = has_guessed and theirs != ours
        return choose(peer_host_key_algs)

    connection.choose_server_host_key = choose_and_check  # type: ignore[method-assign]


def refuse_terminals(connection: asyncssh.SSHServerConnection) -> None:
    connection._allow_pty = False


def knows_key_type(kind: str) -> bool:
    return kind.encode() in public_key.get_public_key_algs()


def decode_key(data: bytes) -> asyncssh.SSHKey:
    """Raises `ValueError` if the bytes are not a public key."""
    try:
        return public_key.decode_ssh_public_key(data)
    except OverflowError:  # A negative number in an RSA or DSA key.
        raise ValueError("Invalid public key") from None


def rsa_bits(key: asyncssh.SSHKey) -> int:
    packet = SSHPacket(key.public_data)
    _kind, _exponent, modulus = packet.get_string(), packet.get_mpint(), packet.get_mpint()
    return modulus.bit_length()


def is_fido(key: asyncssh.SSHKey) -> bool:
    return key.get_algorithm().startswith("sk-")


class Certificate(Struct, frozen=True):
    """What an authority has signed about a key."""

    authority: asyncssh.SSHKey
    fault: str | None
    """Why it is no good to anyone now, such as having expired."""
    principals: frozenset[str]
    sources: Sequence[IPv4Network | IPv6Network]
    forces_command: bool
    terminal: bool
    needs_touch: bool


class KeyOffer(Struct, frozen=True):
    """A client's request to log in with a key."""

    username: str
    key: asyncssh.SSHKey
    certificate: Certificate | None
    signed_data: bytes | None
    """None while the client only asks whether the key would do."""
    signature: bytes

    @property
    def is_signed(self) -> bool:
        return self.signed_data is not None

    def is_proved(self, *, touch: bool, pin: bool) -> bool:
        """Whether the signature is good. A FIDO key's also tells of a touch and a PIN."""
        self.key.set_touch_required(touch)
        if self.signed_data is None or not self.key.verify(self.signed_data, self.signature):
            return False
        if not pin:
            return True
        packet = SSHPacket(self.signature)
        _kind, _signature = packet.get_string(), packet.get_string()
        return is_fido(self.key) and bool(packet.get_byte() & _FIDO_USER_VERIFIED)


def judge_keys(
    connection: asyncssh.SSHServerConnection, judge: Callable[[KeyOffer | None], Awaitable[bool]]
) -> None:
    """Have `judge` answer each offer of a key, with None for one that cannot be read.

    asyncssh's own callbacks see neither whose key a certificate is for, nor the signature.
    """

    async def validate(username: str, key_data: bytes, msg: bytes, signature: bytes) -> bool:
        try:
            key, certificate = _decode_offer(key_data)
        except (ValueError, OverflowError):
            return await judge(None)
        signed_data = String(connection._session_id) + msg if msg else None
        return await judge(KeyOffer(username, key, certificate, signed_data, signature))

    connection.validate_public_key = validate  # type: ignore[method-assign]


def _decode_offer(data: bytes) -> tuple[asyncssh.SSHKey, Certificate | None]:
    with suppress(ValueError):
        return decode_key(data), None
    # This checks the authority's signature, and refuses critical options that it does not know.
    signed = public_key.decode_ssh_certificate(data)
    if not isinstance(signed, public_key.SSHOpenSSHCertificate):
        raise ValueError("Not an OpenSSH certificate")
    fault = None
    try:
        signed.validate(public_key.CERT_TYPE_USER, None)
    except ValueError as error:
        fault = str(error).lower()
    return signed.key, Certificate(
        authority=signed.signing_key,
        fault=fault,
        principals=frozenset(signed.principals),
        sources=cast(Sequence[IPv4Network | IPv6Network], signed.options.get("source-address", ())),
        forces_command="force-command" in signed.options,
        terminal="permit-pty" in signed.options,
        needs_touch="no-touch-required" not in signed.options,
    )
