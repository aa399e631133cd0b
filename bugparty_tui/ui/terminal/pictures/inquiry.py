"""Asking a terminal which pictures it can show. Nothing ever waits for the answers."""

import re

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.art.look import Protocol

REGISTERS_NEEDED = 128
"""How many colours a sixel picture may have."""
CELL_WIDTHS, CELL_HEIGHTS = range(4, 65), range(8, 129)

ASK_CELL_SIZE = "\x1b[16t"
QUESTIONS = "".join(
    (
        "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\",  # Would a kitty picture of one pixel load?
        "\x1b[?1;3;256S",  # xterm starts with 16 sixel colours, and gives more when asked.
        "\x1b[?1;1;0S",  # How many are there now?
        ASK_CELL_SIZE,
        "\x1b[>q",  # Which program is this?
        "\x1b[c",  # What can it do? Every terminal answers this, so it comes last.
    )
)
_KITTY_WORKS = "\x1b_Gi=31;OK"
_REGISTERS = re.compile(r"\x1b\[\?1;0;(\d{1,6})S")
_CELL_SIZE = re.compile(r"\x1b\[6;(\d{1,4});(\d{1,4})t")
_MULTIPLEXER = re.compile(r"\x1bP>\|(tmux|screen|zellij)", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"\x1b\[\?\d+((?:;\d*)*)c")
_SIXEL_ATTRIBUTE = "4"


class Abilities(Struct, frozen=True):
    has_kitty: bool = False
    has_sixel: bool = False
    registers: int = REGISTERS_NEEDED
    """A terminal that does not say is taken to have enough."""
    is_multiplexer: bool = False
    """Under tmux and its kin, pictures vanish or linger."""
    cell: tuple[int, int] | None = None
    is_complete: bool = False

    @property
    def protocol(self) -> Protocol | None:
        """Terminals that offer both have only a part of kitty's, so sixel comes first."""
        if not self.is_complete or self.is_multiplexer:
            return None
        if self.has_sixel:
            return "sixel" if self.registers >= REGISTERS_NEEDED else None
        return "kitty" if self.has_kitty else None

    def hearing(self, reply: str) -> "Abilities":
        """What is known after one more reply."""
        if reply.startswith(_KITTY_WORKS):
            return replace(self, has_kitty=True)
        if _MULTIPLEXER.match(reply):
            return replace(self, is_multiplexer=True)
        if found := _REGISTERS.fullmatch(reply):
            return replace(self, registers=int(found[1]))
        if found := _CELL_SIZE.fullmatch(reply):
            return replace(self, cell=believable_cell(int(found[2]), int(found[1])))
        if found := _ATTRIBUTES.fullmatch(reply):
            has_sixel = _SIXEL_ATTRIBUTE in found[1].split(";")
            return replace(self, has_sixel=has_sixel, is_complete=True)
        return self


def believable_cell(width: int, height: int) -> tuple[int, int] | None:
    return (width, height) if width in CELL_WIDTHS and height in CELL_HEIGHTS else None
