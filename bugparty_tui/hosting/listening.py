"""The sockets that `--host` and `--port` ask for, and why they cannot be had."""

import errno
import socket
import sys
from contextlib import ExitStack

from bugparty_tui.engine.errors import BugPartyError, cause
from bugparty_tui.engine.text import in_quotes
from bugparty_tui.engine.words import Words, say, sentences

FREE_PORT_TRIES = 5
"""A port that is free at a host's first address may be taken at its second."""

_NO_SUCH_ADDRESS = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)
_WINSOCK_ERRORS = {
    10013: errno.EACCES,
    10047: errno.EAFNOSUPPORT,
    10048: errno.EADDRINUSE,
    10049: errno.EADDRNOTAVAIL,
}


def _addresses(host: str) -> list[str]:
    """Every address that a host stands for. "::" stands for both families, not IPv6 alone."""
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    numeric = socket.NI_NUMERICHOST | socket.NI_NUMERICSERV
    texts = [socket.getnameinfo(place, numeric)[0] for *_, place in found]
    if "::" in texts:
        texts.append("0.0.0.0")
    return list(dict.fromkeys(text.removeprefix("::ffff:") for text in texts))


def bind(host: str, port: int, flag: str = "--port") -> list[socket.socket]:
    """A listening socket for each of a host's addresses, all on one port. Port 0 picks one.

    `flag` is how the user can choose another port.
    """
    try:
        wanted = _addresses(host)
        if port == 0:
            for _ in range(FREE_PORT_TRIES - 1):
                try:
                    return _bind_all(wanted, port)
                except OSError as error:
                    if _number(error) != errno.EADDRINUSE:
                        raise
        return _bind_all(wanted, port)
    except (OSError, ValueError) as error:
        why, *advice = _explain(error, flag)
        failure = say(
            "Cannot listen on {host}, port {port}: {cause}.",
            host=in_quotes(host),
            port=port,
            cause=why,
        )
        raise BugPartyError(sentences(failure, *advice)) from None


def _bind_all(wanted: list[str], port: int) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    missing: list[OSError] = []
    with ExitStack() as on_failure:
        for address in wanted:
            try:
                sockets.append(on_failure.enter_context(_bind_one(address, port)))
            except OSError as error:
                if _number(error) not in _NO_SUCH_ADDRESS:
                    raise
                missing.append(error)  # With IPv6 switched off, the other addresses will do.
            else:
                port = sockets[0].getsockname()[1]
        if not sockets:
            raise missing[0]
        on_failure.pop_all()
    return sockets


def _bind_one(address: str, port: int) -> socket.socket:
    """`create_server` sets SO_REUSEADDR, for a quick restart, on every system but Windows.

    There it would let two servers share the port.
    """
    family, *_, place = socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0]
    return socket.create_server(place, family=family)


def _number(error: OSError) -> int:
    number = error.errno or 0
    return _WINSOCK_ERRORS.get(number, number)


def _explain(error: OSError | ValueError, flag: str) -> tuple[Words, ...]:
    """The cause, and any advice."""
    if isinstance(error, socket.gaierror | ValueError):
        # Translators: a {cause}. "It" is a computer's name or address.
        return (say("it is not a known address"),)
    number = _number(error)
    if number == errno.EADDRINUSE:
        # Translators: "it" is a port, and {flag} is a command's option, such as --port.
        advice = say("Stop the program that has it, or choose another {flag}.", flag=flag)
        return say("address already in use"), advice
    if number == errno.EACCES and sys.platform == "win32":
        advice = say("Choose another {flag}.", flag=flag)
        return say("Windows or another program has reserved that port"), advice
    if number == errno.EACCES:
        return say("permission denied"), say("Choose a {flag} of 1024 or more.", flag=flag)
    if number in _NO_SUCH_ADDRESS:
        return (say("this computer does not have that address"),)
    return (cause(error),)
