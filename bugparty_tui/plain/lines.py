"""A conversation in lines, with somebody at this keyboard or at the far end of a connection."""

import asyncio
from abc import ABC, abstractmethod
from asyncio import Event
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.keyboards import as_digits, usual_key
from bugparty_tui.engine.languages import all_languages, catalogue_problems, find_language
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import ENGLISH, Language, Words, say, verbatim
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
from bugparty_tui.table import commands
from bugparty_tui.table.child_lock import ChildLock, NeedsAdult

T = TypeVar("T")

MOST_DIGITS = 6
USUAL_COLUMNS = 80
MOST_WAITING = 1000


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
    lock: ChildLock | None = None
    """That of the table, while at one. It guards quitting and the language at every prompt."""
    rows = 0
    """About how many rows of the screen the conversation has filled."""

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
            self._write_counted(self.render(line))

    def say_numbered(self, options: Iterable[tuple[int, Words]]) -> None:
        for number, label in options:
            self._write_counted(f"  {number} {self.render(label)}")

    def _write_counted(self, line: str) -> None:
        self.rows += 1 + len(line) // USUAL_COLUMNS
        self.write(line)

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

        Quitting and a change of language are handled here. Unless it has quit, that comes back as
        `LANGUAGE_KEY`, and the caller says its prompt again.
        """
        line = await self.read(unless)
        if line is None:
            return None
        self.rows += 1
        command = self._command_in(line)
        if command == LANGUAGE_KEY:
            await self._choose_language()
        elif await self._quit_or_change_language(command, code_named(command)):
            return LANGUAGE_KEY
        return command

    def _command_in(self, line: str) -> str:
        typed = line.strip()
        command = usual_key(typed) if len(typed) == 1 else as_digits(typed.lower())
        if len(command) <= 1 and command.isascii():  # Most lines. Spelling every word is slow.
            return command
        return word_in(command, SPELT_OUT, self.language) or command

    async def _quit_or_change_language(self, command: str, code: str | None) -> bool:
        """Whether it was either."""
        if command == QUIT_KEY and await self.allows(commands.QUIT):
            raise Quit
        if code:
            await self._change_language(code)
        return command == QUIT_KEY or code is not None

    async def allows(
        self,
        command: commands.Command,
        lock: ChildLock | None = None,
        language: Language | None = None,
    ) -> bool:
        async def check() -> bool:
            if guarding := lock or self.lock:
                guarding.check(command)
            return True

        return bool(await self.past_the_gate(check, language))

    async def past_the_gate(
        self, step: Callable[[], Awaitable[T]], language: Language | None = None
    ) -> T | None:
        """Do something, asking for the child lock's code if it needs that. None if it is wrong."""
        try:
            return await step()
        except NeedsAdult as gate:
            language = language or self.language
            render = (language.in_ascii if self.is_ascii else language).render
            code = " ".join(render(NUMBER_WORDS[digit]) for digit in gate.code)
            asking = say("Child lock. Grown-ups, type these as digits: {code}", code=code)
            self._write_counted(render(asking))
            typed = as_digits("".join((await self.read() or "").split()))
            if gate.try_code(int(digit) if digit.isdecimal() else 0 for digit in typed):
                return await step()
            self.say(gate.words)
            return None

    async def _choose_language(self) -> None:
        """No news interrupts this, or a language's number might be taken for a move."""
        names = self._language_names()
        codes: dict[int | None, str] = dict(enumerate(names, 1))
        self.say(*catalogue_problems(), say("Which language?"))
        self.say_numbered(enumerate(map(verbatim, names.values()), 1))
        self.say(say("Type a number, or press Enter to go back."))
        command = self._command_in(await self.read() or "")
        code = codes.get(number_in(command)) or code_named(command)
        await self._quit_or_change_language(command, code)

    async def _change_language(self, code: str) -> None:
        try:
            wanted = find_language(code) or ENGLISH
            if not await self.allows(commands.LANGUAGE, language=wanted):
                return
            self.language = wanted
            if self.settings and self.has_terminal:
                remembered = replace(self.settings.current, language=code)
                await in_thread(partial(self.settings.store, remembered))
        except BugPartyError as error:
            self.say(error.words)

    async def confirm(self, question: Words) -> bool:
        command: str | None = LANGUAGE_KEY
        while command == LANGUAGE_KEY:
            self.say(question, commands.HOW_TO_TYPE_AN_ANSWER)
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


class QueuedLines(Lines):
    """Lines from the far end of a connection, which wait their turn."""

    def __init__(self, per_second: int) -> None:
        self._pause = 1 / per_second
        self._waiting: deque[str] = deque()
        self._arrived = Event()
        self._has_ended = False

    async def read(self, unless: Event | None = None) -> str | None:
        await asyncio.sleep(self._pause)  # A rush of lines must not hold up other guests.
        while not (unless and unless.is_set()):
            if self._waiting:
                return self._waiting.popleft()
            if self._has_ended:
                raise Quit
            self._arrived.clear()
            await _first_of(self._arrived, *([unless] if unless else []))
        return None

    def put(self, line: str) -> None:
        if len(self._waiting) < MOST_WAITING and not self._has_ended:
            self._waiting.append(line)
            self._arrived.set()

    def end(self) -> None:
        """No more will come. The lines that have already are still read."""
        self._has_ended = True
        self._arrived.set()


async def _first_of(*events: Event) -> None:
    waits = [asyncio.ensure_future(event.wait()) for event in events]
    try:
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for wait in waits:
            wait.cancel()


def number_in(command: str) -> int | None:
    is_number = command.isascii() and command.isdecimal() and len(command) <= MOST_DIGITS
    return int(command) if is_number else None
