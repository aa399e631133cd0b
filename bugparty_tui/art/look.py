"""What a terminal can show, and how a player wants it shown."""

from typing import Literal, NamedTuple

from bugparty_tui.core.words import ENGLISH, Language

TRUECOLOUR = 2**24


Protocol = Literal["kitty", "sixel"]
USUAL_CELL = 10, 20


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
    may_be_asked: bool = True
    """Whether it is safe to ask the terminal about pictures. tmux takes a question for a title."""
    protocol: Protocol | None = None
    """How real pictures reach the terminal. With None, the art is drawn in cells or outlines."""
    cell: tuple[int, int] = USUAL_CELL
    """The width and height of a cell, in pixels."""

    @property
    def pixels(self) -> bool:
        """Whether pictures are drawn in half blocks. Otherwise they are outlines in ASCII."""
        can_show = self.unicode and self.colours >= 256 and not self.wide_symbols
        return can_show and not self.outlines

    @property
    def digits(self) -> bool:
        """Whether digits and letters stand in for colours."""
        return self.colour_blind or not self.pixels
