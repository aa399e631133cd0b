"""Switching the voice on, and offering to once a little player has joined the family."""

from msgspec.structs import replace

from bugparty_tui.engine.words import say, sentences
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.screens.dialog import Dialog

OFFER = say(
    "Shall a voice read the game aloud? It says whose turn it is and what happened, "
    "and counts each step. You can change this in Settings."
)
GREETING = say("Hello! I will read the game aloud.")


def offer_voice(app: BugParty) -> None:
    """Open a dialog over the current page, unless the voice is on or could not be heard."""

    async def accept(_typed: str) -> None:
        await switch_voice_on(app)

    if app.settings.current.voice or app.speaker.is_far_away:
        return
    if problem := app.speaker.problem:
        app.tell(sentences(say("The game can be read aloud."), problem))
    else:
        app.push_screen(Dialog(OFFER, say("Read aloud"), accept, refusal=say("No, thank you")))


async def switch_voice_on(app: BugParty) -> bool:
    """It says hello, so that the volume can be set. Or a notice says why it stays off."""
    app.speaker.look_for_programs()
    if problem := app.speaker.problem:
        app.tell(problem)
        return False
    app.speaker.say(app.language.render(GREETING), app.language)
    await app.remember(replace(app.settings.current, voice=True))
    return True
