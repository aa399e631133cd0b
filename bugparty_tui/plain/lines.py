"""A conversation in lines, with somebody at this keyboard or at the far end of a connection."""

from abc import ABC, abstractmethod
from asyncio import Event
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bugparty_tui.core.answers import NO_KEY, YES_KEY
from bugparty_tui.core.errors import BugPartyError
from bugparty_tui.core.keyboards import as_digits, usual_key
from bugparty_tui.core.languages import all_languages, catalogue_problems, find_language
from bugparty_tui.core.words import ENGLISH, Words, say, verbatim
from bugparty_tui.plain.typed_words import (
    BACK_KEY,
    HELP_KEY,
    LANGUAGE_KEY,
    QUIT_KEY,
    SPELT_OUT,
    answer_in,
    code_named,
    word_in,
)
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.table.threads import in_thread

T = TypeVar("T")

HOW_TO_ANSWER = say("Type {yes} for yes, or {no} for no.", yes=YES_KEY, no=NO_KEY)
MOST_DIGITS = 6


class Quit(Exception):
    """The player typed q, or their input has ended."""


class Lines(ABC):
    language = ENGLISH
    is_ascii = False
    """Whether the language is spelt out in ASCII."""
    is_person = True
    """False when the lines come from a pipe or a file."""
    has_terminal = False
    """Whether the lines both come from a terminal and go to one. Otherwise it may be a program."""
    settings: SettingsFile | None = None
    """Where a language that is chosen at a terminal is remembered."""

    @abstractmethod
    def write(self, line: str) -> None: ...

    @abstractmethod
    async def read(self, unless: Event | None = None) -> str | None:
        """The next line, or None if the event is set first. Raises `Quit` at the end of input."""

    def interrupt(self) -> None:  # noqa: B027
        """End a read or a write that cancelling its task would not end."""

    def render(self, words: Words) -> str:
        return (self.language.in_ascii if self.is_ascii else self.language).render(words)

    def say(self, *words: Words) -> None:
        for line in words:
            self.write(self.render(line))

    def say_numbered(self, options: Iterable[tuple[int, Words]]) -> None:
        for number, label in options:
            self.write(f"  {number} {self.render(label)}")

    def _language_names(self) -> dict[str, str]:
        """What each language calls itself, by its code."""
        return {one.code: (one.in_ascii if self.is_ascii else one).name for one in all_languages()}

    def mention_languages(self) -> None:
        """The names are for somebody who cannot read the rest."""
        if self.has_terminal:
            names = ", ".join(self._language_names().values())
            self.say(say("For another language, type l or its name: {names}", names=names))

    async def ask(self, question: Words) -> str:
        """Any text, such as a name. Here q is only a letter."""
        self.say(question)
        return (await self.read() or "").strip()

    async def read_command(self, unless: Event | None = None) -> str | None:
        """A line in lower case, as an English keyboard would have typed its key or number.

        A change of language is seen to here, and comes back as `LANGUAGE_KEY`. The caller then
        says its prompt again.
        """
        line = await self.read(unless)
        if line is None:
            return None
        command = self._command_in(line)
        if command == LANGUAGE_KEY:
            await self._choose_language()
        elif code := code_named(command):
            await self._change_language(code)
            return LANGUAGE_KEY
        return command

    def _command_in(self, line: str) -> str:
        typed = line.strip()
        command = usual_key(typed) if len(typed) == 1 else as_digits(typed.lower())
        command = word_in(command, SPELT_OUT, self.language) or command
        if command == QUIT_KEY:
            raise Quit
        return command

    async def _choose_language(self) -> None:
        """No news interrupts this, or a language's number might be taken for a move."""
        names = self._language_names()
        codes: dict[int | None, str] = dict(enumerate(names, 1))
        self.say(*catalogue_problems(), say("Which language?"))
        self.say_numbered(enumerate(map(verbatim, names.values()), 1))
        self.say(say("Type a number, or press Enter to go back."))
        command = self._command_in(await self.read() or "")
        if code := codes.get(number_in(command)) or code_named(command):
            await self._change_language(code)

    async def _change_language(self, code: str) -> None:
        try:
            self.language = find_language(code) or ENGLISH
            if self.settings and self.has_terminal:
                remembered = replace(self.settings.current, language=code)
                await in_thread(partial(self.settings.store, remembered))
        except BugPartyError as error:
            self.say(error.words)

    async def confirm(self, question: Words) -> bool:
        command: str | None = LANGUAGE_KEY
        while command == LANGUAGE_KEY:
            self.say(question, HOW_TO_ANSWER)
            command = await self.read_command()
        return answer_in(command or "", self.language) is True

    async def choose(
        self,
        heading: Words,
        options: Sequence[tuple[Words, T]],
        unless: Event | None = None,
        *,
        can_go_back: bool = True,
        first: Sequence[int] = (),
    ) -> T | None:
        """One of a numbered list. None is going back, or else the event was set.

        The options with the numbers in `first` are said before the others.
        """
        numbers = [*first, *(n for n in range(1, len(options) + 1) if n not in first)]
        command: str | None = HELP_KEY
        while command is not None and not (can_go_back and command == BACK_KEY):
            number = number_in(command)
            if number is not None and 1 <= number <= len(options):
                return options[number - 1][1]
            if command in (HELP_KEY, BACK_KEY, LANGUAGE_KEY, ""):
                self.say(heading)
                self.say_numbered((n, options[n - 1][0]) for n in numbers)
                if not can_go_back:
                    self.mention_languages()
            else:
                self.say(say("That is not on the list. Press Enter to hear the list again."))
            if can_go_back:
                self.say(say("Type a number, m to go back, or q to quit."))
            else:
                self.say(say("Type a number, or q to quit."))
            command = await self.read_command(unless)
        return None


def number_in(command: str) -> int | None:
    is_number = command.isascii() and command.isdecimal() and len(command) <= MOST_DIGITS
    return int(command) if is_number else None
