"""How often the pointer lands between petals."""

import re
from fractions import Fraction

from msgspec import Struct

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.text import listed, quoted

LEVELS = {"standard": "1/3", "hard": "1/2", "fiendish": "2/3", "easy": "1/4"}

# Narrower than `Fraction`, which would spend minutes on "1e-999999999".
_NUMBER = re.compile(r"[0-9]+/[0-9]+|[0-9]*\.?[0-9]+([eE][-+]?[0-9]{1,3})?")
LENGTH_LIMIT = 100


class Spinner(Struct, frozen=True, forbid_unknown_fields=True):
    ant_chance: str
    """An exact fraction, such as "1/3"."""


def parse_chance(text: str) -> Fraction:
    if len(text) > LENGTH_LIMIT:
        raise BadInput(f"The ant chance has too many digits: {quoted(text)}.")
    number = text.strip().removesuffix("%").strip()
    try:
        chance = Fraction(number) if _NUMBER.fullmatch(number) else Fraction(0)
    except ZeroDivisionError:
        chance = Fraction(0)
    if "%" in text:
        chance /= 100
    if not 0 < chance < 1:
        raise BadInput(
            "The ant chance must be more than 0 and less than 1, written like 2/5, 0.4 or 40%, "
            f"not {quoted(text)}."
        )
    return chance


def configure(level: object = None, ant_chance: object = None) -> Spinner:
    if level is not None and ant_chance is not None:
        raise BadInput("Give a level or an ant chance, not both.")
    if ant_chance is not None:
        try:
            written = str(ant_chance)
        except ValueError:  # Python will not write out a number with thousands of digits.
            raise BadInput("The ant chance has too many digits.") from None
        return Spinner(str(parse_chance(written)))
    if level is None:
        return Spinner(LEVELS["standard"])
    name = level.lower() if isinstance(level, str) else ""
    if name not in LEVELS:
        names = listed(sorted(LEVELS, key=lambda known: Fraction(LEVELS[known])), "or")
        raise BadInput(f"The level is {names}, not {quoted(level)}.")
    return Spinner(LEVELS[name])
