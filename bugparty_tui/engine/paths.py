"""The paths that a caller or the environment gives, before any file is touched."""

import os
from pathlib import Path

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.text import in_quotes, quoted
from bugparty_tui.engine.words import say

PATH_LIMIT = 4096
FILE_NAME_LIMIT = 255

_PORTS = [f"{port}{digit}" for port in ("COM", "LPT") for digit in "0123456789¹²³"]
_DEVICES = frozenset({"CON", "CONIN$", "CONOUT$", "PRN", "AUX", "NUL", *_PORTS})


def path_from_environment(variable: str, usual: Path) -> Path:
    """The path that an environment variable names, unless it is unset or empty."""
    return Path(os.environ.get(variable) or usual)


def checked_path(value: object) -> Path:
    """A value as a path that the system's file calls accept. Raises `BadInput` if it is none."""
    text = _as_text(value)
    if not text:
        raise BadInput("A path cannot be empty.")
    if "\0" in text:
        raise BadInput(f"A path cannot contain a NUL character: {quoted(text)}.")
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        raise BadInput(f"{quoted(text)} has a character that a path cannot have here.") from None
    path = Path(text)
    if len(text) > PATH_LIMIT or any(len(part) > FILE_NAME_LIMIT for part in path.parts):
        raise BadInput(
            f"{quoted(text)} is too long. A path can have {PATH_LIMIT:,} characters, "
            f"and each name in it {FILE_NAME_LIMIT}."
        )
    return path


def _as_text(value: object) -> str:
    if isinstance(value, os.PathLike):
        kind = type(value).__name__
        try:
            value = os.fspath(value)
        except Exception as error:  # The caller's own __fspath__ can raise anything.
            raise BadInput(f"That {kind} did not give a path.") from error
    if not isinstance(value, str):
        raise BadInput(f"A path is a str or a Path, not {type(value).__name__}.")
    return value


def check_not_a_device(file_name: str) -> None:
    """Refuse a name that Windows takes for a device, as it does whatever follows a dot."""
    device = file_name.partition(".")[0].rstrip(" ").upper()
    if device in _DEVICES:
        raise BadInput(
            say(
                "{name} cannot be a file name: Windows keeps {device} for a device. "
                "Choose another name.",
                name=in_quotes(file_name),
                device=device,
            )
        )
