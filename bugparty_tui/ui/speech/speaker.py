"""Saying one line at a time through a speech program, without ever holding up the app."""

import asyncio
import os
import signal
import subprocess
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bugparty_tui.core.words import Words, say
from bugparty_tui.table.threads import in_background
from bugparty_tui.ui.speech.programs import (
    PUNCTUATION,
    Program,
    installed_programs,
    speakable,
    what_to_install,
)

SECONDS_TO_START, SECONDS_A_LETTER = 4.0, 0.12
"""A program that takes longer than these allow has hung."""
SECONDS_TO_STOP = 0.5
BREATH = 0.2
"""The pause after a sentence."""
FAILURES_TO_GIVE_UP = 2
"""After so many in a row, the next program is tried."""
SSH_VARIABLES = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")

WRONG_ROOM = say("Over SSH, a voice would speak in the wrong room. Try the bell.")
GAVE_UP = say("The speech program is not working, so play goes on without the voice.")


class Speaker:
    """It keeps no queue: a new line cuts off the one before."""

    def __init__(
        self, tell: Callable[[Words], None], *, is_guest: bool, platform: str = sys.platform
    ) -> None:
        """`tell` shows a notice, if speech stops working."""
        self._tell, self._platform = tell, platform
        self.is_far_away = is_guest or any(map(os.environ.get, SSH_VARIABLES))
        """Whether the player sits at another computer."""
        self._programs: list[Program] = []
        self._failures, self._has_given_up = 0, False
        self._line: asyncio.Task[None] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._spare: Process | None = None
        self.look_for_programs()

    def look_for_programs(self) -> None:
        """One may have been installed, or mended, since the last look."""
        if not self.is_far_away and not self._programs:
            self._programs = installed_programs(self._platform)
            self._has_given_up = False

    @property
    def problem(self) -> Words | None:
        """Why nothing can be said, if so."""
        if self.is_far_away:
            return WRONG_ROOM
        if self._programs:
            return None
        return GAVE_UP if self._has_given_up else what_to_install(self._platform)

    @property
    def word_seconds(self) -> float:
        return self._programs[0].word_seconds if self._programs else 0.0

    def say(self, text: str) -> asyncio.Task[None]:
        """The task ends when the line has been said, has failed or has been cut off."""
        self.hush()
        self._line = in_background(self._say(speakable(text)))
        return self._line

    def is_saying(self, line: asyncio.Task[None]) -> bool:
        return line is self._line and not line.done()

    def hush(self) -> None:
        line, self._line = self._line, None
        if line:
            line.cancel()

    async def close(self) -> None:
        self.hush()
        async with self._one_at_a_time:
            self._programs = []
            await self._drop_spare()

    async def _say(self, text: str) -> None:
        async with self._one_at_a_time:
            if not text or not self._programs:
                return
            program, has_spoken = self._programs[0], False
            try:
                limit = SECONDS_TO_START + SECONDS_A_LETTER * len(text)
                has_spoken = await self._run(program, text, limit)
            finally:
                if program.stop_option and not has_spoken:
                    stopping = replace(program, command=(program.command[0], program.stop_option))
                    await self._run(stopping, "", SECONDS_TO_STOP)
            self._failures = 0 if has_spoken else self._failures + 1
            if self._failures == FAILURES_TO_GIVE_UP:
                await self._give_up_program()
        if has_spoken and text[-1] in PUNCTUATION:
            await asyncio.sleep(BREATH)

    async def _run(self, program: Program, text: str, seconds: float) -> bool:
        """Returns whether it worked."""
        process, self._spare = self._spare, None
        try:
            async with asyncio.timeout(seconds):
                process = process or await _start(program)
                if program.starts_slowly:
                    self._spare = await _start(program)
                await process.communicate(f"{text}\n".encode())
                return process.returncode == 0
        except (OSError, TimeoutError):
            return False
        finally:
            if process:
                await _end(process)

    async def _give_up_program(self) -> None:
        self._failures = 0
        del self._programs[0]
        if not self._programs:
            self._has_given_up = True
            self._tell(GAVE_UP)
        await self._drop_spare()

    async def _drop_spare(self) -> None:
        spare, self._spare = self._spare, None
        if spare:
            await _end(spare)


async def _start(program: Program) -> Process:
    """Away from the terminal, whose modes and screen belong to the app."""
    return await asyncio.create_subprocess_exec(
        *program.command,
        stdin=PIPE,
        stdout=DEVNULL,
        stderr=DEVNULL,
        start_new_session=sys.platform != "win32",
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


async def _end(process: Process) -> None:
    """With anything that it started, such as a player for the sound."""
    if process.returncode is None:
        with suppress(OSError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_STOP):
                await process.wait()
