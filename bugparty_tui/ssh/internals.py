"""The one use of a private part of asyncssh."""

import asyncio

import asyncssh


def transport_of(connection: asyncssh.SSHServerConnection) -> asyncio.Transport:
    """Call it from `connection_made`. Two limits need it, and asyncssh has a setting for neither.

    Without the limit on traffic, one read of small packets (256 KiB) stopped every table for
    130 ms, and a guest could send them without end. Without the limit on unread output, a guest
    who stopped reading and kept pressing ctrl+l left 9 MB in the transport in 20 seconds, while
    the channel's own `get_write_buffer_size` said 0.
    """
    assert connection._transport is not None
    return connection._transport
