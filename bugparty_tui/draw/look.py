"""What a terminal can show, and how a player wants it shown."""

from typing import Literal, NamedTuple

from bugparty_tui.engine.words import ENGLISH, Language

TRUECOLOUR = 2**24


Protocol = Literal["kitty", "sixel"]
Glyphs = Literal["halves", "blocks", "sextants"]
USUAL_CELL = 10, 20
"""In pixels. Art that is shown in cells or outlines is always laid out for this size."""
HALF_CELL = USUAL_CELL[0]
"""The side of the square that a half block fills."""


class Look(NamedTuple):
    colours: int = TRUECOLOUR
    """0, 16, 256 or `TRUECOLOUR`."""
    unicode: bool = True
    colour_blind: bool = False
    language: Language = ENGLISH
    wide_symbols: bool = False
    """Whether the terminal draws half blocks and arrows two columns wide, as some CJK ones do."""
    outlines: bool = False
    """Whether the player has asked for outlines."""
    glyphs: Glyphs = "halves"
    """The characters that art is fitted with, in cells."""
    term: str = ""
    """The value of TERM, in lower case."""
    is_multiplexed: bool = False
    """Whether the environment tells of tmux or its kin, under which pictures vanish or linger."""
    protocol: Protocol | None = None
    """How real pictures reach the terminal. With None, the art is drawn in cells or outlines."""
    cell: tuple[int, int] = USUAL_CELL
    """The width and height of a cell, in pixels."""

    @property
    def pixels(self) -> bool:
        """Whether art is in filled colour, as pictures or cells. Otherwise it is in outlines."""
        can_show = self.unicode and self.colours >= 256 and not self.wide_symbols
        return can_show and not self.outlines

    @property
    def grain(self) -> int:
        """The side, in pixels, of the smallest square that a layout can count on being shown."""
        return 1 if self.protocol else HALF_CELL

    @property
    def digits(self) -> bool:
        """Whether digits and letters stand in for colours."""
        return self.colour_blind or not self.pixels
