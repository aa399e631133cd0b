"""What a terminal can show, going by its environment."""

import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bugparty_tui.draw.look import TRUECOLOUR, Look
from bugparty_tui.engine.languages import language_here

# SSH drops COLORTERM, so until a terminal replies it is known by its TERM alone.
_TRUECOLOUR_TERMS = (
    *("direct", "kitty", "ghostty", "alacritty", "wezterm", "foot", "contour"),
    *("mintty", "ms-terminal", "iterm", "konsole", "vte", "vscode"),
)
# PuTTY and others call themselves plain "xterm". All that do so today have 256 colours.
_TERMS_OF_256 = ("xterm", "putty", "nsterm", "mlterm", "gnome", "teraterm", "terminator", "tmux")
_TERMS_OF_16 = ("linux", "xterm-color", "xterm-16color", "nsterm-16color")
_MONOCHROME_TERMS = ("vt1", "vt2", "vt3", "vt4", "vt5", "xterm-mono")
_MULTIPLEXERS = ("TMUX", "STY", "ZELLIJ")
_LOCALE_VARIABLES = ("LC_ALL", "LC_CTYPE", "LANG")


def can_draw(term: str) -> bool:
    return term.lower() not in ("", "dumb", "unknown", "vt52")


def detect(env: Mapping[str, str], *, utf8_by_default: bool) -> Look:
    """`utf8_by_default` applies when the environment has no locale."""
    term = env.get("TERM", "").lower()
    if term.startswith(_MONOCHROME_TERMS):
        return Look(0, unicode=False, term=term)
    name = next((env[variable] for variable in _LOCALE_VARIABLES if env.get(variable)), None)
    is_multiplexed = term.startswith(("tmux", "screen")) or any(map(env.get, _MULTIPLEXERS))
    unicode = _is_utf8(name) if name else utf8_by_default
    return Look(_colours(term, env), unicode, term=term, is_multiplexed=is_multiplexed)


def may_be_asked(look: Look) -> bool:
    """Simpler terminals would print the questions. TERM=screen is often tmux, with more colours."""
    is_screen = look.term.startswith("screen")
    return look.unicode and (look.colours >= 256 or (look.colours > 0 and is_screen))


def detect_here() -> Look:
    if sys.platform == "win32":
        look = Look(0 if os.environ.get("NO_COLOR") else TRUECOLOUR)
    else:
        look = detect(_environment_as_given(), utf8_by_default=sys.platform == "darwin")
    return look._replace(language=language_here())


def _is_utf8(name: str) -> bool:
    """A name without a character set, such as en_IN, is taken for UTF-8. The driver checks."""
    name = name.lower()
    if "utf8" in name.replace("-", ""):
        return True
    return "." not in name and "@euro" not in name and name not in ("c", "posix")


def _colours(term: str, env: Mapping[str, str]) -> int:
    if env.get("NO_COLOR"):
        return 0
    if term.startswith(_TERMS_OF_16):
        return 16
    if env.get("COLORTERM", "").lower() in ("truecolor", "24bit"):
        # GNU screen passes the variable on, but not the colours.
        return 256 if term.startswith("screen") else TRUECOLOUR
    if term.startswith("screen"):  # As in screen.konsole, which names the terminal around it.
        return 256 if "256" in term else 16
    if any(name in term for name in _TRUECOLOUR_TERMS):
        return TRUECOLOUR
    return 256 if "256" in term or term.startswith(_TERMS_OF_256) else 16


def _environment_as_given() -> dict[str, str]:
    """Python sets LC_CTYPE to UTF-8 when it finds no locale. Linux still has what was given."""
    env = dict(os.environ)
    with suppress(OSError):
        given = Path("/proc/self/environ").read_bytes().split(b"\0")
        env.pop("LC_CTYPE", None)
        for entry in given:
            name, _, value = os.fsdecode(entry).partition("=")
            if name == "LC_CTYPE":
                env[name] = value
    return env
