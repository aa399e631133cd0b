"""Every failure that the user can be told about in one sentence."""

import os

from bugparty_tui.core.words import Words, verbatim


class BugPartyError(Exception):
    """Base class. `str(error)` is a complete message, fit to show to a player."""

    def __init__(self, message: Words | str = "", *details: object) -> None:
        super().__init__(str(message), *details)
        self.words = message if isinstance(message, Words) else verbatim(str(message))
        """The same message, to be put into a viewer's language."""


class BadInput(BugPartyError):
    """A name, count, option or board that cannot be used."""


class IllegalAction(BugPartyError):
    """An action that the rules do not allow now. Nothing has changed."""


class StaleAction(IllegalAction):
    """An action chosen for a position, or by a seat, that is no longer the current one."""


class Impossible(BugPartyError):
    """Recorded events that no game could have produced."""


class SaveError(BugPartyError):
    """A save could not be found, read or written."""


class SaveExists(SaveError):
    """The name belongs to another save, which is never overwritten."""


class SaveInUse(SaveError):
    """Another process has the game open."""


class SaveLost(SaveError):
    """The open game was taken over, moved or replaced, and can no longer be written."""


class SaveTooNew(SaveError):
    """The save was written by a later release."""


class SaveDamaged(SaveError):
    """A save is damaged from `line` on, counting from 1."""

    def __init__(self, name: str, line: int, reason: str, *, in_header: bool = False) -> None:
        message = f"{name} is damaged at line {line}: {reason}."
        if in_header:
            message += " That line sets the game up, so only a backup can bring it back."
        super().__init__(message)
        self.reason = reason
        self.line = line
        self.repairable = not in_header


def require(condition: object, otherwise: str) -> None:
    """Raise `Impossible` unless an invariant holds."""
    if not condition:
        raise Impossible(otherwise)


def cause(error: OSError) -> str:
    """The system's reason for a failure, without the path, which guests must not see."""
    reason = error.strerror or "unknown error"
    return reason[0].lower() + reason[1:]


def describe_failure(error: Exception) -> str:
    """Where a bug struck. Its values stay out: they could give the magnets away."""
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)
    place = f" at {os.path.basename(frames[-1].filename)}:{frames[-1].lineno}" if frames else ""
    return f"Something unexpected went wrong ({type(error).__name__}{place})."
