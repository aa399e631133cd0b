"""What a voice says, and at which point of the picture. Plain values, for any front end."""

from bugparty_tui.draw.game_art import Telling
from bugparty_tui.engine.made_up_names import called
from bugparty_tui.engine.words import Words, say
from bugparty_tui.table import commands
from bugparty_tui.table.view import View
from bugparty_tui.table.view_update import ViewUpdate


def tellings_of(update: ViewUpdate) -> list[Telling]:
    """One for each of the update's events."""
    game, position, tellings = update.before.game, update.before.position, []
    for event, sentence in zip(update.events, update.told(), strict=True):
        tellings.append(update.before.game_type.art.telling(position, event, sentence))
        position = game.apply(position, event)
    return tellings


def spoken_prompt(view: View, begin_key: Words) -> Words | None:
    """What to say once the picture is still. A computer's turn is not announced."""
    prompt = view.question or view.prompt
    if prompt.answer is commands.BEGIN:
        player = view.game.players[view.position.seat]
        if player.is_little and view.game_type.teacher:
            return view.game_type.teacher.call_to_begin(called(player))
        return view.wording.press_to_begin(view.position, begin_key)
    if commands.FINISH in view.answers:
        return say("Shall we let everyone finish? Then pick the little butterfly.")
    return None if prompt.answer is commands.PAUSE else prompt.words
