"""The server's limits, which docs/hosting.md states, and the counters that enforce them."""

import time
from collections import deque
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from msgspec import Struct

from bugparty_tui.core.bucket import Bucket as Bucket
from bugparty_tui.core.words import Words, say_counted

HOUR = 3600
DAY = 24 * HOUR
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
    """Wrong passwords and seat codes, within `failure_seconds`."""
    failure_seconds: float = 600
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
    consent_seconds: float = 60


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

    REMEMBERED = 10_000

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._recent: deque[tuple[float, str]] = deque(maxlen=self.REMEMBERED)

    def add(self, address: str) -> None:
        self._recent.append((time.monotonic(), household(address)))

    def refusal(self, address: str) -> Words | None:
        """Why this address may not guess again yet, if it may not."""
        limits, recent = self._limits, self._recent
        while recent and recent[0][0] < time.monotonic() - limits.failure_seconds:
            recent.popleft()
        guessers = [guesser for _, guesser in recent]
        if guessers.count(household(address)) < limits.failures_per_address:
            return None
        return say_counted(
            "Too many wrong tries. Please wait {count} minute.",
            "Too many wrong tries. Please wait {count} minutes.",
            round(limits.failure_seconds / 60),
        )
