"""What is the same at every table: the page's labels, the reactions and the rules."""

from bugparty_tui.draw.shared.pictures import portrait
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.languages import all_languages
from bugparty_tui.engine.portraits import portraits_of
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.table import reactions
from bugparty_tui.table.actions import React
from bugparty_tui.table.view import View
from bugparty_tui.web.showing.drawings import UsedDrawings
from bugparty_tui.web.showing.messages import (
    Farewell,
    Lesson,
    WebButton,
    WebReacted,
    WebRules,
    Welcome,
)
from bugparty_tui.web.showing.pictures import Style, picture_on

LESSON_SIZE = 900, 500

LABELS = {
    "title": say("Bug Party"),
    # Translators: a messenger shows this beside the link.
    "invitation": say("Come and play Bug Party!"),
    "connecting": say("Finding the game…"),
    "noScript": say("This game needs JavaScript."),
    "language": say("Language"),
    "board": say("The board"),
    "players": say("Players"),
    "choices": say("Your choices"),
    "tools": say("Tools"),
    "reactions": say("Send a picture"),
    "story": say("Story"),
    "wholeStory": say("The story, newest first"),
    "takenBack": say("Taken back:"),
    "rules": say("How to play"),
    "sound": say("Sound"),
    "voice": say("Read aloud"),
    "voiceOn": say("I will read the game aloud."),
    "noVoice": say("This browser has no voice for this language."),
    "colourBlind": say("Marks for colours"),
    "memoryHelper": say("Memory helper"),
    "childLock": say("Child lock"),
    "more": say("More"),
    "home": say("Home"),
    "close": say("Close"),
    "watch": say("Just watch"),
    "back": say("Back to the game"),
    "joinAnother": say("Somebody else on this device?"),
    "name": say("Name, if you like"),
    "little": say("Under six"),
    "reconnecting": say("Finding the game again…"),
    "notOpen": say("The game is not open now. It may have been put away, or its link withdrawn."),
    "playHere": say("Play here"),
    "tryAgain": say("Try again"),
}
"""By the `data-label` or `$name` that shows each in index.html, or the name that a module uses."""


def tag_of(language: Language) -> str:
    """Its code as the web spells it, such as "pt-BR"."""
    return language.code.replace("_", "-")


def labels_in(language: Language) -> dict[str, str]:
    return {name: language.render(words) for name, words in LABELS.items()}


def text_in(language: Language, words: Words) -> str:
    """They may hold a file's name, which need not be valid Unicode."""
    return language.render(words).encode(errors="replace").decode()


def farewell(why: Words) -> Farewell:
    return Farewell({tag_of(language): text_in(language, why) for language in all_languages()})


def welcome(language: Language, used: UsedDrawings) -> Welcome:
    buttons = [
        WebButton(language.render(name), React(kind), drawing=used.add_shared(f"reaction-{kind}"))
        for kind, name in reactions.REACTION_NAMES.items()
    ]
    return Welcome(
        language=tag_of(language),
        reactions=buttons,
        hand=used.add_shared("pointing", "tapping"),
        not_that=used.add_shared("not-that"),
    )


def reacted(
    view: View, reaction: reactions.Reacted, language: Language, used: UsedDrawings
) -> WebReacted:
    face = None if reaction.seat is None else portraits_of(view.game.players)[reaction.seat]
    return WebReacted(
        text=language.render(reaction.words),
        drawing=used.add_shared(f"reaction-{reaction.kind}"),
        portrait=used.add(portrait(face, "pleased")) if face else None,
    )


def rules_of(
    game_type: GameType, colour_blind: bool, language: Language, used: UsedDrawings
) -> WebRules:
    lessons = []
    for number, words in enumerate(game_type.how_to_play):
        canvas = Style(LESSON_SIZE, colour_blind).canvas_without_targets()
        game_type.art.lesson(canvas, number)
        lessons.append(Lesson(language.render(words), picture_on(canvas, used)))
    return WebRules(lessons)
