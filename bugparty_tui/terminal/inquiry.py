"""Asking a terminal what it can draw. Its answers may come late, or never."""

import re

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.draw.look import TRUECOLOUR, Look, Protocol
from bugparty_tui.terminal.quirks import (
    OuterTerminal,
    TerminalProgram,
    program_named,
    program_numbered,
)

REGISTERS_NEEDED = 128
"""How many colours a sixel picture may have."""
CELL_WIDTHS, CELL_HEIGHTS = range(4, 65), range(8, 129)

ASK_CELL_SIZE = "\x1b[16t"
QUESTIONS = "".join(
    (
        "\x1b[?1;3;256S",  # xterm starts with 16 sixel colours, and gives more when asked.
        "\x1b[?1;1;0S",  # How many are there now?
        ASK_CELL_SIZE,
        "\x1b[>q",  # Which program is this?
        "\x1b[>c",  # Which model and version?
        "\x1b[c",  # What can it do? Every terminal answers this, so it comes last.
    )
)
FURTHER_QUESTIONS = "".join(
    (
        "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\",  # Would a kitty picture of one pixel load?
        "\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[m",  # Is this colour kept exactly?
    )
)
"""These carry strings, which a simple terminal prints, and a multiplexer takes for a title."""

_KITTY_WORKS = "\x1b_Gi=31;OK"
_COLOUR_KEPT = re.compile(r"\x1bP1\$r(?:[\d:;]*;)?48[:;]2[:;](?:\d?:)?1[:;]2[:;]3m")
_REGISTERS = re.compile(r"\x1b\[\?1;0;(\d{1,6})S")
_CELL_SIZE = re.compile(r"\x1b\[6;(\d{1,4});(\d{1,4})t")
_NAME = "\x1bP>|"
_MODEL = re.compile(r"\x1b\[>(\d{1,6});(\d{1,6});(\d{1,6})c")
_ATTRIBUTES = re.compile(r"\x1b\[\?\d+((?:;\d*)*)c")
_SIXEL_ATTRIBUTE = "4"


class Abilities(Struct, frozen=True):
    program: TerminalProgram = TerminalProgram()
    outer: OuterTerminal | None = None
    has_kitty: bool = False
    has_sixel: bool = False
    has_truecolour: bool = False
    registers: int = REGISTERS_NEEDED
    """A terminal that does not say is taken to have enough."""
    cell: tuple[int, int] | None = None
    is_complete: bool = False
    """Whether the last of `QUESTIONS` is answered. Until then the look stays as it began."""

    def protocol(self, assumed: Look) -> Protocol | None:
        """Most terminals that offer both have only a part of kitty's, so sixel comes first."""
        if not self.is_complete or self._is_multiplexed(assumed):
            return None
        if self.program.takes_kitty:
            return "kitty"
        if self.has_sixel:
            return "sixel" if self.registers >= REGISTERS_NEEDED else None
        return "kitty" if self.has_kitty else None

    def improved(self, assumed: Look) -> Look:
        """The look that the environment suggested, with the colours and glyphs now known."""
        if not self.is_complete or not assumed.colours:
            return assumed
        if self.program.name == "tmux":
            return self._under_tmux(assumed)
        if self.program.name == "screen":
            return assumed._replace(colours=min(assumed.colours, 256))
        if self._is_multiplexed(assumed):
            return assumed
        colours = TRUECOLOUR if self.has_truecolour or self.program.is_known else assumed.colours
        return assumed._replace(colours=colours, glyphs=self.program.glyphs(assumed.term))

    def _under_tmux(self, assumed: Look) -> Look:
        """It converts any colour. The width that it gives a sextant depends on its C library."""
        if self.outer is None:
            return assumed._replace(colours=max(assumed.colours, 256))
        has_blocks = self.outer.program.glyphs("") != "halves"
        return assumed._replace(
            colours=self.outer.colours, glyphs="blocks" if has_blocks else "halves"
        )

    def invites_further_questions(self, assumed: Look) -> bool:
        """A terminal that gives a name or its cells' size is new enough to read strings."""
        is_new = bool(self.program.name or self.cell)
        is_settled = self.program.is_known or self._is_multiplexed(assumed)
        return self.is_complete and is_new and not is_settled

    def _is_multiplexed(self, assumed: Look) -> bool:
        return assumed.is_multiplexed or self.program.is_multiplexer

    def with_reply(self, reply: str) -> "Abilities":
        """What is known after one more reply."""
        if reply.startswith(_KITTY_WORKS):
            return replace(self, has_kitty=True)
        if _COLOUR_KEPT.match(reply):
            return replace(self, has_truecolour=True)
        if reply.startswith(_NAME):
            return replace(self, program=program_named(reply.removeprefix(_NAME)))
        if (found := _MODEL.fullmatch(reply)) and not self.program.name:
            return replace(self, program=program_numbered(*map(int, found.groups())))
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
