"""What a guest may give as a command: options for their own visit. Nothing is ever run."""

from typing import NamedTuple

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.languages import language_codes
from bugparty_tui.engine.words import one_of, say
from bugparty_tui.plain.typed_words import code_named

PLAIN_WORDS, LANGUAGE_OPTION = ("plain", "--plain"), "--language"
LONGEST_COMMAND = 100
ONLY_PLAYS = say("This server only plays Bug Party. Connect without a command.")


class GuestOptions(NamedTuple):
    plain: bool = False
    """Lines, even on a terminal that could draw."""
    language: str | None = None
    """A language's code."""


def parse_command(command: str | None) -> GuestOptions:
    """Raises `BadInput` for anything but the likes of "bugparty --plain --language de"."""
    if command is None:
        return GuestOptions()
    options = command.removeprefix("bugparty ").replace(
        f"{LANGUAGE_OPTION}=", f"{LANGUAGE_OPTION} "
    )
    if len(command) > LONGEST_COMMAND or not options.strip():
        raise BadInput(ONLY_PLAYS)
    wanted, words = GuestOptions(), iter(options.split())
    for word in words:
        if word in PLAIN_WORDS:
            wanted = wanted._replace(plain=True)
        elif word != LANGUAGE_OPTION:
            raise BadInput(ONLY_PLAYS)
        elif code := code_named(next(words, "")):
            wanted = wanted._replace(language=code)
        else:
            raise BadInput(say("--language takes {codes}.", codes=one_of(language_codes())))
    return wanted
