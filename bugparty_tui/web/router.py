"""What each request is answered with, and which websockets are let through."""

import re
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import NamedTuple

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from bugparty_tui.engine.errors import BadInput, BugPartyError, describe_failure
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.words import ENGLISH, Language, Words, say, sentences
from bugparty_tui.home.home import Home, Place
from bugparty_tui.hosting.addresses import PublicUrl
from bugparty_tui.hosting.limits import GUESS_SECONDS, Failures, household, plain_address
from bugparty_tui.hosting.links import ASK_AGAIN, NO_TABLE, WITHDRAWN, DeadLink
from bugparty_tui.table.state import News
from bugparty_tui.web import cookies
from bugparty_tui.web.connection import Connection
from bugparty_tui.web.files import file_called, page_files
from bugparty_tui.web.languages import HostLanguage, language_for
from bugparty_tui.web.limits import WebLimits
from bugparty_tui.web.replies import data_reply, file_reply, header, notice
from bugparty_tui.web.showing.common import farewell
from bugparty_tui.web.visitor import Goodbye, Visitor

SOCKET, KEEP = "socket", "keep"
_LINK = re.compile(r"/t/(?P<token>[A-Za-z0-9_-]{1,128})(/(?P<name>.*))?")

PUT_AWAY = say("The game has been put away. This page comes back when it does.")
COMES_BACK = say("This page comes back when it is. If it never does, ask for a new link.")
REFRESH_SECONDS = 5

NO_WEBSOCKETS = say(
    "The game cannot get through: a proxy on the way does not pass websockets. "
    "Please tell whoever invited you."
)
MEND_THE_PROXY = say(
    "A guest cannot get through. A proxy must pass websockets, and be named with --public-url."
)
WARN_EVERY = 60
"""In seconds. A page that cannot get through goes on trying."""

Links = Callable[[str], Place]
"""Finds the table or the home behind a token, or raises `DeadLink`."""


class LinkPath(NamedTuple):
    token: str
    name: str | None
    """What follows the link. None if the link has lost its last slash."""


class Router:
    def __init__(
        self,
        links: Links,
        public: PublicUrl | None,
        limits: WebLimits,
        log: Callable[[str], None],
        language: HostLanguage,
    ) -> None:
        self._links, self._public, self._limits, self._log = links, public, limits, log
        self._host_language = language
        page_files()  # Read now, so that no guest waits for the disk.
        self._visitors: list[Visitor] = []
        self._wrong_links = Failures(limits.wrong_links_per_address)
        self._warnings = RateLimit(1 / WARN_EVERY, 1)

    def close(self) -> None:
        """The host is stopping. Guests' pages go on trying to come back."""
        for visitor in self._visitors:
            visitor.end(Goodbye.PUT_AWAY, PUT_AWAY)

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a websocket open."""
        assert isinstance(connection, Connection)
        connection.address = connection.address or _forwarded_for(request)
        response = self._answer(connection, request, language_for(request, self._host_language))
        if response and request.method == "HEAD":
            response.body = b""
        return response

    def _answer(
        self, connection: Connection, request: Request, language: Language
    ) -> Response | None:
        if request.method not in ("GET", "HEAD"):
            allow = {"Allow": "GET, HEAD"}
            return notice(language, HTTPStatus.METHOD_NOT_ALLOWED, NO_TABLE, ASK_AGAIN, allow)
        path = self._link_path(request)
        if path is None:
            return notice(language, HTTPStatus.NOT_FOUND, NO_TABLE, ASK_AGAIN)
        if path.name == SOCKET and _asks_for_websocket(request):
            return self._check_origin(request, language)
        try:
            place = self._links(path.token)
        except DeadLink as dead:
            return self._refuse_link(connection, dead, language)
        if path.name is None:
            moved = {"Location": f"{path.token}/"}
            return notice(
                language, HTTPStatus.FOUND, say("Bug Party"), say("One moment, please."), moved
            )
        if path.name == SOCKET:
            self._warn_of_proxy(place)
            return data_reply(HTTPStatus.UPGRADE_REQUIRED, farewell(NO_WEBSOCKETS))
        if path.name == KEEP:
            is_https = bool(self._public and self._public.origin.startswith("https:"))
            cookie = cookies.keeping(request, path.token, is_https=is_https)
            return data_reply(HTTPStatus.OK, None, cookie)
        if file := file_called(path.name, language):
            return file_reply(request, file, self._hosts(request))
        advice = say("Check that all of it was copied.")
        return notice(language, HTTPStatus.NOT_FOUND, NO_TABLE, advice)

    def _warn_of_proxy(self, place: Place) -> None:
        """Beside the link, and in a server's log or at the host's own table."""
        _show_beside_link(place, MEND_THE_PROXY)
        if not self._warnings.take():
            return
        self._log(ENGLISH.render(MEND_THE_PROXY))
        if isinstance(place, Home) or not place.venue.host:
            return
        if viewer := place.viewers.get(place.venue.host):
            viewer.follow(News(notice=MEND_THE_PROXY))

    def _link_path(self, request: Request) -> LinkPath | None:
        """A proxy may pass its prefix on, or take it off."""
        path = request.path.partition("?")[0]
        without_prefix = path.removeprefix(self._public.prefix if self._public else "")
        match = _LINK.fullmatch(without_prefix) or _LINK.fullmatch(path)
        return LinkPath(match["token"], match["name"]) if match else None

    def _hosts(self, request: Request) -> list[str]:
        hosts = [header(request, "Host").lower()]
        if self._public:
            hosts.append(self._public.origin.partition("://")[2])
        return list(dict.fromkeys(hosts))

    def _check_origin(self, request: Request, language: Language) -> Response | None:
        """Only our own page may open a websocket. Another site's page names that site."""
        host = header(request, "Host").lower()
        own = [f"http://{host}", f"https://{host}"] if host else []
        if self._public:
            own.append(self._public.origin)
        if header(request, "Origin").lower() in own:
            return None
        advice = say("Behind a proxy, the host must give its address with --public-url.")
        return notice(
            language, HTTPStatus.FORBIDDEN, say("Only the game's own page may connect."), advice
        )

    def _refuse_link(self, connection: Connection, dead: DeadLink, language: Language) -> Response:
        if dead.may_come_back:
            again = {"Refresh": str(REFRESH_SECONDS)}
            return notice(language, HTTPStatus.NOT_FOUND, dead.words, COMES_BACK, again)
        if dead.words == WITHDRAWN or self._count_wrong_link(connection):
            return notice(language, HTTPStatus.NOT_FOUND, dead.words, ASK_AGAIN)
        wait = {"Retry-After": str(GUESS_SECONDS)}
        heading = say("Too many wrong links have been tried.")
        return notice(language, HTTPStatus.TOO_MANY_REQUESTS, heading, ASK_AGAIN, wait)

    def _count_wrong_link(self, connection: Connection) -> bool:
        """False past the limit. A right link is never refused: a family may share an address."""
        address = connection.address or connection.peer
        if self._wrong_links.refusal(address):
            return False
        self._wrong_links.add(address)
        if self._wrong_links.refusal(address):
            self._log(f"Too many wrong links have come from {address}.")
        return True

    async def receive(self, connection: ServerConnection) -> None:
        """Look after a websocket until it closes."""
        assert isinstance(connection, Connection) and connection.request
        path = self._link_path(connection.request)
        assert path
        language = language_for(connection.request, self._host_language)
        visitor = Visitor(connection, path.token, self._limits, language)
        try:
            await self._let_in(visitor)
        except ConnectionClosed:
            pass
        except BadInput as error:
            visitor.end(CloseCode.POLICY_VIOLATION, error.words)
        except DeadLink as dead:
            if dead.may_come_back:
                visitor.end(Goodbye.PUT_AWAY, sentences(dead.words, COMES_BACK))
            else:
                self._count_wrong_link(connection)
                visitor.end(Goodbye.FOR_GOOD, sentences(dead.words, ASK_AGAIN))
        except BugPartyError as error:
            visitor.end(Goodbye.TRY_LATER, error.words)
        except Exception as error:
            self._log(describe_failure(error))
            visitor.end(Goodbye.TRY_LATER, say("Something unexpected went wrong."))
        finally:
            if visitor in self._visitors:
                self._visitors.remove(visitor)
            visitor.leave()
        with suppress(ConnectionClosed):
            async for _ in connection:  # The answer to our goodbye may lie behind unread messages.
                pass

    async def _let_in(self, visitor: Visitor) -> None:
        self._links(visitor.token)
        await visitor.hear_hello()
        for other in self._visitors:
            if (other.token, other.device) == (visitor.token, visitor.device):
                other.end(Goodbye.OTHER_TAB, say("The game is now open in another tab."))
                other.leave()
        if not self._has_room_for(visitor):
            visitor.end(Goodbye.TRY_LATER, say("The party is full. Please try again later."))
            return
        self._visitors.append(visitor)
        place = self._links(visitor.token)
        _show_beside_link(place, None)
        await (visitor.visit_home(place) if isinstance(place, Home) else visitor.visit_table(place))

    def _has_room_for(self, visitor: Visitor) -> bool:
        addresses = [other.connection.address for other in self._visitors if not other.has_ended]
        address = visitor.connection.address
        if address and addresses.count(address) >= self._limits.guests_per_address:
            return False
        return len(addresses) < self._limits.guests


def _show_beside_link(place: Place, trouble: Words | None) -> None:
    if isinstance(place, Home):
        place.family_link.note_trouble(trouble)
    elif trouble != place.link_trouble:
        place.link_trouble = trouble
        place.changed()


def _asks_for_websocket(request: Request) -> bool:
    """A proxy passes on none of this unless it is told to."""
    upgrade, connection = (header(request, name).lower() for name in ("Upgrade", "Connection"))
    return request.protocol == "HTTP/1.1" and "websocket" in upgrade and "upgrade" in connection


def _forwarded_for(request: Request) -> str | None:
    """The proxy adds the last address. Any before it came from the guest, and may be false."""
    last = header(request, "X-Forwarded-For").rpartition(",")[2].strip()
    try:
        return household(str(plain_address(last)))
    except ValueError:
        return None
