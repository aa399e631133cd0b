"""The keys at the table, and the prompts that say which of them is awaited."""

from collections.abc import Callable

from bugparty_tui.engine.words import Words, one_of, say, sentences
from bugparty_tui.table import commands
from bugparty_tui.table.view import View
from bugparty_tui.tui.keys import LANGUAGE, QUIT, bind

NUMBER_KEYS = range(1, 10)

BOARD_BINDINGS = [
    *(bind(str(n), f"number({n})", help=say("Pick by number")) for n in NUMBER_KEYS),
    bind("right,down,tab", "highlight(1)", help=say("Look at each choice")),
    bind("left,up,shift+tab", "highlight(-1)", help=say("Look at each choice")),
    bind("pageup", "scroll_story(1)", help=say("Scroll the story")),
    bind("pagedown", "scroll_story(-1)"),
]

NAMED_KEYS = {
    command: [bind(key, command.name) for key in command.keys]
    for command in commands.COMMANDS
    if command.keys not in ((LANGUAGE.key,), (QUIT.key,))  # Every page has those.
}
"""For the footer and the prompts. Commands share keys, so `COMMAND_BINDINGS` does the work."""
COMMAND_BINDINGS = [
    bind(key, f"command_key({key!r})")
    for key in dict.fromkeys(key for command in NAMED_KEYS for key in command.keys)
]

_TOLD_BY_THE_PROMPT = commands.BEGIN, commands.CHOOSE, commands.PAUSE, commands.PLAY_ON
_SPARE = (
    *(*_TOLD_BY_THE_PROMPT, commands.SEATS, commands.SETTINGS, commands.REACT, commands.INVITE),
    *(commands.TIMELINE, commands.REDO, commands.HINT, commands.QUIT, commands.HELP),
    *(commands.FINISH, commands.PLAY_AGAIN, commands.STAND_IN),
)
SPARE_AT_TABLE = [command.name for command in _SPARE]
"""What a full footer leaves out, in turn. Undo, the answers and the way back always stay."""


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
