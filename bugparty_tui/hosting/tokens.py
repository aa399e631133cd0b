"""The token in a link. Whoever has it can come to one table."""

import hmac
import re
import secrets

from bugparty_tui.core.words import say
from bugparty_tui.storage.invitations import TOKEN_PATTERN

TOKEN_BYTES = 16
UNKNOWN_LINK = say("This link does not lead to a table any more. Ask for a new one.")


def new_token() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)


def is_token(text: str) -> bool:
    return re.match(TOKEN_PATTERN, text) is not None


def is_same_token(kept: str, given: str) -> bool:
    return given.isascii() and hmac.compare_digest(kept, given)
