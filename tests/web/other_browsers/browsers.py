"""WebKit through WebDriver, and Firefox through WebDriver BiDi. Each shows one page.

Each has a home folder of its own. Its proxy is a port of ours that refuses every connection, so
it can reach nothing but the game.
"""

import asyncio
import base64
import json
import os
import re
import socket
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from signal import SIGTERM
from tempfile import TemporaryDirectory

from websockets.asyncio.client import connect

from tests.support.openssh import need
from tests.web.clients import LOOPBACK, free_port

PATIENCE = 60
"""In seconds."""
HOME_NETWORK = "bugparty.test"
"""Firefox takes this name for loopback, and trusts it no more than an address on a home network."""


def _tap_at(x, y, pointer_type):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    parameters = {"pointerType": pointer_type}
    return [{"type": "pointer", "id": "pointer", "parameters": parameters, "actions": steps}]


class WebKit:
    """Its driver has a mouse, and no finger."""

    def __init__(self, port, env):
        self._port, self._env, self._path = port, env, "/session"
        self.downloads = Path(env["HOME"])

    def _request(self, method, path, fields):
        connection = HTTPConnection(LOOPBACK, self._port, timeout=PATIENCE)
        try:
            body = json.dumps(fields) if method == "POST" else None
            connection.request(method, self._path + path, body)
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        finally:
            connection.close()
        assert reply.status == 200, value
        return value

    async def call(self, method, path="", **fields):
        return await asyncio.to_thread(self._request, method, path, fields)

    async def start(self, proxy):
        capabilities = {
            "proxy": {
                "proxyType": "manual",
                "httpProxy": proxy,
                "sslProxy": proxy,
                "noProxy": [LOOPBACK],
            }
        }
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(ConnectionRefusedError):
                    session = await self.call("POST", capabilities={"alwaysMatch": capabilities})
                    break
                await asyncio.sleep(0.05)
        self._path += f"/{session['sessionId']}"

    async def open(self, link):
        await self.call("POST", "/url", url=link)

    async def resize(self, width, height):
        """The driver's own way waits for a window manager."""
        bars = await self.evaluate("outerHeight - innerHeight")
        window = ["search", "--onlyvisible", "--class", "MiniBrowser"]
        command = [need("xdotool"), *window, "windowsize", str(width), str(height + bars)]
        subprocess.run(command, env=self._env, check=True)

    async def evaluate(self, expression):
        return await self.call("POST", "/execute/sync", script=f"return {expression}", args=[])

    async def tap_at(self, x, y):
        await self.call("POST", "/actions", actions=_tap_at(x, y, "mouse"))

    async def photograph(self):
        return base64.b64decode(await self.call("GET", "/screenshot"))


class Firefox:
    def __init__(self, websocket, downloads):
        self.downloads = downloads
        self._websocket, self._numbers, self._context = websocket, count(), None

    async def call(self, method, **params):
        await self._websocket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        async with asyncio.timeout(PATIENCE):
            reply = json.loads(await self._websocket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    async def _in_page(self, method, **params):
        return await self.call(method, context=self._context, **params)

    async def start(self):
        await self.call("session.new", capabilities={})
        self._context = (await self.call("browsingContext.create", type="tab"))["context"]

    async def open(self, link):
        url = link.replace(LOOPBACK, HOME_NETWORK)
        await self._in_page("browsingContext.navigate", url=url, wait="complete")

    async def resize(self, width, height):
        size = {"width": width, "height": height}
        await self._in_page("browsingContext.setViewport", viewport=size)

    async def evaluate(self, expression):
        done = await self.call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({expression}) ?? null))()",
            target={"context": self._context},
            awaitPromise=True,
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    async def tap_at(self, x, y):
        await self._in_page("input.performActions", actions=_tap_at(x, y, "touch"))

    async def photograph(self):
        return base64.b64decode((await self._in_page("browsingContext.captureScreenshot"))["data"])


@contextmanager
def _surroundings():
    """A home folder, an environment, and the port of the proxy."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, socket.socket() as refusing:
        refusing.bind((LOOPBACK, 0))
        env = {"HOME": home, "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"}
        env["DBUS_SESSION_BUS_ADDRESS"] = env["DBUS_SYSTEM_BUS_ADDRESS"] = "disabled:"
        yield Path(home), env, refusing.getsockname()[1]


@contextmanager
def _running(command, env, log):
    """Its children end with it."""
    options = {"env": env, "stderr": subprocess.STDOUT, "start_new_session": True}
    with log.open("w") as output, subprocess.Popen(command, stdout=output, **options) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, SIGTERM)


async def _printed(log, pattern):
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE):
            while not (found := re.search(pattern, log.read_text(errors="replace"))):
                await asyncio.sleep(0.05)
            return found[1]
    raise AssertionError(f"It did not start: {log.read_text(errors='replace')}")


@asynccontextmanager
async def webkit(*, animated=True):
    driver, port = need("WebKitWebDriver"), free_port()
    display = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1200x1200x24", "-nolisten", "tcp"]
    with _surroundings() as (home, env, proxy), _running(display, env, home / "display.log"):
        env["DISPLAY"] = ":" + await _printed(home / "display.log", r"(?m)^(\d+)\n")
        settings = home / ".config" / "gtk-3.0" / "settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[Settings]\ngtk-enable-animations={int(animated)}\n")
        # Its toolbar is otherwise wider than a phone.
        settings.with_name("gtk.css").write_text("button, entry { min-width: 0; padding: 0; }")
        with _running([driver, f"--port={port}"], env, home / "driver.log"):
            browser = WebKit(port, env)
            await browser.start(f"{LOOPBACK}:{proxy}")
            yield browser


@asynccontextmanager
async def firefox(*, animated=True):
    program = need("firefox-esr")
    with _surroundings() as (home, env, proxy):
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.http": LOOPBACK,
            "network.proxy.http_port": proxy,
            "network.proxy.ssl": LOOPBACK,
            "network.proxy.ssl_port": proxy,
            "network.proxy.no_proxies_on": HOME_NETWORK,
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.dns.localDomains": HOME_NETWORK,
            "network.dns.disableIPv6": True,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": False,
            "network.connectivity-service.enabled": False,
            "browser.download.folderList": 2,
            "browser.download.dir": str(home / "downloads"),
            "media.webspeech.synth.enabled": False,
            "ui.prefersReducedMotion": int(not animated),
        }
        lines = (f'user_pref("{name}", {json.dumps(v)});\n' for name, v in preferences.items())
        (home / "user.js").write_text("".join(lines))
        command = [program, "--headless", "--profile", home, "--remote-debugging-port", "0"]
        with _running(command, env, home / "firefox.log"):
            address = await _printed(home / "firefox.log", r"BiDi listening on (\S+)\n")
            async with connect(f"{address}/session", proxy=None, max_size=None) as websocket:
                browser = Firefox(websocket, home / "downloads")
                await browser.start()
                yield browser
