"""A conversation in lines, with somebody at this keyboard or at the far end of a connection."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bugparty_tui.core.keyboards import as_digits, usual_key
from bugparty_tui.core.words import ENGLISH, Words, say

T = TypeVar("T")

QUIT_KEY, BACK_KEY, HELP_KEY = "q", "m", "?"
SPELT_OUT = {
    "again": "a",
    "back": BACK_KEY,
    "board": "b",
    "help": HELP_KEY,
    "hint": "h",
    "menu": BACK_KEY,
    "no": "n",
    "pause": "p",
    "quit": QUIT_KEY,
    "redo": "r",
    "timeline": "t",
    "undo": "u",
    "yes": "y",
}
"""The words that may be typed in place of their letters."""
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

    def interrupt(self) -> None:  # noqa: B027
        """End a read or a write that cancelling its task would not end."""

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
        command = SPELT_OUT.get(command, command)
        if command == QUIT_KEY:
            raise Quit
        return command

    async def confirm(self, question: Words) -> bool:
        self.say(question, say("Type y for yes, or n for no."))
        return await self.read_command() == "y"

    async def choose(
        self,
        heading: Words,
        options: Sequence[tuple[Words, T]],
        unless: asyncio.Event | None = None,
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
            if command in (HELP_KEY, BACK_KEY, ""):
                self.say(heading)
                self.say_numbered((n, options[n - 1][0]) for n in numbers)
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
