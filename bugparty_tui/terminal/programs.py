"""The terminal programs that are known by name, since no question tells which glyphs one draws."""

import re
from typing import NamedTuple

from bugparty_tui.draw.look import Glyphs

Version = tuple[int, ...]
ANY: Version = ()


class Known(NamedTuple):
    """The first versions that draw each thing themselves, whatever the font. None is never."""

    blocks: Version = ANY
    sextants: Version | None = ANY


# All of these have truecolour. Where the first version is in doubt, a later one is given.
_KNOWN = {
    "kitty": Known(),
    "ghostty": Known(),
    "konsole": Known(sextants=(22, 12)),
    "wezterm": Known(),
    "foot": Known(),
    "iterm2": Known(sextants=(3, 6)),
    "xterm.js": Known(sextants=None),
    "vte": Known(sextants=(6200,)),
    "alacritty": Known(blocks=(1700,), sextants=(2300,)),  # Its library's, in 0.11 and 0.13.2.
}
_TAKING_KITTY = ("kitty", "ghostty", "konsole")
"""Konsole offers sixel too, but garbles ours."""
_MULTIPLEXERS = ("tmux", "screen", "zellij")
_NAME_AND_VERSION = re.compile(r"([a-z][\w.]*)[ (]?(\d{1,9}(?:\.\d{1,9}){0,3})?")
_MULTIPLEXER_MODELS = {83: "screen", 84: "tmux"}
_VTE_MODELS, _VTE_VERSIONS = (61, 65), range(5400, 100_000)
_ALACRITTY_MODEL, _ALACRITTY_VERSIONS = 0, range(1000, 100_000)


class Program(NamedTuple):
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


def program_named(text: str) -> Program:
    """From an answer to XTVERSION, such as "kitty(0.26.5)" or "Konsole 22.12.3"."""
    found = _NAME_AND_VERSION.match(text.lower())
    if not found:
        return Program()
    return Program(found[1], tuple(map(int, found[2].split("."))) if found[2] else ANY)


def program_numbered(model: int, version: int, cartridge: int) -> Program:
    """From an answer to DA2, which is all that some programs say of themselves."""
    if cartridge == 1 and model in _VTE_MODELS and version in _VTE_VERSIONS:
        return Program("vte", (version,))
    if cartridge == 1 and model == _ALACRITTY_MODEL and version in _ALACRITTY_VERSIONS:
        return Program("alacritty", (version,))
    return Program(_MULTIPLEXER_MODELS.get(model, ""))
