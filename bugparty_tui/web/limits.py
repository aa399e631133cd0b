"""The limits on browsers, which docs/tablets.md states."""

from msgspec import Struct


class WebLimits(Struct, frozen=True):
    connections: int = 256
    """Of every kind: a browser opens about six to fetch the page, and then keeps one."""
    connections_per_address: int = 64
    guests: int = 128
    guests_per_address: int = 32
    request_seconds: float = 10
    """To ask for a file and take it. A websocket has as long again to say hello."""
    keepalive_seconds: float = 10
    """Between pings. A guest has twice as long to answer."""
    message_bytes: int = 2048
    messages_per_second: int = 30
    """Two seconds' worth may come at once."""
    traffic_per_second: int = 16 * 1024
    """All that comes in, headers and pings too. Four seconds' worth may come at once."""
    unsent_bytes: int = 512 * 1024
    wrong_links_per_address: int = 10
