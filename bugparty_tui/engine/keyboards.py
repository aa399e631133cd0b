"""Keys are named for an English keyboard. This finds the key that was meant on other layouts."""

import unicodedata

# What the letter keys give, in the order of an English keyboard. A space leaves a key out.
_ENGLISH_LETTERS = "qwertyuiopasdfghjklzxcvbnm"
_LETTER_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",  # Russian, and those made from it
    "           \u0456              ",  # Ukrainian
    " ςερτυθιοπασδφγηξκλζχψωβνμ",  # Greek
    "  קראטוןםפשדגכעיחלךזסבהנמצ",  # Hebrew
    "ضصثقفغعهخحشسيبلاتنمئءؤر ىة",  # Arabic
    "            ی      ظطز ذدپ",  # Persian
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  # Korean
)
# What the number row gives without Shift. French comes last, so that its é is a 2.
_ENGLISH_DIGITS = "1234567890"
_DIGIT_LAYOUTS = (
    "+ěščřžýáí ",  # Czech
    " ľ  ť     ",  # Slovak
    "     § !  ",  # Belgian
    "&é\"'(-è_çà",  # French
)


def _pairs(layouts: tuple[str, ...], english: str) -> dict[str, str]:
    keys = (pair for layout in layouts for pair in zip(layout, english, strict=True))
    return {typed: meant for typed, meant in keys if typed != " "}


_NUMBER_ROW = _pairs(_DIGIT_LAYOUTS, _ENGLISH_DIGITS)
_MEANT = {**_pairs(_LETTER_LAYOUTS, _ENGLISH_LETTERS), **_NUMBER_ROW, "؟": "?"}


def usual_key(character: str) -> str:
    """The English key for one typed character, whatever the layout or Caps Lock."""
    if character.isdecimal():
        return str(unicodedata.decimal(character))
    lower = character.lower()[0]  # The Turkish İ becomes an i and a dot.
    if lower in _MEANT:
        return _MEANT[lower]
    narrow = unicodedata.normalize("NFKC", lower)  # East Asian input gives full-width letters.
    return narrow if len(narrow) == 1 and narrow in f"{_ENGLISH_LETTERS}? " else lower


def as_digits(text: str) -> str:
    """A typed number in the digits 0 to 9. Text that is no number comes back unchanged."""
    if text.isdecimal() or all(character in _NUMBER_ROW for character in text.lower()):
        return "".join(map(usual_key, text))
    return text
