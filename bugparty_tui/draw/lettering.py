"""Text as terminal cells: wide and combining characters, ASCII stand-ins, wrapping."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rich.cells import chop_cells, set_cell_size, split_graphemes

from bugparty_tui.draw.glyphs import CHARACTERS
from bugparty_tui.draw.look import Look
from bugparty_tui.engine.text import shown
from bugparty_tui.engine.text import width_of as width_of

# Every symbol that the app draws, apart from the blocks of its art.
SYMBOLS = dict(zip("►◄●·─│…←→↑↓▲▼╭╮╰╯", "><o--|~<>^v^v++++", strict=True))

# Stock widgets draw borders and scrollbars with these.
_LINES, _BLOCKS = range(0x2500, 0x2580), range(0x2580, 0x25A0)
_BLOCKS_IN_EVERY_FONT = "▀▄█▌▐"
_FIRST_EMOJI = "\U0001f000"
TEXTS_REMEMBERED = 1024


@lru_cache(maxsize=TEXTS_REMEMBERED)
def cells_of(text: str, unicode: bool = True) -> tuple[str, ...]:
    """One string for each column. A wide character is followed by an empty one."""
    text = shown(text)
    if text.isascii():
        return tuple(text)
    cells: list[str] = []
    for start, end, width in split_graphemes(text)[0]:
        letter = text[start:end]
        if width and unicode:
            cells += [letter, *[""] * (width - 1)]
        elif width:
            cells += _in_ascii(letter).ljust(width, "?")
    return tuple(cells)


def _in_ascii(letter: str) -> str:
    code = ord(letter[0])
    if letter in SYMBOLS:
        return SYMBOLS[letter]
    if code in _LINES:
        return "+"
    if code in _BLOCKS:
        return "#" if letter == "█" else " "
    plain = unicodedata.normalize("NFKD", letter)[0]
    return plain if plain.isascii() else "?"


@lru_cache(maxsize=TEXTS_REMEMBERED)
def printable(letter: str, look: Look) -> str:
    """A cell's letter, or a stand-in that the terminal can draw in the same room."""
    if letter.isascii():
        return letter
    if letter in CHARACTERS[look.glyphs] and look.pixels:
        return letter
    code = ord(letter[0])
    is_symbol = letter in SYMBOLS or code in _LINES or code in _BLOCKS
    if not look.unicode or (look.wide_symbols and is_symbol):
        return _in_ascii(letter).ljust(width_of(letter), "?")
    return " " if code in _BLOCKS and letter not in _BLOCKS_IN_EVERY_FONT else letter


@lru_cache(maxsize=TEXTS_REMEMBERED)
def has_doubtful_width(letter: str, look: Look) -> bool:
    """Whether a terminal may give a cell's letter another width than Textual does."""
    if len(letter) > 1 or letter >= _FIRST_EMOJI:
        return True
    return look.wide_symbols and not printable(letter, look).isascii()


def shorten(text: str, width: int) -> str:
    return text if width_of(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def first_to_fit(texts: Sequence[str], width: int) -> str:
    """Of ways to say something, longest first. If none fits, the last is shortened."""
    return next((text for text in texts if width_of(text) <= width), shorten(texts[-1], width))


@lru_cache(maxsize=TEXTS_REMEMBERED)
def wrap(text: str, width: int) -> tuple[str, ...]:
    width = max(2, width)
    lines: list[str] = []
    for word in text.split(" "):
        longer = " ".join([*lines[-1:], word])
        # Some terminals give a column to marks that have no width here, such as Hindi's vowels.
        if lines and max(width_of(longer), len(longer)) <= width:
            lines[-1] = longer
        else:
            lines += chop_cells(word, width)
    return tuple(lines)
