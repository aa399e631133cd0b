"""The speech programs of each system. Each is given one line, as UTF-8 on its standard input."""

import os
import shutil
import unicodedata
from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.words import ENGLISH, Words, say
from bugparty_tui.tui.speech import voices
from bugparty_tui.tui.speech.voices import Voice

PUNCTUATION = frozenset(".,:;!?%'\u2019-")
SPOKEN_CATEGORIES = ("L", "M", "N")
"""Unicode's letters, their marks, and numbers."""


class SpeechProgram(Struct, frozen=True):
    command: tuple[str, ...]
    """It never holds any of what is said."""
    word_seconds: float
    """How long it takes to start, say one number and end."""
    listing_options: tuple[str, ...]
    """They make it print its voices, for `read_voices`."""
    read_voices: Callable[[str], list[Voice]]
    voice_options: Callable[[str | None], tuple[str, ...]]
    """What follows the command, for a voice's name. With None, for its usual English."""
    starts_slowly: bool = False
    """If so, the next one is started ahead of time, and waits for its line."""
    stop_option: str | None = None
    """For one that speaks through a server, so that ending it does not end the sound."""


# In UTF-8, a little slower than usual, with no pause at the end.
ESPEAK = SpeechProgram(
    ("espeak-ng", "--stdin", "-b", "1", "-s", "155", "-z"),
    0.65,
    ("--voices",),
    voices.voices_of_espeak,
    lambda name: ("-v", name or ENGLISH.code),
)
# At the priority "text", a line that comes just as another is stopped can be thrown away.
SPEECH_DISPATCHER = SpeechProgram(
    ("spd-say", "--pipe-mode", "--wait", "--priority", "message"),
    0.9,
    ("--list-synthesis-voices",),
    voices.voices_of_speech_dispatcher,
    lambda name: ("--language", name or ENGLISH.code),
    stop_option="-S",
)
SAY = SpeechProgram(
    ("say", "-f", "-"),
    1.0,
    ("-v", "?"),
    voices.voices_of_say,
    lambda name: ("-v", name) if name else (),
)


def _powershell(*script: str) -> tuple[str, ...]:
    start = (
        "$ErrorActionPreference = 'Stop'",
        "Add-Type -AssemblyName System.Speech",
        "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer",
        "$all = $voice.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo",
    )
    return "-NoProfile", "-NonInteractive", "-Command", "; ".join((*start, *script))


def _windows_options(culture: str | None) -> tuple[str, ...]:
    """A culture is only letters, digits and dashes, so it cannot be taken for code."""
    choosing = (
        f"$fitting = @($all | Where-Object {{ $_.Culture.Name -eq '{culture}' }})",
        "$voice.SelectVoice($fitting[0].Name)",
    )
    return _powershell(
        *(choosing if culture else ()),
        "$lines = New-Object System.IO.StreamReader([Console]::OpenStandardInput())",
        "$voice.Speak([string]$lines.ReadToEnd())",
    )


def _windows_speech() -> SpeechProgram:
    """By its full path, since Windows would look in the current folder first."""
    root = os.environ.get("SYSTEMROOT", "C:\\Windows")
    path = os.path.join(root, "System32", "WindowsPowerShell", "v1.0", "powershell.exe")
    listing = _powershell("$all | ForEach-Object { $_.Culture.Name }")
    return SpeechProgram(
        (path,), 1.2, listing, voices.voices_of_windows, _windows_options, starts_slowly=True
    )


def installed_programs(platform: str) -> list[SpeechProgram]:
    """The best first. `platform` is as in `sys.platform`."""
    by_platform = {"darwin": [SAY, ESPEAK], "win32": [_windows_speech()]}
    return [
        replace(program, command=(path, *program.command[1:]))
        for program in by_platform.get(platform, [ESPEAK, SPEECH_DISPATCHER])
        if (path := shutil.which(program.command[0]))
    ]


def what_to_install(platform: str) -> Words:
    if platform == "win32":
        return say("For a voice, install Windows PowerShell.")
    if platform == "darwin":
        return say("The say command is missing. For a voice, install espeak-ng.")
    return say("For a voice, install espeak-ng or speech-dispatcher.")


def speakable(text: str) -> str:
    """Words and plain punctuation on one line, so that no name can be taken for a command.

    `say` and espeak-ng obey [[...]], espeak-ng control characters too, others <tags>, and
    spd-say a line that starts with "!-!".
    """
    kept = (
        c if c in PUNCTUATION or unicodedata.category(c).startswith(SPOKEN_CATEGORIES) else " "
        for c in text
    )
    return " ".join("".join(kept).split()).lstrip("".join(PUNCTUATION) + " ")
