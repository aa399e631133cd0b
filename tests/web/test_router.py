"""The router alone, with a stand-in for the table and for the conversation behind it."""

import asyncio
import gzip
import json
import logging
import re
from contextlib import asynccontextmanager, suppress
from hashlib import sha256
from io import BytesIO
from itertools import pairwise
from socket import IPPROTO_TCP, TCP_NODELAY

import pytest
from PIL import Image
from websockets.exceptions import InvalidStatus

from bugparty_tui.engine.errors import BadInput, BugPartyError
from bugparty_tui.engine.words import ENGLISH, verbatim
from bugparty_tui.hosting.links import NO_TABLE, DeadLink
from bugparty_tui.hosting.shared_table import Venue
from bugparty_tui.web import cookies, files, visitor
from bugparty_tui.web.files import front_page
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.router import PUT_AWAY
from bugparty_tui.web.server import serving
from tests.support.processes import ROOT
from tests.support.wired import until
from tests.web.clients import LOOPBACK, fetch, goodbye, open_socket, say_hello

TOKEN, WRONG = "a-token-for-the-tests_1", "a-token-that-is-wrong_2"
SECRET = "0123456789abcdef" * 2
PUBLIC = "https://games.example.org/bugs"
ONE_HOME, ANOTHER = "192.0.2.1", "192.0.2.2"
"""Only ever written in headers."""


class OneTable:
    venue, link_trouble = Venue(), None

    def __init__(self):
        self.guests, self.log, self.heard = [], [], []

    def __call__(self, token):
        if token != TOKEN:
            raise DeadLink(NO_TABLE)
        return self

    def changed(self):
        pass

    def codes_of(self, guest):
        return []

    def enter(self, guest, code):
        self.guests.append(guest)

    def leave(self, guest):
        self.guests.remove(guest)


class Echo:
    def __init__(self, send, backlog, language):
        self.send, self.language = send, language

    def turn_to(self, screen):
        self.table, guest = screen
        guest.send = self.send
        self.send("welcome")

    async def receive(self, message):
        self.table.heard.append(message)
        if message == "nonsense":
            raise BadInput("No page sends that.")
        if message == "bug":
            raise KeyError(TOKEN)
        self.send(message)

    def close(self):
        pass


@pytest.fixture(autouse=True)
def echo(monkeypatch):
    monkeypatch.setattr(visitor, "Conversation", Echo)
    monkeypatch.setattr(visitor, "TableScreen", lambda page, table, guest: (table, guest))


@asynccontextmanager
async def router(public_url=None, **limits):
    table = OneTable()
    options = {"limits": WebLimits(**limits), "log": table.log.append}
    async with serving(table, LOOPBACK, 0, public_url, **options) as table.site:
        table.base = f"http://{LOOPBACK}:{table.site.port}"
        table.link, table.wrong_link = (f"{table.base}/t/{token}/" for token in (TOKEN, WRONG))
        yield table
    assert table.guests == []


async def come_in(table, secret=None, **options):
    socket = await say_hello(table.link, secret, **options)
    assert await socket.recv() == "welcome"
    return socket


async def is_served(socket):
    await socket.send("still there?")
    return await socket.recv() == "still there?"


def silent_connection(table):
    return asyncio.open_connection(LOOPBACK, table.site.port)


async def test_a_message_never_waits_for_the_one_before_it_to_be_acknowledged():
    async with router() as table:
        await come_in(table)
        connection = table.guests[0].send.__self__
        assert connection.transport.get_extra_info("socket").getsockopt(IPPROTO_TCP, TCP_NODELAY)


# Files


async def test_every_file_of_the_page_is_served_compressed_and_then_from_the_cache():
    folder = ROOT / "bugparty_tui" / "web" / "page"
    async with router() as table:
        assert "" in files.page_files()
        for name in files.page_files():
            on_disk = (folder / name).read_bytes() if name else front_page(ENGLISH).plain
            packed = await fetch(table.link + name, headers={"Accept-Encoding": "br, gzip"})
            assert packed.headers["content-encoding"] == "gzip"
            assert gzip.decompress(packed.body) == on_disk
            plain = await fetch(table.link + name, headers={"Accept-Encoding": "gzip;q=0"})
            assert plain.body == on_disk
            again = await fetch(table.link + name, headers={"If-None-Match": plain.headers["etag"]})
            assert (again.status, again.body) == (304, b"")
            stale = await fetch(table.link + name, headers={"If-None-Match": 'W/"older"'})
            assert stale.status == 200


async def test_a_messenger_that_previews_the_link_takes_no_seat():
    async with router() as table:
        page, head = await fetch(table.link + "?from=chat"), await fetch(table.link, "HEAD")
        assert (page.status, head.status, head.body) == (200, 200, b"")
        assert head.headers["content-length"] == str(len(page.body))
        assert table.guests == [] and "set-cookie" not in page.headers


async def test_the_manifests_icons_and_apples_are_opaque_pictures_of_their_sizes():
    async with router() as table:
        icons = json.loads((await fetch(table.link + "manifest.json")).body)["icons"]
        apples = re.search(rb'"apple-touch-icon" href="(.*?)"', (await fetch(table.link)).body)[1]
        assert apples.decode() in [icon["src"] for icon in icons]
        for icon in icons:
            picture = Image.open(BytesIO((await fetch(table.link + icon["src"])).body))
            assert "{}x{}".format(*picture.size) == icon["sizes"]
            assert picture.convert("RGBA").getextrema()[3] == (255, 255)
            assert picture.getpixel((0, 0)) != picture.getpixel((picture.width // 2,) * 2)


async def test_a_browser_that_tries_https_first_is_not_kept_waiting():
    async with router(request_seconds=3600) as table, asyncio.timeout(20):
        reader, writer = await silent_connection(table)
        writer.write(b"\x16\x03\x01")
        with suppress(ConnectionError):
            assert await reader.read() == b""
        writer.close()


async def test_a_link_that_has_lost_its_slash_still_works():
    async with router() as table:
        moved = await fetch(table.link.removesuffix("/"))
        assert (moved.status, moved.headers["location"]) == (302, f"{TOKEN}/")


async def test_every_answer_keeps_to_itself():
    async with router() as table:
        for url in (table.link, table.wrong_link, table.base + "/"):
            headers = (await fetch(url)).headers
            assert headers["referrer-policy"] == "no-referrer"
            assert headers["x-content-type-options"] == "nosniff"
            assert "noindex" in headers["x-robots-tag"]
            assert headers["content-security-policy"].startswith("default-src 'none'; ")
            assert "server" not in headers
        host = f"{LOOPBACK}:{table.site.port}"
        assert (await fetch(table.link)).headers["content-security-policy"] == (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
            f"manifest-src 'self'; connect-src 'self' ws://{host} wss://{host}; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        odd = await fetch(table.link, headers={"Host": "x; script-src *"})
        assert "*" not in odd.headers["content-security-policy"]


def test_the_page_names_no_other_site():
    for name, file in files.page_files().items():
        sites = set(re.findall(rb"(?:https?|wss?)://([\w.-]+)", file.plain))
        assert sites <= {b"www.w3.org"}, name  # The name of SVG's namespace, which is not fetched.


async def test_nothing_but_the_listed_files_can_be_fetched():
    async with router() as table:
        for name in ("../files.py", "..%2Ffiles.py", "/index.html", "..\\files.py", "nothing.js"):
            assert (await fetch(table.link + name)).status == 404
        assert (await fetch(table.link, "POST")).status == 405


async def test_an_unknown_link_is_told_kindly():
    async with router() as table:
        page = await fetch(table.wrong_link)
        assert page.status == 404 and b"Ask whoever invited you for a new link." in page.body
        code, reason = await goodbye(await open_socket(table.wrong_link))
        assert code == 4001 and "Ask whoever invited you" in reason


# Websockets


@pytest.mark.parametrize("public_url", [None, PUBLIC])
async def test_only_our_own_page_may_open_a_websocket(public_url):
    async with router(public_url) as table:
        others = [None, "null", "https://example.org", f"http://{LOOPBACK}:1", table.base + "0"]
        others += ["http://games.example.org", "https://games.example.org.example.com"]
        if public_url:
            await come_in(table, origin="https://games.example.org")
        else:
            others.append("https://games.example.org")
        for origin in others:
            with pytest.raises(InvalidStatus, match="403"):
                await open_socket(table.link, origin=origin)
        await come_in(table)


async def test_a_device_is_known_by_a_hash_and_its_newest_tab_takes_over():
    async with router(guests=1) as table:
        first = await come_in(table, SECRET)
        second = await come_in(table, SECRET)
        assert (await goodbye(first))[0] == 4002
        assert await is_served(second)
        assert [guest.key for guest in table.guests] == [
            "web:" + sha256(SECRET.encode()).hexdigest()
        ]


@pytest.mark.parametrize("public_url", [None, PUBLIC])
async def test_a_cookie_keeps_the_first_secret_among_other_programs_cookies(public_url):
    async def keep(secret, **headers):
        reply = await fetch(table.link + "keep", headers={cookies.OFFER: secret, **headers})
        return reply.headers.get("set-cookie")

    async with router(public_url) as table:
        assert await keep(f"{SECRET}; Path=/") is None
        given = await keep(SECRET)
        assert given.endswith("Secure") == bool(public_url)
        planted = f"bugparty-{'0' * 16}={'1' * 32}"
        jar = f"one={'x' * 9000}; {planted}; {given.split(';')[0]}; other={'y' * 30_000}"
        assert await keep("f" * 32, Cookie=jar) == given
        assert await is_served(await come_in(table, "f" * 32, cookie=jar))
        assert table.guests[0].key == "web:" + sha256(SECRET.encode()).hexdigest()


async def test_a_request_and_its_cookies_may_come_in_pieces():
    request = f"GET /t/{TOKEN}/ HTTP/1.1\r\ncookie: a={'x' * 9000}\r\n\r\n".encode()
    async with router() as table:
        reader, writer = await silent_connection(table)
        for start, end in pairwise([0, 5, request.index(b"kie"), 5000, -3, -1, None]):
            writer.write(request[start:end])
            await asyncio.sleep(0.005)
        assert b" 200 " in await reader.readline()
        writer.close()


async def test_a_servers_log_names_a_proxy_that_passes_no_websockets_once():
    async with router() as table:
        assert (await fetch(table.wrong_link + "socket")).status == 404 and not table.log
        for _ in range(2):
            assert (await fetch(table.link + "socket")).status == 426
        (line,) = table.log
        assert "must pass websockets" in line


async def test_a_dismissed_guest_is_told_why_in_as_much_as_fits():
    async with router() as table:
        socket = await come_in(table)
        table.guests[0].dismiss(verbatim("é" * 100))
        assert await goodbye(socket) == (4001, "é" * 61)


async def test_a_bad_hello_reaches_no_table():
    hellos = ["", "[]", "[" * 2000, b"\xff", '{"hello": 1}', json.dumps({"hello": "abc"})]
    async with router() as table:
        for hello in [*hellos, json.dumps({"hello": SECRET + "\n"}), '{"hello": "\\ud800"}']:
            socket = await open_socket(table.link)
            await socket.send(hello)
            assert (await goodbye(socket))[0] == 1008
        assert table.log == []


@pytest.mark.parametrize(
    ("message", "code"), [("nonsense", 1008), (b"bytes", 1003), ("bug", 4003), ("x" * 2049, 1009)]
)
async def test_a_bad_message_ends_only_its_own_connection(message, code):
    async with router() as table:
        good, bad = await come_in(table), await come_in(table)
        await bad.send("x" * 2048)
        assert await bad.recv() == "x" * 2048
        await bad.send(message)
        assert (await goodbye(bad))[0] == code
        await until(lambda: len(table.guests) == 1)
        assert await is_served(good)


async def test_no_token_is_logged_even_when_debugging(caplog):
    async with router(wrong_links_per_address=1) as table:
        with caplog.at_level(logging.DEBUG):
            socket = await come_in(table, logger=logging.Logger("the client's own"))
            await socket.send("bug")
            await goodbye(socket)
            await fetch(table.wrong_link)
            await fetch(table.link)
        assert len(table.log) == 2
        assert "a-token" not in caplog.text + "".join(table.log)


# Limits


async def test_too_many_messages():
    async with router() as table:
        socket = await come_in(table)
        for _ in range(200):
            await socket.send("tap")
        assert (await goodbye(socket, within=2))[0] == 4003
        assert 60 <= len(table.heard) < 200


async def test_too_much_traffic():
    async with router(traffic_per_second=256) as table:
        socket = await come_in(table)
        for number in range(20):
            await socket.ping(b"%100d" % number)
        assert (await goodbye(socket))[0] == 1006


@pytest.mark.parametrize("limit", ["guests", "guests_per_address"])
async def test_too_many_guests(limit):
    async with router(**{limit: 2}) as table:
        first, _second = await come_in(table), await come_in(table)
        code, reason = await goodbye(await say_hello(table.link))
        assert code == 4003 and "full" in reason
        await first.close()
        await come_in(table)


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
async def test_too_many_connections(limit):
    async with router(**{limit: 2}) as table:
        guest, (_, silent) = await come_in(table), await silent_connection(table)
        busy = await fetch(table.link)
        assert busy.status == 503 and b"try again" in busy.body
        assert await is_served(guest)
        silent.close()
        await asyncio.sleep(0.05)
        assert (await fetch(table.link)).status == 200


async def test_slow_and_silent_connections_are_dropped():
    async with router(request_seconds=0.3) as table, asyncio.timeout(5):
        shy = await open_socket(table.link)
        connections = [await silent_connection(table) for _ in range(2)]
        connections[0][1].write(b"GET / HTTP/1.1\r\nHost: ")
        assert [await reader.read() for reader, _ in connections] == [b"", b""]
        assert (await goodbye(shy))[0] == 1008


@pytest.mark.slow
async def test_a_device_that_has_gone_to_sleep_leaves_the_table():
    async with router(keepalive_seconds=0.1, request_seconds=0.3) as table:
        awake, asleep = await come_in(table), await come_in(table)
        asleep.transport.pause_reading()
        await until(lambda: len(table.guests) == 1, timeout=5)
        assert await is_served(awake)
        asleep.transport.abort()


async def test_a_guest_who_reads_nothing_is_dropped_and_holds_nobody_up():
    async with router() as table:
        stuck, other = await come_in(table, compression=None), await come_in(table)
        stuck.transport.pause_reading()
        for _ in range(300):  # More than any system's own buffers hold.
            table.guests[0].send("x" * 100_000)
        await until(lambda: len(table.guests) == 1, timeout=5)
        assert await is_served(other)
        stuck.transport.abort()


@pytest.mark.parametrize("public_url", [None, PUBLIC])
async def test_wrong_links_are_cut_short_but_never_lock_out_a_right_one(public_url):
    async with router(public_url) as table:
        await goodbye(await open_socket(table.wrong_link))
        statuses = [(await fetch(table.wrong_link)).status for _ in range(11)]
        assert statuses == [404] * 9 + [429] * 2
        assert table.log == [f"Too many wrong links have come from {LOOPBACK}."]
        assert (await fetch(table.link)).status == 200
        await come_in(table)


async def test_behind_a_proxy_each_home_has_its_own_allowance():
    async with router(PUBLIC, guests_per_address=1, connections_per_address=1) as table:
        guests = [await come_in(table, forwarded_for=home) for home in (ONE_HOME, ANOTHER)]
        claims_another = await say_hello(table.link, forwarded_for=f"192.0.2.3, {ONE_HOME}")
        assert (await goodbye(claims_another))[0] == 4003
        guests += [await come_in(table) for _ in range(2)]  # From a tunnel, which names nobody.
        addresses = [guest.address for guest in table.guests]
        assert addresses == [ONE_HOME, ANOTHER, LOOPBACK, LOOPBACK]


async def test_with_no_proxy_a_guests_word_for_its_address_is_not_taken():
    async with router() as table:
        _socket = await come_in(table, forwarded_for=ONE_HOME)
        assert table.guests[0].address == LOOPBACK


async def test_a_proxy_may_keep_or_strip_its_prefix():
    async with router(PUBLIC + "/") as table:
        assert table.site.link(TOKEN) == f"{PUBLIC}/t/{TOKEN}/"
        for prefix, status in (("", 200), ("/bugs", 200), ("/other", 404)):
            assert (await fetch(f"{table.base}{prefix}/t/{TOKEN}/")).status == status


def test_the_manual_states_the_limits():
    manual, limits = (ROOT / "docs" / "tablets.md").read_text(encoding="utf-8"), WebLimits()
    for value in (
        f"{limits.connections}, and {limits.connections_per_address} from one address",
        f"{limits.guests}, and {limits.guests_per_address} from one address",
        f"{limits.request_seconds} s",
        f"{2 * limits.keepalive_seconds} s",
        f"{limits.message_bytes // 1024} KiB",
        f"{limits.messages_per_second} a second, {2 * limits.messages_per_second} at once",
        f"{limits.traffic_per_second // 1024} KiB a second, "
        f"{4 * limits.traffic_per_second // 1024} KiB at once",
        f"{limits.unsent_bytes // 1024} KiB",
        f"{limits.wrong_links_per_address} at once, then one a minute",
    ):
        assert f"| {value} |" in manual


# Starting and stopping


async def test_stopping_is_quick_lets_pages_come_back_and_frees_the_port():
    async with asyncio.timeout(5):
        async with router() as table:
            guest, asleep = await come_in(table), await come_in(table)
            asleep.transport.pause_reading()
            _silent, _shy = await silent_connection(table), await open_socket(table.link)
        assert await goodbye(guest) == (4004, str(PUT_AWAY))
        asleep.transport.abort()
    async with serving(table, LOOPBACK, table.site.port):
        await come_in(table)


async def test_a_busy_port_names_the_option():
    async with router() as table:
        with pytest.raises(BugPartyError, match=r"already in use.*choose another --web-port"):
            async with serving(table, LOOPBACK, table.site.port):
                pass
