"""Numbers as each language writes them."""

from bugparty_tui.engine.words import Value, Words, say

HALF_A_DECIMAL = 0.0005

NUMBER_WORDS = {
    # Translators: one to nine as a child counts them.
    1: say("one"),
    2: say("two"),
    3: say("three"),
    4: say("four"),
    5: say("five"),
    6: say("six"),
    7: say("seven"),
    8: say("eight"),
    9: say("nine"),
}
"""For counting aloud, and for codes that only a reader can follow."""


def to_one_decimal(number: float) -> Words:
    whole, tenths = f"{number:.1f}".split(".")
    # Translators: a number with your decimal mark, such as 12.5.
    return say("{whole}.{tenths}", whole=whole, tenths=tenths)


def in_thousands(number: int) -> Value:
    """Such as 65,536."""
    thousands, rest = divmod(number, 1000)
    if thousands <= 0:
        return number
    # Translators: a number with your mark between the thousands, such as 65,536.
    return say("{thousands},{rest}", thousands=in_thousands(thousands), rest=f"{rest:03}")


def percent(chance: float) -> Words:
    """A chance to one decimal, never rounded to a certainty that it is not."""
    if 0 < chance < HALF_A_DECIMAL:
        return say("<{number}%", number=to_one_decimal(0.1))
    if 1 - HALF_A_DECIMAL <= chance < 1:
        return say(">{number}%", number=to_one_decimal(99.9))
    return say("{number}%", number=to_one_decimal(100 * chance))
