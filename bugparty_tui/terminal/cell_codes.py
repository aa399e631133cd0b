"""The escape codes for a cell's colours and style, on a terminal with so many colours."""

import math
from functools import lru_cache
from typing import NamedTuple

from rich.color import Color, ColorSystem

from bugparty_tui.draw.canvas import BOLD, SCANNED, STRUCK
from bugparty_tui.draw.look import TRUECOLOUR, Look
from bugparty_tui.draw.palette import STAND_INS, Colour
from bugparty_tui.terminal.cells import STYLES_REMEMBERED, UNDERLINED

_STYLE_CODES = {BOLD: ";1", UNDERLINED: ";4", STRUCK: ";9"}
_REVERSE, _ON_BLACK = ";7", ";40"
_WHITE = 7
_INK_CODES = (*range(30, 38), *range(90, 98))


class CellCodes(NamedTuple):
    """Parameters of the SGR escape sequence, each after a semicolon."""

    style: str
    paper: str
    ink: str


@lru_cache(maxsize=STYLES_REMEMBERED)
def codes_for(ink: Colour, paper: Colour, flags: int, look: Look) -> CellCodes:
    colours = look.colours
    if look.pixels:
        style = "".join(code for flag, code in _STYLE_CODES.items() if flags & flag)
        return CellCodes(style, f";48;{_code(paper, colours)}", f";38;{_code(ink, colours)}")
    # Outlines are coloured letters, which need a dark ground. Bright backgrounds are not to be
    # relied on with 16 colours, and reverse video is.
    bright_paper = _of_16(paper)
    style = _REVERSE if bright_paper else ""
    if flags & UNDERLINED:
        style += _STYLE_CODES[UNDERLINED]
    if not colours and not flags & SCANNED:
        return CellCodes(style, "", "")
    return CellCodes(style, _ON_BLACK, f";{_INK_CODES[bright_paper or _of_16(ink) or _WHITE]}")


def _code(colour: Colour, colours: int) -> str:
    if colours == TRUECOLOUR:
        return "2;{};{};{}".format(*_rgb(colour))
    if colour in STAND_INS:
        return f"5;{STAND_INS[colour][0]}"
    return f"5;{Color.parse(colour).downgrade(ColorSystem.EIGHT_BIT).number}"


def _of_16(colour: Colour) -> int:
    """A colour from outside the palette, as a stock widget has, goes by the nearest one in it."""
    nearest = min(STAND_INS, key=lambda known: math.dist(_rgb(known), _rgb(colour)))
    return STAND_INS[nearest][1]


def _rgb(colour: Colour) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
