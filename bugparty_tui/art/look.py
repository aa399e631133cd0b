"""What a terminal can show, and how a player wants it shown."""

from collections.abc import Mapping
from typing import NamedTuple

from bugparty_tui.core.words import ENGLISH, Language

TRUECOLOUR = 2**24

# SSH drops COLORTERM, so these are known by their TERM alone.
_TRUECOLOUR_TERMS = ("direct", "kitty", "ghostty", "alacritty", "wezterm", "foot", "contour")
_MONOCHROME_TERMS = ("vt1", "vt2", "vt3", "vt4", "vt5")


class Look(NamedTuple):
    colours: int = TRUECOLOUR
    """0, 16, 256 or `TRUECOLOUR`."""
    unicode: bool = True
    colour_blind: bool = False
    language: Language = ENGLISH

    @property
    def pixels(self) -> bool:
        """Whether pictures are drawn in half blocks. Otherwise they are outlines in ASCII."""
        return self.unicode and self.colours >= 256

    @property
    def digits(self) -> bool:
        """Whether digits and letters stand in for colours."""
        return self.colour_blind or not self.pixels


def can_draw(term: str) -> bool:
    return term.lower() not in ("", "dumb", "unknown", "vt52")


def detect(env: Mapping[str, str], *, utf8_by_default: bool) -> Look:
    """The look for a terminal's environment. `utf8_by_default` applies when it has no locale."""
    term = env.get("TERM", "").lower()
    if term.startswith(_MONOCHROME_TERMS):
        return Look(0, unicode=False)
    locale = (env.get("LC_ALL") or env.get("LC_CTYPE") or env.get("LANG") or "").lower()
    unicode = "utf8" in locale.replace("-", "") if locale else utf8_by_default
    return Look(_colours(term, env), unicode)


def _colours(term: str, env: Mapping[str, str]) -> int:
    if env.get("NO_COLOR"):
        return 0
    if term.startswith("linux"):
        return 16
    if env.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        # GNU screen passes the variable on, but not the colours.
        return 256 if term.startswith("screen") else TRUECOLOUR
    if any(name in term for name in _TRUECOLOUR_TERMS):
        return TRUECOLOUR
    return 256 if "256" in term or term.startswith("putty") else 16
