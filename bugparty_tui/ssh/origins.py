"""Where a connection comes from, and the patterns of `from=` that are matched against it."""

import asyncio
import re
import socket
from fnmatch import fnmatchcase
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_network

from msgspec import Struct

from bugparty_tui.core.errors import BadInput
from bugparty_tui.core.text import quoted
from bugparty_tui.hosting.limits import plain_address

LOOKUP_SECONDS = 10

_NETWORK = re.compile(r"[0-9a-f.:]+(/[0-9]+)?")
_ADDRESS_PATTERN = re.compile(r"[0-9.*?]+|[0-9a-f.*?]*:[0-9a-f.:*?]*")
_NAME_PATTERN = re.compile(r"[a-z0-9._*?-]+")


class Origin:
    """A client's address, and its name, which is looked up once and only if a pattern needs it."""

    def __init__(self, address: IPv4Address | IPv6Address) -> None:
        self.address = address
        self._name: str | None = None

    async def name(self) -> str:
        """The canonical name. As in sshd, the address stands in for a name that is not found."""
        if self._name is None:
            try:
                async with asyncio.timeout(LOOKUP_SECONDS):
                    self._name = await self._confirmed_name()
            except (OSError, UnicodeError):
                self._name = str(self.address)
        return self._name

    async def _confirmed_name(self) -> str:
        """Whoever has an address can give it any name, so the name must lead back to it."""
        address, loop = str(self.address), asyncio.get_running_loop()
        if address in ("127.0.0.1", "::1"):  # Systems differ in what they call these.
            return "localhost"
        name, _ = await loop.getnameinfo((address, 0), socket.NI_NAMEREQD)
        found = await loop.getaddrinfo(name, None, type=socket.SOCK_STREAM)
        if self.address in [plain_address(str(place[0])) for *_, place in found]:
            return name.lower()
        return address


class Pattern(Struct, frozen=True):
    text: str
    network: IPv4Network | IPv6Network | None = None
    is_name: bool = False

    async def matches(self, origin: Origin) -> bool:
        if self.network:
            return origin.address in self.network
        if fnmatchcase(str(origin.address), self.text):
            return True
        return self.is_name and fnmatchcase(await origin.name(), self.text)


class PatternList(Struct, frozen=True):
    allowed: tuple[Pattern, ...]
    denied: tuple[Pattern, ...]

    async def admits(self, origin: Origin) -> bool:
        for pattern in self.denied:
            if await pattern.matches(origin):
                return False
        for pattern in self.allowed:
            if await pattern.matches(origin):
                return True
        return False


def parse_patterns(value: str) -> PatternList:
    """Raises `BadInput` for a pattern that nothing could match, as it cannot be what was meant."""
    texts = value.lower().split(",")
    allowed = tuple(_parse_pattern(text) for text in texts if not text.startswith("!"))
    denied = tuple(_parse_pattern(text[1:]) for text in texts if text.startswith("!"))
    if not allowed:
        raise BadInput('from= has only patterns with "!", which let nobody in. Add ",*"')
    return PatternList(allowed, denied)


def _parse_pattern(text: str) -> Pattern:
    if text.startswith("::ffff:"):
        raise BadInput(f'from= needs {quoted(text)} as an IPv4 address, without "::ffff:"')
    is_numeric = _ADDRESS_PATTERN.fullmatch(text.partition("/")[0])
    if is_numeric and _NETWORK.fullmatch(text):
        return Pattern(text, network=_parse_network(text))
    if _ADDRESS_PATTERN.fullmatch(text):
        return Pattern(text)  # Never matched to a name, or 10.0.0.* would admit 10.0.0.example.
    if _NAME_PATTERN.fullmatch(text):
        return Pattern(text, is_name=True)
    raise BadInput(f"{quoted(text)} in from= is not a name, an address or an address/masklen")


def _parse_network(text: str) -> IPv4Network | IPv6Network:
    try:
        enclosing = ip_network(text, strict=False)
    except ValueError:
        raise BadInput(f"{quoted(text)} in from= is not an address or an address/masklen") from None
    try:
        return ip_network(text)
    except ValueError:
        raise BadInput(
            f"{quoted(text)} in from= has bits set past its mask. The network is {enclosing}"
        ) from None
