"""Seat codes: eight digits, such as 1234-5678, that bring a guest back to their seats."""

import hmac

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.keyboards import as_digits
from bugparty_tui.engine.words import say
from bugparty_tui.table.guest import CODE_HALF as HALF


def parse_code(typed: str) -> str:
    """A code as it is kept. Raises `BadInput` for text that could not be anybody's code."""
    digits = "".join(filter(str.isdecimal, typed))
    if not digits:
        # A French number row gives signs, and its 6 is the hyphen. So count the places.
        keys = "".join(typed.split())
        digits = keys[:HALF] + keys[-HALF:] if len(keys) == 2 * HALF + 1 else keys
    digits = as_digits(digits)
    if len(digits) != 2 * HALF or not digits.isdecimal():
        raise BadInput(say("A seat code has eight digits, like 1234-5678."))
    return f"{digits[:HALF]}-{digits[HALF:]}"


def is_same_code(kept: str, given: str) -> bool:
    return hmac.compare_digest(kept.replace("-", "").encode(), given.replace("-", "").encode())
