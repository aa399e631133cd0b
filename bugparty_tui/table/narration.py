"""What a voice says, and at which point of the picture. Plain values, for any front end."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from msgspec import Struct

from bugparty_tui.engine.game import Event
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table import commands
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate

SEEN = 1.0
"""The share at which an event is told, unless its game knows better."""


class Cue(NamedTuple):
    share: float
    """How much of the event must have been shown, from 0 to 1."""
    words: Words


class Telling(Struct, frozen=True):
    """How one event is told."""

    sentence: Words
    """It is said in place of the cues if the event is not shown as far as the last of them."""
    cues: tuple[Cue, ...]
    words_long: int = 0
    """The event's animation should last as long as it takes to say so many single words."""


class Narration(Struct, frozen=True):
    """Each game's `narration` module has one."""

    telling: Callable[[Any, Event, Words], Telling]
    """From the position before an event, the event, and its sentence in the story."""
    call_to_begin: Callable[[str | Words], Words]
    """From a little player's name. It names no key."""


def told_at(share: float, sentence: Words, words_long: int = 0) -> Telling:
    return Telling(sentence, (Cue(share, sentence),), words_long)


def tellings_of(update: ViewUpdate) -> list[Telling]:
    """One for each of the moment's events."""
    game, position, tellings = update.before.game, update.before.position, []
    for event, sentence in zip(update.events, update.told(), strict=True):
        tellings.append(_narration_of(update.before).telling(position, event, sentence))
        position = game.apply(position, event)
    return tellings


def spoken_prompt(view: View, begin_key: Words) -> Words | None:
    """What to say once the picture is still. A computer's turn is not announced."""
    prompt = view.question or view.prompt
    if prompt.answer is commands.BEGIN:
        player = view.game.players[view.position.seat]
        if player.is_little:
            return _narration_of(view).call_to_begin(called(player))
        return view.wording.press_to_begin(view.position, begin_key)
    if commands.FINISH in view.answers:
        return say("Shall we let everyone finish? Then pick the little butterfly.")
    return None if prompt.answer is commands.PAUSE else prompt.words


def _narration_of(view: View) -> Narration:
    narration: Narration = import_module(
        f"bugparty_tui.games.{view.game_type.name}.art.narration"
    ).NARRATION
    return narration
