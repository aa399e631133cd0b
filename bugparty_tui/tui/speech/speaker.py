"""Saying one line at a time through a speech program, without ever holding up the app."""

import asyncio
import os
import signal
import subprocess
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress

from bugparty_tui.engine.languages import language_here
from bugparty_tui.engine.threads import in_background
from bugparty_tui.engine.words import ENGLISH, Language, Words, say
from bugparty_tui.tui.speech.programs import (
    PUNCTUATION,
    SpeechProgram,
    installed_programs,
    speakable,
    what_to_install,
)
from bugparty_tui.tui.speech.voices import Voice, voice_for

Command = tuple[str, ...]

SECONDS_TO_START, SECONDS_A_LETTER = 4.0, 0.12
"""A program that takes longer than these allow has hung."""
SECONDS_TO_LIST, SECONDS_TO_STOP = 8.0, 0.5
BREATH = 0.2
"""The pause after a sentence."""
FAILURES_TO_GIVE_UP = 2
"""After so many in a row, the next program is tried."""
SSH_VARIABLES = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")

WRONG_ROOM = say("Over SSH, a voice would speak in the wrong room. Try the bell.")
GAVE_UP = say("The speech program is not working, so play goes on without the voice.")
NO_VOICE = say(
    "This computer has no voice for this language, so nothing is read aloud. "
    "Add one to its speech program."
)


class Speaker:
    """It keeps no queue: a new line cuts off the one before."""

    def __init__(
        self, tell: Callable[[Words], None], *, is_guest: bool, platform: str = sys.platform
    ) -> None:
        """`tell` shows a notice, if speech stops working."""
        self._tell, self._platform = tell, platform
        self.is_far_away = is_guest or any(map(os.environ.get, SSH_VARIABLES))
        """Whether the player sits at another computer."""
        self._programs: list[SpeechProgram] = []
        self._failures, self._has_given_up = 0, False
        self._line: asyncio.Task[None] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._spare: Process | None = None
        self._spare_command: Command = ()
        self._voices: dict[SpeechProgram, list[Voice]] = {}
        self._voiceless: set[str] = set()
        """The codes of the languages that no program has a voice for."""
        self.look_for_programs()

    def look_for_programs(self) -> None:
        """One of them, or a voice, may have been installed or mended since the last look."""
        self._voices.clear()
        self._voiceless.clear()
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

    def problem_with(self, language: Language) -> Words | None:
        """That a language has no voice is known only once a line of it has been tried."""
        lacks_voice = language.code in self._voiceless
        return self.problem or (NO_VOICE if lacks_voice else None)

    @property
    def word_seconds(self) -> float:
        return self._programs[0].word_seconds if self._programs else 0.0

    def say(
        self, text: str, language: Language = ENGLISH, *, is_sample: bool = False
    ) -> asyncio.Task[None]:
        """The task ends when the line has been said, has failed or has been cut off.

        Without a voice for the language, a notice says so, unless the line is only a sample.
        """
        self.hush()
        self._line = in_background(self._say(speakable(text), language, is_sample=is_sample))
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

    async def _say(self, text: str, language: Language, *, is_sample: bool) -> None:
        async with self._one_at_a_time:
            if not text or not self._programs:
                return
            has_spoken = False
            for program in self._programs:
                try:
                    command = await self._command_for(program, language)
                except (OSError, TimeoutError):
                    break
                if command:
                    has_spoken = await self._speak(program, command, text)
                    break
            else:
                if not is_sample and language.code not in self._voiceless:
                    self._voiceless.add(language.code)
                    self._tell(NO_VOICE)
                return
            self._failures = 0 if has_spoken else self._failures + 1
            if self._failures == FAILURES_TO_GIVE_UP:
                await self._give_up(program)
        if has_spoken and text[-1] in PUNCTUATION:
            await asyncio.sleep(BREATH)

    async def _command_for(self, program: SpeechProgram, language: Language) -> Command | None:
        """None if it has no voice for the language. An English computer keeps its usual voice."""
        if language.code == language_here().code == ENGLISH.code:
            return *program.command, *program.voice_options(None)
        if program not in self._voices:
            listing = await _output_of((program.command[0], *program.listing_options))
            self._voices[program] = program.read_voices(listing)
        voice = voice_for(language.code, self._voices[program])
        return (*program.command, *program.voice_options(voice.name)) if voice else None

    async def _speak(self, program: SpeechProgram, command: Command, text: str) -> bool:
        """Returns whether it worked."""
        limit, has_spoken = SECONDS_TO_START + SECONDS_A_LETTER * len(text), False
        try:
            has_spoken = await self._run(command, text, limit, keeps_spare=program.starts_slowly)
        finally:
            if program.stop_option and not has_spoken:
                await self._run((command[0], program.stop_option), "", SECONDS_TO_STOP)
        return has_spoken

    async def _run(
        self, command: Command, text: str, seconds: float, *, keeps_spare: bool = False
    ) -> bool:
        if command != self._spare_command:
            await self._drop_spare()
        process, self._spare = self._spare, None
        try:
            async with asyncio.timeout(seconds):
                process = process or await _start(command)
                if keeps_spare:
                    self._spare, self._spare_command = await _start(command), command
                await process.communicate(f"{text}\n".encode())
                return process.returncode == 0
        except (OSError, TimeoutError):
            return False
        finally:
            if process:
                await _end(process)

    async def _give_up(self, program: SpeechProgram) -> None:
        self._failures = 0
        self._programs.remove(program)
        if not self._programs:
            self._has_given_up = True
            self._tell(GAVE_UP)
        await self._drop_spare()

    async def _drop_spare(self) -> None:
        spare, self._spare = self._spare, None
        if spare:
            await _end(spare)


async def _output_of(command: Command) -> str:
    """Raises `OSError` if it fails, and `TimeoutError` if it hangs."""
    process = await _start(command, output=PIPE)
    try:
        async with asyncio.timeout(SECONDS_TO_LIST):
            output, _errors = await process.communicate(b"\n")
    finally:
        await _end(process)
    if process.returncode:
        raise ChildProcessError(process.returncode)
    return output.decode(errors="replace")


async def _start(command: Command, output: int = DEVNULL) -> Process:
    """Away from the terminal, whose modes and screen belong to the app."""
    return await asyncio.create_subprocess_exec(
        *command,
        stdin=PIPE,
        stdout=output,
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
