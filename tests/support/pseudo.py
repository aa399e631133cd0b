"""A made-up language, which shows up any text that skips the catalogue or does not fit."""

import re
from functools import cache
from zlib import crc32

from bugparty_tui.engine.catalogue import Catalogue
from bugparty_tui.engine.words import Language
from tools.catalogues import english_of, template

LETTER, LAST_LETTER = "ж", "ю"
FIRST_LETTERS = "двгзийклмнптфцчшщыэя"
GROWTH = 1.3


def lengthened(message):
    """No Latin letter is left outside the {placeholders}, and the last word ends in its own."""
    if len(message) == 1 and message.isalpha():  # A letter for a colour or a key stays one letter.
        return chr(ord("\u0410") + ord(message) % 32)
    letters = "".join(
        piece if piece.startswith("{") else re.sub("[A-Za-z]+", _longer, piece)
        for piece in re.split(r"(\{.*?\})", message)
    )
    before, found, after = letters.rpartition(LETTER)
    return before + LAST_LETTER + after if found else letters


def _longer(word):
    """Its first letter tells it from most other words of its length."""
    first = FIRST_LETTERS[crc32(word[0].encode()) % len(FIRST_LETTERS)] if word[0][1:] else LETTER
    return first.ljust(round(len(word[0]) * GROWTH), LETTER)


@cache
def pseudo_language():
    translations = {key: tuple(map(lengthened, english_of(one))) for key, one in template().items()}
    return Language("xx", Catalogue({}, translations))
