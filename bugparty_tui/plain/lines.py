"""A conversation in lines, with somebody at this keyboard or at the far end of a connection."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bugparty_tui.core.keyboards import as_digits, usual_key
from bugparty_tui.core.words import ENGLISH, Words, say

T = TypeVar("T")

QUIT_KEY, BACK_KEY = "q", "m"
MOST_DIGITS = 6


class Quit(Exception):
    """The player typed q, or their input has ended."""


class Lines(ABC):
    language = ENGLISH
    is_person = True
    """False when the lines come from a pipe or a file."""

    @abstractmethod
    def write(self, line: str) -> None: ...

    @abstractmethod
    async def read(self, unless: asyncio.Event | None = None) -> str | None:
        """The next line, or None if the event is set first. Raises `Quit` at the end of input."""

    def say(self, *words: Words) -> None:
        for line in words:
            self.write(self.language.render(line))

    def say_numbered(self, options: Iterable[tuple[int, Words]]) -> None:
        for number, label in options:
            self.write(f"  {number} {self.language.render(label)}")

    async def ask(self, question: Words) -> str:
        """Any text, such as a name. Here q is only a letter."""
        self.say(question)
        return (await self.read() or "").strip()

    async def read_command(self, unless: asyncio.Event | None = None) -> str | None:
        """A line in lower case, as an English keyboard would have typed its key or number."""
        line = await self.read(unless)
        if line is None:
            return None
        typed = line.strip()
        command = usual_key(typed) if len(typed) == 1 else as_digits(typed.lower())
        if command == QUIT_KEY:
            raise Quit
        return command

    async def confirm(self, question: Words) -> bool:
        self.say(question, say("Type y for yes, or n for no."))
        return await self.read_command() in ("y", "yes")

    async def choose(
        self, options: Sequence[tuple[Words, T]], unless: asyncio.Event | None = None
    ) -> T | None:
        """One of a numbered list. None is going back, or else the event was set."""
        self.say_numbered(enumerate((label for label, _ in options), 1))
        while True:
            self.say(say("Type a number, m to go back, or q to quit."))
            command = await self.read_command(unless)
            if command is None or command == BACK_KEY:
                return None
            number = number_in(command)
            if number is not None and 1 <= number <= len(options):
                return options[number - 1][1]


def number_in(command: str) -> int | None:
    is_number = command.isascii() and command.isdecimal() and len(command) <= MOST_DIGITS
    return int(command) if is_number else None
