"""Every failure that the user can be told about in one sentence."""

import os
from traceback import extract_tb

from bugparty_tui.engine.words import Words, say, say_as, sentences, verbatim

_USUAL_CAUSES = {
    reason.message: reason
    for reason in (
        # Translators: this and the next few are the system's reasons for a failure. Each is the
        # {cause} that ends a sentence such as "Cannot save: {cause}."
        say("no space left on device"),
        say("disk quota exceeded"),
        say("permission denied"),
        say("operation not permitted"),
        say("read-only file system"),
        say("no such file or directory"),
        say("not a directory"),
        say("is a directory"),
        say("file too large"),
        say("input/output error"),
        say("address already in use"),
        say("unknown error"),
    )
}
"""By the system's own text, so that English always says what the system said."""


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

    def __init__(
        self, name: str, line: int, reason: Words | str, *, in_header: bool = False
    ) -> None:
        why = reason if isinstance(reason, Words) else english_detail(str(reason))
        message = say("{save} is damaged at line {line}: {cause}.", save=name, line=line, cause=why)
        if in_header:
            advice = say("That line sets the game up, so only a backup can bring it back.")
            message = sentences(message, advice)
        super().__init__(message)
        self.reason = str(reason)
        self.line = line
        self.repairable = not in_header


def require(condition: object, otherwise: Words | str) -> None:
    """Raise `Impossible` unless an invariant holds."""
    if not condition:
        raise Impossible(otherwise)


def english_detail(text: str) -> Words:
    """A technical reason that is not translated. Other languages show it as a quotation."""
    # Translators: a technical detail, which stays in English. Put your quotation marks round it.
    return say_as("English detail", "{detail}", detail=text)


def cause(error: OSError) -> Words:
    """The reason for a failure, without the path, which guests must not see.

    An `OSError` of our own has `Words` in place of the system's text.
    """
    reason: object = error.strerror or "unknown error"
    if isinstance(reason, Words):
        return reason
    text = str(reason)
    text = text[0].lower() + text[1:]
    return _USUAL_CAUSES.get(text) or english_detail(text)


def describe_failure(error: Exception) -> str:
    """Where a bug struck. Its values stay out: they could give the magnets away."""
    frames = extract_tb(error.__traceback__)
    place = f" at {os.path.basename(frames[-1].filename)}:{frames[-1].lineno}" if frames else ""
    return f"Something unexpected went wrong ({type(error).__name__}{place})."
