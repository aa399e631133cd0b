"""The guest's end of `bugparty join`: it passes lines to and from the table behind a link."""

import hmac
import json
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from bugparty_tui.engine.errors import BadInput, BugPartyError, cause
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.hosting.addresses import origin_of
from bugparty_tui.web.lines import END_OF_INPUT
from bugparty_tui.web.router import NO_WEBSOCKETS, SOCKET
from bugparty_tui.web.showing.common import LABELS, tag_of
from bugparty_tui.web.visitor import Goodbye

RETRY_SECONDS = 1.0
LINE_SECONDS = 0.05
"""Between lines, so that piped ones keep within the host's limit."""
LONGEST_LINE = 200


def join(link: str, secret: bytes, language: Language, write: Callable[[str], None]) -> None:
    """Play until the guest quits or is dismissed. After a break it finds the game again."""
    origin, url = _addresses(link, language)
    # Each host is told a secret of its own, so that none can pass for this guest at another.
    hello = {"hello": hmac.new(secret, origin.encode(), "sha256").hexdigest(), "lines": True}
    keyboard, last_news = _Keyboard(), None
    while True:
        farewell, code = language.render(LABELS["reconnecting"]), None
        try:
            with (
                connect(url, origin=Origin(origin), proxy=None) as socket,
                suppress(ConnectionClosed),
            ):
                socket.send(json.dumps(hello))
                keyboard.connect(socket)
                for message in map(json.loads, socket):
                    if message["type"] == "farewell":
                        farewell = message["reasons"].get(tag_of(language), farewell)
                    else:
                        write(shown(message["text"]))
                        last_news = None
            code = socket.close_code
        except (OSError, WebSocketException, ValueError, LookupError, TypeError) as error:
            if keyboard.socket is None:
                raise BugPartyError(_why_not_reached(error)) from None
        keyboard.is_connected.clear()
        if farewell != last_news:
            write(shown(last_news := farewell))
        if code in (Goodbye.FOR_GOOD, Goodbye.OTHER_TAB) or keyboard.has_ended:
            return
        time.sleep(RETRY_SECONDS)


def _why_not_reached(error: Exception) -> Words:
    status = error.response.status_code if isinstance(error, InvalidStatus) else None
    if status == HTTPStatus.UPGRADE_REQUIRED:
        return NO_WEBSOCKETS
    why = cause(error) if isinstance(error, OSError) else say("no game answers there")
    return say("Cannot reach that link: {cause}.", cause=why)


def _addresses(link: str, language: Language) -> tuple[str, str]:
    """The link's origin, and its websocket's URL."""
    with suppress(ValueError, KeyError):
        parts = urlsplit(link.strip())
        origin = origin_of(parts.scheme, parts.hostname or "", parts.port)
        if parts.hostname and "/t/" in parts.path:
            place = f"{origin.replace('http', 'ws', 1)}{parts.path.rstrip('/')}/{SOCKET}"
            return origin, f"{place}?languages={tag_of(language)}"
    raise BadInput("LINK is the whole link from the host, like http://192.168.1.20:2280/t/TOKEN/")


class _Keyboard:
    """Lines that are typed during a break are dropped, since the game may have moved on."""

    def __init__(self) -> None:
        self.socket: ClientConnection | None = None
        self.is_connected = threading.Event()
        self.has_ended = False

    def connect(self, socket: ClientConnection) -> None:
        is_first, self.socket = self.socket is None, socket
        self.is_connected.set()
        if is_first:
            threading.Thread(target=self._pass_on_lines, daemon=True).start()

    def _pass_on_lines(self) -> None:
        # Not `sys.stdin` itself: Python cannot exit while another thread is reading that.
        with open(0, encoding=sys.stdin.encoding, errors="replace", closefd=False) as typed:
            for line in typed:
                self._send(line.rstrip("\r\n")[:LONGEST_LINE])
                time.sleep(LINE_SECONDS)
        self.has_ended = True
        self._send(END_OF_INPUT)

    def _send(self, line: str) -> None:
        if self.socket and self.is_connected.is_set():
            with suppress(ConnectionClosed):
                self.socket.send(line)
