"""The speech programs: real espeak-ng, writing to a file, and fakes of the others."""

import array
import wave

import pytest

from bugparty_tui.engine.languages import all_languages, find_language
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.tui.speech import programs
from bugparty_tui.tui.speech import speaker as speaker_module
from bugparty_tui.tui.speech.speaker import GAVE_UP, NO_VOICE, WRONG_ROOM, Speaker
from tests.support.openssh import need
from tests.support.platforms import posix_only
from tests.support.wired import until
from tests.tui.fake_speech import FakeSpeech

pytestmark = [pytest.mark.slow, posix_only("the fake programs are scripts")]

POWERSHELL = "System32/WindowsPowerShell/v1.0/powershell.exe"
SYSTEMS = [("linux", "espeak-ng"), ("linux", "spd-say"), ("darwin", "say"), ("win32", POWERSHELL)]
ODD_NAMES = {
    "-w x.wav": "w x.wav",
    "[[volm 0]]Mia": "volm 0 Mia",
    "<break/>Zoë": "break Zoë",
    "!-!QUIT": "QUIT",
    '$(exit)`"小明': "exit 小明",
    "O'Neil\x01200S\nJo": "O'Neil 200S Jo",
}


@pytest.fixture
def speech(tmp_path, monkeypatch):
    monkeypatch.setattr(speaker_module, "BREATH", 0)
    return FakeSpeech(tmp_path, monkeypatch)


@pytest.fixture
def real_espeak(tmp_path, request):
    """It is given the app's own options, and told to write its sound and its phonemes."""
    real, speech = need("espeak-ng"), request.getfixturevalue("speech")
    sound, phonemes = tmp_path / "sound.wav", tmp_path / "phonemes"
    listing = f'[ "$1" = --voices ] && exec "{real}" --voices'
    speaking = f'exec "{real}" "$@" -x -w "{sound}" > "{phonemes}"'
    speech.install(script=f"#!/bin/sh\n{listing}\n{speaking}\n")
    return sound, phonemes


def speaker_on(platform="linux", notices=None):
    return Speaker(
        [].append if notices is None else notices.append, is_guest=False, platform=platform
    )


def seconds_and_loudness(path):
    with wave.open(str(path)) as sound:
        samples = array.array("h", sound.readframes(sound.getnframes()))
        return len(samples) / sound.getframerate(), max(samples)


async def test_real_espeak_says_a_sentence_and_each_number_within_its_step(real_espeak):
    sound, phonemes = real_espeak
    speaker = speaker_on()
    await speaker.say("Your turn, Mia. Spin!")
    seconds, loudness = seconds_and_loudness(sound)
    assert 1 < seconds < 4 and loudness > 5000
    assert "sp'In" in phonemes.read_text()
    for language in all_languages():
        for number in range(1, 7):
            await speaker.say(language.render(NUMBER_WORDS[number]), language)
            assert 0.1 < seconds_and_loudness(sound)[0] < speaker.word_seconds


@pytest.mark.parametrize(
    ("code", "word", "sounds"),
    [("de", "grün", "gr'y:n"), ("es", "niño", "n'in^o"), ("fr", "trois", "trw'a")],
)
async def test_real_espeak_speaks_each_language_as_its_own(code, word, sounds, real_espeak):
    _sound, phonemes = real_espeak
    await speaker_on().say(word, find_language(code))
    assert phonemes.read_text().split() == [sounds]


@pytest.mark.parametrize(
    ("platform", "program", "german", "french"),
    [
        ("linux", "espeak-ng", "-v de", "-v fr"),
        ("linux", "spd-say", "--language de", "--language fr-FR"),
        ("darwin", "say", "-v Petra (Premium)", "-v Thomas"),
        ("win32", POWERSHELL, "-eq 'de-DE'", "-eq 'fr-CA'"),
    ],
)
async def test_a_language_gets_its_own_voice_or_a_notice(platform, program, german, french, speech):
    speech.install(program)
    notices = []
    speaker = speaker_on(platform, notices)
    await speaker.say("muestra", find_language("es"), is_sample=True)
    assert notices == []
    for text, code in ("grün", "de"), ("uno", "es"), ("dos", "es"), ("été", "fr"):
        await speaker.say(text, find_language(code))
    await speaker.close()
    assert (speech.said, notices) == (["grün", "été"], [NO_VOICE])
    assert german in speech.options_saying("grün") and french in speech.options_saying("été")
    assert not speech.running


async def test_english_on_a_german_mac_is_not_left_to_the_usual_voice(speech, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    monkeypatch.delenv("LANGUAGE")
    speech.install("say")
    await speaker_on("darwin").say("Hello")
    assert speech.options_saying("Hello").endswith("-v Daniel")


async def test_real_espeak_takes_no_name_for_a_command(real_espeak):
    _sound, phonemes = real_espeak
    speaker = speaker_on()
    await speaker.say("[[sp'In]]")  # As a command, this is the word "spin".
    assert "sp'In" not in phonemes.read_text()
    await speaker.say("--version")
    assert phonemes.read_text().split() == ["v'3:S@n"]


@pytest.mark.parametrize(("platform", "program"), SYSTEMS)
async def test_names_arrive_as_plain_text_and_never_as_arguments(platform, program, speech):
    speech.install(program)
    speaker = speaker_on(platform)
    for name in ODD_NAMES:
        await speaker.say(name)
    await speaker.close()
    assert speech.said == list(ODD_NAMES.values())
    (expected,) = programs.installed_programs(platform)
    assert set(map(tuple, speech.noted("arguments"))) == {
        (*expected.command[1:], *expected.voice_options(None))
    }
    assert not speech.running


@pytest.mark.parametrize(("platform", "program"), SYSTEMS)
async def test_a_new_line_cuts_off_the_last_and_closing_ends_everything(platform, program, speech):
    speech.install(program)
    speech.hold()
    speaker = speaker_on(platform)
    speaker.say("first")
    await until(lambda: "first" in speech.said)
    first = speech.pid_saying("first")
    for text in ("stale", "also stale", "last"):
        speaker.say(text)
    await until(lambda: "last" in speech.said)
    assert first not in speech.running
    await speaker.close()
    assert not speech.running
    assert list(filter(None, speech.said)) == ["first", "last"]
    assert speech.noted("arguments").count(["-S"]) == (2 if program == "spd-say" else 0)


async def test_a_program_that_fails_gives_way_to_the_next_and_then_to_a_notice(speech):
    speech.install("espeak-ng", status=1)
    speech.install("spd-say", script="not a program")
    notices = []
    speaker = speaker_on(notices=notices)
    for number in range(6):
        await speaker.say(f"line {number}")
    assert (speech.said, notices, speaker.problem) == (["line 0", "line 1"], [GAVE_UP], GAVE_UP)


async def test_a_program_that_hangs_is_ended(speech, monkeypatch):
    monkeypatch.setattr(speaker_module, "SECONDS_TO_START", 0.2)
    speech.install()
    speech.hold()
    speaker = speaker_on()
    await speaker.say("a")
    await speaker.say("b")
    assert (speech.running, speaker.problem) == (set(), GAVE_UP)


async def test_nothing_is_said_for_a_guest_or_under_sshd(speech, monkeypatch):
    speech.install()
    guests = Speaker(print, is_guest=True)
    monkeypatch.setenv("SSH_CONNECTION", "127.0.0.1 5000 127.0.0.1 22")
    for speaker in (guests, speaker_on()):
        await speaker.say("Hello")
        assert (speaker.problem, speech.noted("pid")) == (WRONG_ROOM, [])
