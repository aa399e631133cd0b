"""Text as terminal cells: wide and combining characters, ASCII stand-ins, wrapping."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size, split_graphemes

from bugparty_tui.core.text import shown

# Every symbol that the app draws, apart from the half block of its pictures.
SYMBOLS = dict(zip("►◄●·─│…←→↑↓", "><o--|~<>^v", strict=True))


@lru_cache(maxsize=1024)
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
            plain = SYMBOLS.get(letter) or unicodedata.normalize("NFKD", letter)[0]
            cells += (plain if plain.isascii() else "?").ljust(width, "?")
    return tuple(cells)


def width_of(text: str) -> int:
    return len(cells_of(text))


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def pad(text: str, width: int) -> str:
    return set_cell_size(shorten(text, width), width)


@lru_cache(maxsize=1024)
def wrap(text: str, width: int) -> tuple[str, ...]:
    width = max(2, width)
    lines: list[str] = []
    for word in text.split(" "):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += f" {word}"
        else:
            lines += chop_cells(word, width)
    return tuple(lines)
