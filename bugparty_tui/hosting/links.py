"""The token in a link. Whoever has it can come to one table."""

import hmac
import secrets
import time

from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.words import Words, say

TOKEN_BYTES = 16
TOKEN_PATTERN = r"\A([A-Za-z0-9_-]{22,128})?\Z"
"""A table that has no link has an empty token."""
LINK_SECONDS = 14 * 24 * 3600
"""A link works for at least this long after it was shown, or a player was last at its table."""

NO_TABLE = say("This link does not lead to a game.")
ASK_AGAIN = say("Ask whoever invited you for a new link.")
ASK_TO_WITHDRAW = say("The link will stop working for good, and its guests will lose their seats.")
IS_WITHDRAWN = say("The link is withdrawn.")
WITHDRAWN = say("The invitation has been withdrawn. Thank you for playing!")


class DeadLink(BugPartyError):
    """A token that leads to no table."""

    def __init__(self, why: Words, *, may_come_back: bool = False) -> None:
        super().__init__(why)
        self.may_come_back = may_come_back


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def is_same_token(kept: str, given: str) -> bool:
    return bool(kept) and given.isascii() and hmac.compare_digest(kept, given)


def has_lapsed(used: float) -> bool:
    return abs(time.time() - used) > LINK_SECONDS
