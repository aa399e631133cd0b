"""Reading a speech program's list of voices, and picking one for a language."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_TAG = r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]+)*"
_NOVELTIES = frozenset(
    {
        *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Eddy"),
        *("Flo", "Fred", "Good News", "Grandma", "Grandpa", "Hysterical", "Jester", "Junior"),
        *("Kathy", "Organ", "Pipe Organ", "Ralph", "Reed", "Rocko", "Sandy", "Shelley"),
        *("Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"),
    }
)
"""The voices of macOS that sing, gargle or sound like a machine. They are a last resort."""


class Voice(NamedTuple):
    tag: str
    """Its language, such as "de", "de_DE" or "pt-br"."""
    name: str
    """What its program asks for it by."""


def voices_of_espeak(listing: str) -> list[Voice]:
    """From lines like ` 5  fr-fr  --/M  French_(France)  roa/fr  (fr 5)`."""
    own = re.findall(rf"^ *\d+ +({_TAG}) ", listing, re.MULTILINE)
    others = re.findall(rf"\(({_TAG}) \d+\)", listing)
    return [Voice(tag, tag) for tag in (*own, *others)]


def voices_of_speech_dispatcher(listing: str) -> list[Voice]:
    """From lines like `French (France)  fr-FR  none`."""
    tags = re.findall(rf" ({_TAG}) +\S+ *$", listing, re.MULTILINE)
    return [Voice(tag, tag) for tag in dict.fromkeys(tags)]


def voices_of_say(listing: str) -> list[Voice]:
    """From lines like `Anna  de_DE  # Hallo!`."""
    lines = re.findall(rf"^(\w.*?) +({_TAG}) +#", listing, re.MULTILINE)
    return [Voice(tag, name) for name, tag in lines]


def voices_of_windows(listing: str) -> list[Voice]:
    """From lines like `de-DE`."""
    return [Voice(tag, tag) for tag in listing.split() if re.fullmatch(_TAG, tag)]


def voice_for(code: str, voices: Iterable[Voice]) -> Voice | None:
    """One of that language or none. "fr" would rather have fr_FR than fr_CA."""
    wanted = _parts(code)
    language = wanted[0]

    def drawbacks(voice: Voice) -> tuple[bool, ...]:
        is_novelty = voice.name.partition(" (")[0] in _NOVELTIES
        return is_novelty, _parts(voice.tag) != wanted, _parts(voice.tag) != [language, language]

    speaking_it = (voice for voice in voices if _parts(voice.tag)[0] == language)
    return min(speaking_it, key=drawbacks, default=None)


def _parts(tag: str) -> list[str]:
    return re.split("[-_]", tag.lower())
