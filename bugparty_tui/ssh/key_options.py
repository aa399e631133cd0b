"""The options before a key in an authorized_keys file, as sshd(8) defines them.

asyncssh has a reader too, but it ignores the options that it does not know, and most of them when
they are not in lower case. Each `BadInput` here holds a reason, for a warning to quote.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from msgspec import Struct

from bugparty_tui.core.errors import BadInput
from bugparty_tui.core.text import quoted
from bugparty_tui.ssh.origins import PatternList, parse_patterns

QUOTED_VALUE = r'"(?:\\"|\\(?!")|[^"\\])*"'
HIGHEST_PORT = 65535

_OPTION = re.compile(rf'(?P<name>[^=,"]+)(?:=(?P<value>{QUOTED_VALUE}))?(?:,|$)')
_TIME = re.compile(r"(?P<digits>[0-9]{8}|[0-9]{12}|[0-9]{14})(?P<utc>Z|UTC)?", re.IGNORECASE)
_HOST_AND_PORT = re.compile(r"(?P<host>(?:\[[^\]]+\]|[^:\[\]]+):)?(?P<port>\*|[0-9]{1,5})")

# No key gets forwarding or an rc file, as under sshd's DisableForwarding and PermitUserRC=no.
# So what these forbid is forbidden, and what they take back from `restrict` is still not offered.
_NEVER_OFFERED = ("agent-forwarding", "port-forwarding", "x11-forwarding", "user-rc")
_FLAGS = {
    *("cert-authority", "no-pty", "no-touch-required", "pty", "restrict", "verify-required"),
    *_NEVER_OFFERED,
    *(f"no-{name}" for name in _NEVER_OFFERED),
}
_GIVEN_ONCE = {"command", "from", "principals"}
_WITH_VALUES = {*_GIVEN_ONCE, "environment", "expiry-time", "permitlisten", "permitopen", "tunnel"}


class KeyOptions(Struct):
    is_authority: bool = False
    principals: frozenset[str] | None = None
    origins: PatternList | None = None
    expiry_times: tuple[datetime, ...] = ()
    """A time without a zone is in the system's."""
    terminal: bool = True
    needs_touch: bool = True
    needs_pin: bool = False
    unsupported: str | None = None
    """Why the key must stay out, though sshd would accept these options."""

    def has_expired(self) -> bool:
        return any(datetime.now(expiry.tzinfo) > expiry for expiry in self.expiry_times)


def parse_options(field: str) -> KeyOptions:
    options, seen = KeyOptions(), set[str]()
    for name, value in _split(field):
        if name in seen and name in _GIVEN_ONCE:
            raise BadInput(f"{name}= is given twice")
        seen.add(name)
        if value is None:
            _set_flag(options, name)
        else:
            _set_value(options, name, value)
    if options.principals is not None and not options.is_authority:
        raise BadInput("principals= is only for a cert-authority line")
    return options


def _split(field: str) -> Iterator[tuple[str, str | None]]:
    """Each option's name in lower case, and its value if it has one."""
    position = 0
    while position < len(field):
        match = _OPTION.match(field, position)
        if not match:
            raise BadInput(f'{quoted(field[position:])} is not written as name or name="value"')
        name, value, position = match["name"].lower(), match["value"], match.end()
        if name not in _FLAGS | _WITH_VALUES:
            raise BadInput(f"{quoted(match['name'])} is not an option that sshd(8) lists")
        if name in _FLAGS and value is not None:
            raise BadInput(f"{name} takes no value")
        if name in _WITH_VALUES and value is None:
            raise BadInput(f"{name} needs a value in double quotes")
        yield name, None if value is None else value[1:-1].replace('\\"', '"')


def _set_flag(options: KeyOptions, name: str) -> None:
    match name:
        case "cert-authority":
            options.is_authority = True
        case "restrict" | "no-pty":
            options.terminal = False
        case "pty":
            options.terminal = True
        case "no-touch-required":
            options.needs_touch = False
        case "verify-required":
            options.needs_pin = True


def _set_value(options: KeyOptions, name: str, value: str) -> None:
    match name:
        case "command":
            options.unsupported = "command= keeps the key for one command, and Bug Party runs none"
        case "environment":
            options.unsupported = "environment= sets a variable, and Bug Party sets none for guests"
        case "expiry-time":
            options.expiry_times += (_parse_time(value),)
        case "from":
            options.origins = parse_patterns(value)
        case "principals":
            names = value.split(",")
            if not all(names):
                raise BadInput("principals= has an empty name")
            options.principals = frozenset(names)
        # These three narrow down forwarding, of which there is none.
        case "permitlisten" | "permitopen":
            _check_port(name, value)
        case "tunnel":
            if not re.fullmatch("[0-9]{1,9}|any", value, re.IGNORECASE):
                raise BadInput(f"tunnel= needs a device number, not {quoted(value)}")


def _parse_time(value: str) -> datetime:
    if match := _TIME.fullmatch(value):
        digits = match["digits"]
        year, others = int(digits[:4]), [int(pair) for pair in re.findall("..", digits[4:])]
        month, day, hour, minute, second = [*others, 0, 0, 0][:5]
        with suppress(ValueError):
            zone = UTC if match["utc"] else None
            return datetime(year, month, day, hour, minute, second, tzinfo=zone)
    raise BadInput(f"expiry-time= needs YYYYMMDD[Z] or YYYYMMDDHHMM[SS][Z], not {quoted(value)}")


def _check_port(name: str, value: str) -> None:
    match = _HOST_AND_PORT.fullmatch(value)
    if not match or (name == "permitopen" and not match["host"]):
        raise BadInput(f"{name}= needs a host and port number, not {quoted(value)}")
    if match["port"] != "*" and not 1 <= int(match["port"]) <= HIGHEST_PORT:
        raise BadInput(f"{name}= needs a port from 1 to {HIGHEST_PORT}, not {match['port']}")
