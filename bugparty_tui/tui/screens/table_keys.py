"""The keys at the table: those of its commands, and a few that only a terminal has."""

from bugparty_tui.engine.words import say
from bugparty_tui.table import commands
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
