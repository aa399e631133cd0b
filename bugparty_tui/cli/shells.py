"""Writing a command line that the user's shell reads back as it was meant."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from bugparty_tui.engine.text import shown

_PLAIN_ON_WINDOWS = re.compile(r"[\w-]+")
# cmd reads % between double quotes. PowerShell reads $ and `, and ends them at curly ones too.
_UNSAFE_IN_DOUBLE_QUOTES = re.compile("[%$`\u201c-\u201e]")
_POWERSHELL_SINGLE_QUOTES = re.compile("['\u2018-\u201b]")


def command_line(arguments: Sequence[str]) -> str:
    """How to run this program again with these arguments."""
    words = [*_program(), *arguments]
    if sys.platform != "win32":
        return for_posix(words)
    in_cmd = "PROMPT" in os.environ  # cmd sets it, and PowerShell does not.
    return shown(for_cmd(words) if in_cmd else for_powershell(words))


def _program() -> list[str]:
    """By its name if the shell will find that, or else by a path."""
    path_is_borrowed = "UV_RUN_RECURSION_DEPTH" in os.environ  # `uv run` adds to PATH for one run.
    if shutil.which("bugparty") and not path_is_borrowed:
        return ["bugparty"]
    script = Path(sys.executable).with_name("bugparty.exe" if os.name == "nt" else "bugparty")
    return [str(script)] if script.exists() else [sys.executable, "-m", "bugparty_tui"]


def for_posix(words: Sequence[str]) -> str:
    return " ".join(map(_posix_word, words))


def _posix_word(word: str) -> str:
    if not word.isprintable():  # It could not be copied from a screen, so printf spells it.
        spelt = (c if c.isalnum() or c in "/." else _in_octal(c) for c in word)
        return f"\"$(printf '{''.join(spelt)}')\""
    quoted = shlex.quote(word)
    return f"'{word}'" if quoted.startswith("=") else quoted  # zsh expands =name.


def _in_octal(character: str) -> str:
    return "".join(f"\\{byte:03o}" for byte in os.fsencode(character))


def for_cmd(words: Sequence[str]) -> str:
    """A % stays outside the quotes: no variable has a quote in its name, so none is expanded."""
    return " ".join(
        "%".join(map(_double_quoted, word.split("%"))) if "%" in word else _windows_word(word)
        for word in words
    )


def for_powershell(words: Sequence[str]) -> str:
    line = " ".join(
        _single_quoted(word) if _UNSAFE_IN_DOUBLE_QUOTES.search(word) else _windows_word(word)
        for word in words
    )
    return f"& {line}" if line[0] in "'\"" else line


def _windows_word(word: str) -> str:
    """The form that cmd and PowerShell share."""
    return word if _PLAIN_ON_WINDOWS.fullmatch(word) else _double_quoted(word)


def _double_quoted(text: str) -> str:
    """No Windows path holds a double quote. A backslash would escape the last, unless doubled."""
    if not text:
        return ""
    return f'"{text}\\"' if text.endswith("\\") else f'"{text}"'


def _single_quoted(word: str) -> str:
    doubled = _POWERSHELL_SINGLE_QUOTES.sub(r"\g<0>\g<0>", word)
    return f"'{doubled}'"


def with_paths_expanded(arguments: Sequence[str]) -> list[str]:
    """What Windows shells leave to the program: ~ in a path, and wildcards in `check`'s saves.

    Click would expand every argument, and so turn a player called * into a list of files.
    """
    import glob

    expanded: list[str] = []
    for argument in arguments:
        option = expanded[-1] if expanded else None
        if option != "--player" and re.match(r"~($|[/\\])", argument):
            argument = os.path.expanduser(argument)
        is_pattern = "check" in expanded and ("*" in argument or "?" in argument)
        matches = sorted(glob.glob(argument)) if is_pattern and option != "--player" else []
        expanded += matches or [argument]
    return expanded
