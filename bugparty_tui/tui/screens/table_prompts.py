"""What the table's prompt says: what is awaited, and which key gives it."""

from collections.abc import Callable

from bugparty_tui.engine.words import Words, one_of, say, sentences
from bugparty_tui.table import commands
from bugparty_tui.table.view import View
from bugparty_tui.tui.screens.table_keys import NUMBER_KEYS

KeyFor = Callable[[str], Words]
"""Names the key for a command, given its name."""


def prompts_for(view: View, key: KeyFor) -> list[Words]:
    """Ways to say it, longest first."""
    prompt = view.question or view.prompt
    answer, words = prompt.answer, prompt.words
    if answer is commands.BEGIN:
        return [view.wording.press_to_begin(view.position, key(answer.name))]
    if answer is commands.CHOOSE:  # The board shows how, if there is no room to say.
        return [*(sentences(words, how) for how in _how_to_choose(view, key(answer.name))), words]
    prompts = [words]
    if answer and answer.to_press:
        with_key = sentences(words, answer.to_press(key(answer.name)))
        prompts = [with_key, words] if answer is commands.PLAY_AGAIN else [with_key]
    if commands.FINISH in view.answers:
        to_finish = say("Press {key} to play on.", key=key(commands.FINISH.name))
        prompts.insert(0, sentences(prompts[0], to_finish))
    if view.is_seated or view.question:
        return prompts
    how = say(
        "{prompt} Press {key} to ask for a seat.", prompt=prompts[-1], key=key(commands.SEATS.name)
    )
    return [how, *prompts]


def _how_to_choose(view: View, key: Words) -> list[Words]:
    if view.is_little_turn:
        longer = say("Click one that glows, or use the arrows and {key}.", key=key)
        return [longer, say("Click one that glows."), say("Pick one.")]
    if len(view.choices) > len(NUMBER_KEYS):
        return [say("Press 1 to 9, or the arrows and {key}.", key=key), say("Use the arrows.")]
    return [say("Press {numbers}.", numbers=one_of(view.choices)), say("Press a number.")]
