"""Ways to try a login, for the tests of the way in."""

from contextlib import asynccontextmanager
from hashlib import sha256

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from bugparty_tui.hosting.limits import Limits
from bugparty_tui.ssh.running import serving
from tests.support.guests import asyncssh

from asyncssh.packet import Byte, String, UInt32  # isort: skip
from asyncssh.public_key import decode_ssh_public_key  # isort: skip

IN, OUT, NO_TERMINAL = "in", "out", "in, without a terminal"


def public(key):
    return key.export_public_key().decode().strip()


@asynccontextmanager
async def server_with(folder, lines=None, password=False, host="127.0.0.1", **limits):
    """Yields a server that has these lines as its authorized keys, and its port."""
    file = None
    if lines is not None:
        file = folder / "authorized_keys"
        file.write_text("\n".join(lines), encoding="utf-8")
    async with serving(folder / "hosted", host, 0, file, password, Limits(**limits)) as running:
        yield running


def log_in(port, *keys, host="127.0.0.1", username="guest", **options):
    return asyncssh.connect(
        host,
        port,
        username=username,
        client_keys=list(keys) or None,
        known_hosts=None,
        agent_path=None,
        config=None,
        **options,
    )


async def outcome(port, *keys, **options):
    """How far a client gets. It asks for a command, so that no screen has to start."""
    try:
        async with log_in(port, *keys, **options) as connection:
            await connection.run("true", term_type="xterm")
    except asyncssh.PermissionDenied:
        return OUT
    except asyncssh.ChannelOpenError as error:
        assert error.reason == "PTY request failed"
        return NO_TERMINAL
    return IN


class SoftwareFidoKey(asyncssh.SSHKeyPair):
    """Signs as a security key does (PROTOCOL.u2f in OpenSSH), and reports a touch or a PIN."""

    KIND, APPLICATION = b"sk-ssh-ed25519@openssh.com", b"ssh:"
    TOUCHED, VERIFIED = 0x01, 0x04

    def __init__(self, flags):
        self._secret, self._flags = Ed25519PrivateKey.generate(), flags
        point = self._secret.public_key().public_bytes_raw()
        data = String(self.KIND) + String(point) + String(self.APPLICATION)
        super().__init__(self.KIND, self.KIND, [self.KIND], [self.KIND], data, None)
        self.public_key = decode_ssh_public_key(data)

    def sign(self, data):
        report = Byte(self._flags) + UInt32(1)
        signed = sha256(self.APPLICATION).digest() + report + sha256(data).digest()
        return String(self.KIND) + String(self._secret.sign(signed)) + report
