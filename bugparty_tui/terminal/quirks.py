"""What is known of particular terminal programs: the glyphs and pictures that each really draws.

No question to a terminal tells this, so it goes by name and version. `inquiry.py` asks for those.
"""

import re
from typing import NamedTuple

from bugparty_tui.draw.look import TRUECOLOUR, Glyphs
from bugparty_tui.terminal.detection import detect

Version = tuple[int, ...]
ANY: Version = ()


class GlyphSupport(NamedTuple):
    """The first versions that draw each thing themselves, whatever the font. None is never."""

    blocks: Version = ANY
    sextants: Version | None = ANY


# All of these have truecolour. Where the first version is in doubt, a later one is given.
_KNOWN = {
    "kitty": GlyphSupport(),
    "ghostty": GlyphSupport(),
    "konsole": GlyphSupport(sextants=(22, 12)),
    "wezterm": GlyphSupport(),
    "foot": GlyphSupport(),
    "iterm2": GlyphSupport(sextants=(3, 6)),
    "xterm.js": GlyphSupport(sextants=None),
    "vte": GlyphSupport(sextants=(6200,)),
    # Alacritty gives its library's version. These are those of 0.11 and 0.13.2.
    "alacritty": GlyphSupport(blocks=(1700,), sextants=(2300,)),
}
_TAKING_KITTY = ("kitty", "ghostty", "konsole")
"""Konsole offers sixel too, but garbles ours."""
_MULTIPLEXERS = ("tmux", "screen", "zellij")
_NAME_AND_VERSION = re.compile(r"([a-z][\w.]*)[ (]?(\d{1,9}(?:\.\d{1,9}){0,3})?")
_MULTIPLEXER_MODELS = {83: "screen", 84: "tmux"}
_VTE_MODELS, _VTE_VERSIONS = (61, 65), range(5400, 100_000)
_ALACRITTY_MODEL, _ALACRITTY_VERSIONS = 0, range(1000, 100_000)


class TerminalProgram(NamedTuple):
    name: str = ""
    version: Version = ANY

    @property
    def is_multiplexer(self) -> bool:
        return self.name in _MULTIPLEXERS

    @property
    def is_known(self) -> bool:
        return self.name in _KNOWN

    @property
    def takes_kitty(self) -> bool:
        return self.name in _TAKING_KITTY

    def glyphs(self, term: str) -> Glyphs:
        """Programs built on Alacritty's library answer as it does, so its TERM must agree."""
        known = _KNOWN.get(self.name)
        if not known or not self._is_from(known.blocks):
            return "halves"
        is_in_doubt = self.name == "alacritty" and not term.startswith("alacritty")
        return "sextants" if self._is_from(known.sextants) and not is_in_doubt else "blocks"

    def _is_from(self, first: Version | None) -> bool:
        return first is not None and self.version >= first


def program_named(text: str) -> TerminalProgram:
    """From an answer to XTVERSION, such as "kitty(0.26.5)" or "Konsole 22.12.3"."""
    found = _NAME_AND_VERSION.match(text.lower())
    if not found:
        return TerminalProgram()
    return TerminalProgram(found[1], tuple(map(int, found[2].split("."))) if found[2] else ANY)


def program_numbered(model: int, version: int, cartridge: int) -> TerminalProgram:
    """From an answer to DA2, which is all that some programs say of themselves."""
    if cartridge == 1 and model in _VTE_MODELS and version in _VTE_VERSIONS:
        return TerminalProgram("vte", (version,))
    if cartridge == 1 and model == _ALACRITTY_MODEL and version in _ALACRITTY_VERSIONS:
        return TerminalProgram("alacritty", (version,))
    return TerminalProgram(_MULTIPLEXER_MODELS.get(model, ""))


TMUX_SECONDS = 1.0
_TMUX_FORMAT = "#{client_termname}|#{client_termfeatures}|#{client_termtype}"
_ASK_TMUX = ("tmux", "display-message", "-p", _TMUX_FORMAT)


class OuterTerminal(NamedTuple):
    """The terminal around a tmux on this computer. tmux's own replies do not describe it."""

    program: TerminalProgram
    colours: int
    """Those that tmux sends it. It rounds others, less well than the palette's stand-ins do."""


def ask_tmux() -> OuterTerminal | None:
    """It waits for another program, so call it in a thread."""
    import subprocess  # Not needed to start a game outside tmux.

    try:
        done = subprocess.run(
            _ASK_TMUX,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TMUX_SECONDS,
            check=True,
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return outer_terminal_from(done.stdout.decode(errors="replace"))


def outer_terminal_from(answer: str) -> OuterTerminal | None:
    """None if nobody is attached. Before tmux 3.2, only the first part is given."""
    term, _, rest = answer.strip().partition("|")
    features, _, name = rest.partition("|")
    if not term:
        return None
    colours = min(256, detect({"TERM": term}, utf8_by_default=True).colours)
    return OuterTerminal(program_named(name), TRUECOLOUR if "RGB" in features else colours)
