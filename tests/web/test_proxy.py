"""The manual's own nginx configuration, with TLS and a path prefix, on loopback."""

import asyncio
import re
import ssl
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from websockets.exceptions import InvalidStatus

from bugparty_tui import new_game
from bugparty_tui.engine.words import ENGLISH
from bugparty_tui.web.files import front_page, page_files
from tests.support.openssh import need
from tests.support.processes import ROOT, bugparty, wait_for
from tests.web.clients import LOOPBACK, Tablet, fetch, free_port, goodbye, open_socket
from tests.web.hosts import hosting

SURROUNDINGS = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path .;
    proxy_temp_path .;
    fastcgi_temp_path .;
    uwsgi_temp_path .;
    scgi_temp_path .;
    {server}
}}
"""

pytestmark = pytest.mark.slow


def throwaway_certificate(folder):
    """Returns a client's context that trusts it alone."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=Bug Party test")
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    (folder / "privkey.pem").write_bytes(
        key.private_bytes(pem, pkcs8, serialization.NoEncryption())
    )
    (folder / "fullchain.pem").write_bytes(certificate.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(folder / "fullchain.pem")
    return context


@contextmanager
def nginx(folder, port, game_port, leaving_out=None):
    manual = (ROOT / "docs" / "tablets.md").read_text(encoding="utf-8")
    server = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    for documented, here in (
        ("listen 443", f"listen {LOOPBACK}:{port}"),
        (f"{LOOPBACK}:2280", f"{LOOPBACK}:{game_port}"),
        ("/etc/ssl/games", str(folder)),
    ):
        assert documented in server
        server = server.replace(documented, here)
    if leaving_out:
        server = server.replace(leaving_out, "#")
    assert server.count("listen ") == server.count("proxy_pass ") == 1
    (folder / "nginx.conf").write_text(SURROUNDINGS.format(server=server))
    command = [need("nginx"), "-p", folder, "-e", "error.log", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            wait_for(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None, (folder / "error.log").read_text()
            yield
        finally:
            process.terminate()


async def test_a_guest_plays_through_the_documented_proxy(tmp_path, path):
    tls, port = throwaway_certificate(tmp_path), free_port()
    public = f"https://{LOOPBACK}:{port}/bugs"
    session = new_game("ladybug", ["Gran", "Mia"], seed=7, path=path)
    async with hosting(session, public_url=public) as host:
        with nginx(tmp_path, port, host.port):
            assert host.link.startswith(f"{public}/t/")
            for name, file in page_files().items():
                expected = file if name else front_page(ENGLISH)
                assert (await fetch(host.link + name, tls=tls)).body == expected.plain
            preview = await fetch(host.link, "HEAD", tls=tls)
            assert f"wss://{LOOPBACK}:{port}" in preview.headers["content-security-policy"]
            assert (await fetch(host.link[:-1], tls=tls)).status == 302

            with pytest.raises(InvalidStatus, match="403"):
                await open_socket(host.link, ssl=tls, origin="https://example.org")
            gran = await Tablet.at(host.link, ssl=tls, forwarded_for="192.0.2.9")
            # A guest cannot get a fresh allowance by claiming an address.
            assert list(host.shared.viewers)[-1].address == "127.0.0.1"
            await gran.take_seat(session.position.seat)
            await gran.move()
            assert session.revision == 1

            await host.withdraw()
            code, reason = await goodbye(gran.socket)
            assert code == 4001 and "withdrawn" in reason
            assert (await fetch(host.link, tls=tls)).status != 200
    logs = [log.read_text() for log in tmp_path.glob("*.log")]
    assert len(logs) == 2 and host.token not in "".join(logs)


async def test_join_names_a_proxy_that_passes_no_websockets(tmp_path, path, monkeypatch):
    throwaway_certificate(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "fullchain.pem"))
    port, session = free_port(), new_game("ladybug", ["Gran", "Mia"], path=path)
    async with hosting(session, public_url=f"https://{LOOPBACK}:{port}/bugs") as host:
        with nginx(tmp_path, port, host.port, leaving_out="proxy_http_version"):
            done = await asyncio.to_thread(bugparty, "join", host.link)
    assert done.returncode == 1 and "does not pass websockets" in done.stderr
