"""Somebody who is connected, and the seat code, such as 1234-5678, that gives them their seats."""

import hmac
import secrets
from collections.abc import Callable, Collection

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.keyboards import as_digits
from bugparty_tui.engine.words import Words, say

HOST = "home"
"""The seat code of everybody at the keyboard of a game at home."""
LINK_KEY_PREFIX = "web:"
CODE_HALF = 4
"""The digits on each side of a seat code's hyphen."""


class Guest:
    def __init__(
        self,
        address: str = "",
        key: str | None = None,
        dismiss: Callable[[Words], None] = lambda _why: None,
        code: str | None = None,
    ) -> None:
        self.address = address
        self.key = key
        """The fingerprint of their public key or, if they came by a link, of their device."""
        self.dismiss = dismiss
        """Ends their connection, telling them why."""
        self.code = code
        """Of their seats at the table where they are. A watcher has none."""
        self.codes: set[str] = set()
        """Every seat code that this connection has held, and can go back to without typing it."""
        self.opened: set[object] = set()
        """The tables that they opened."""
        self.is_connected = True

    @property
    def screen(self) -> object:
        """The same when they reconnect to their seats. The family's screens share their code."""
        return self if self.code == HOST else self.code

    def hold(self, code: str | None) -> None:
        self.code = code
        if code:
            self.codes.add(code)


def follow_seats(
    here: Collection[Guest], codes: Collection[str | None], taker: Guest | None, taken: str | None
) -> None:
    """After a change of seats, which now have `codes`, each guest holds the right one or none."""
    if taker and taken:
        taker.codes.add(taken)  # They may have gone to the lobby while it was being stored.
    for guest in here:
        code = taken if guest is taker else guest.code
        guest.hold(code if code == HOST or code in codes else None)


def came_by_link(key: str | None) -> bool:
    return key is not None and key.startswith(LINK_KEY_PREFIX)


def new_code() -> str:
    return "-".join(f"{secrets.randbelow(10**CODE_HALF):0{CODE_HALF}}" for _ in range(2))


def parse_code(typed: str) -> str:
    """A code as it is kept. Raises `BadInput` for text that could not be anybody's code."""
    digits = "".join(filter(str.isdecimal, typed))
    if not digits:
        # A French number row gives signs, and its 6 is the hyphen. So count the places.
        keys = "".join(typed.split())
        digits = keys[:CODE_HALF] + keys[-CODE_HALF:] if len(keys) == 2 * CODE_HALF + 1 else keys
    digits = as_digits(digits)
    if len(digits) != 2 * CODE_HALF or not digits.isdecimal():
        raise BadInput(say("A seat code has eight digits, like 1234-5678."))
    return f"{digits[:CODE_HALF]}-{digits[CODE_HALF:]}"


def is_same_code(kept: str, given: str) -> bool:
    return hmac.compare_digest(kept.replace("-", "").encode(), given.replace("-", "").encode())
