"""The language of the commands that play. Whatever a program may be reading stays in English."""

import codecs
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from bugparty_tui.cli.common import Context, warn
from bugparty_tui.engine.errors import BadInput, BugPartyError
from bugparty_tui.engine.languages import find_language, tags_here
from bugparty_tui.engine.words import ENGLISH, Language, Words
from bugparty_tui.storage.settings import SettingsFile, default_settings_path


class Localiser:
    """The language of one run. Making it raises `BugPartyError` for a broken catalogue."""

    def __init__(self, context: Context) -> None:
        self.settings = SettingsFile(default_settings_path())
        # Lines go to standard output. The full screen is drawn on standard error.
        streams = (sys.stdin, sys.stdout) if context.plain else (sys.stderr,)
        self.has_terminal = all(map(_is_terminal, streams))
        self.language = find_language(context.language) or self._usual_language()
        """The front end changes it when the player does."""
        self._context = context

    def _usual_language(self) -> Language:
        if not self.has_terminal:
            return ENGLISH
        return find_language(self.settings.current.language, *tags_here()) or ENGLISH

    def needs_ascii(self, stream: TextIO) -> bool:
        is_unicode = codecs.lookup(stream.encoding or "utf-8").name.startswith("utf")
        return self._context.ascii or self.settings.current.pictures == "ascii" or not is_unicode

    def render(self, words: Words, stream: TextIO) -> str:
        """As it should be written to a stream."""
        if not (self._context.language or _is_terminal(stream)):
            return str(words)
        return (self.language.in_ascii if self.needs_ascii(stream) else self.language).render(words)

    def warn(self, words: Words | None) -> None:
        if words:
            warn(self.render(words, sys.stderr))


@contextmanager
def localised(context: Context) -> Iterator[Localiser]:
    """A failure inside is told in the player's language. A wrong call is not."""
    localiser = Localiser(context)
    try:
        yield localiser
    except BadInput:
        raise
    except BugPartyError as error:
        raise BugPartyError(localiser.render(error.words, sys.stderr)) from None


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()
