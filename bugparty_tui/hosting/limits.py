"""The server's limits, which docs/hosting.md states, and the counters that enforce them."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from msgspec import Struct

from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.words import Words, say

HOUR = 3600
DAY = 24 * HOUR
GUESS_SECONDS = 60
"""Once its wrong guesses are used up, an address gets another after this long."""
HOUSEHOLD_PREFIX = 64
"""One home has all the IPv6 addresses that share this many bits, and can use any of them."""


class Limits(Struct, frozen=True):
    guests: int = 128
    logging_in: int = 128
    login_seconds: float = 120
    """From connecting to the first screen, with time to compare a fingerprint."""
    passwords_per_connection: int = 3
    empty_passwords_per_connection: int = 20
    """These are not guesses. The limit only stops a program that sends them for ever."""
    keys_per_connection: int = 20
    failures_per_address: int = 10
    """Wrong passwords and seat codes at once."""
    tables: int = 50
    tables_per_guest: int = 3
    bytes_per_second: int = 1024
    bytes_at_once: int = 16384
    traffic_per_second: int = 64 * 1024
    """All SSH packets, typed or not. Four seconds' worth may come at once."""
    keys_per_second: int = 30
    window: tuple[int, int] = (1000, 500)
    drawn: tuple[int, int] = (200, 60)
    """A larger window is used only this far."""
    unsent_bytes: int = 512 * 1024
    keepalive_seconds: float = 10
    question_seconds: float = 60


def plain_address(text: str) -> IPv4Address | IPv6Address:
    """An address without its zone (%eth0), and as IPv4 if it is that in IPv6 form (::ffff:...)."""
    address = ip_address(text.partition("%")[0])
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped
    return address


def household(text: str) -> str:
    """What an address has in common with all the others that one guesser could use."""
    try:
        address = plain_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv4Address):
        return str(address)
    return str(ip_network((address, HOUSEHOLD_PREFIX), strict=False))


class Failures:
    """Recent wrong guesses, by IPv4 address or IPv6 network."""

    def __init__(self, at_once: int) -> None:
        self._allowance = RateLimit(1 / GUESS_SECONDS, at_once)

    def add(self, address: str) -> None:
        self._allowance.take(key=household(address))

    def refusal(self, address: str) -> Words | None:
        """Why this address may not guess again yet, if it may not."""
        may_guess = self._allowance.left(household(address)) >= 1
        return None if may_guess else say("Too many wrong tries. Please wait a minute.")
