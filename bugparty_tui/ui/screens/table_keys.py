"""The keys at the table. The footer, the prompts and the help page are all made from these.

Settings has a second key for while its letter means yes.
"""

from bugparty_tui.core.words import Words, say
from bugparty_tui.ui.keys import ANSWERS, BACK_KEYS, bind

NUMBER_KEYS = range(1, 10)

REACT = bind("e", "react", say("Wave"), say("Wave, clap or send a heart"))
"""Only a shared table's help lists it."""

TABLE_BINDINGS = [
    bind("s,f2", "settings", say("Settings"), say("Settings")),
    bind("space,enter", "go", say("Pick"), say("Spin, draw or pick")),
    *(bind(str(n), f"number({n})", help=say("Pick by number")) for n in NUMBER_KEYS),
    bind("right,down,tab", "highlight(1)", help=say("Look at each choice")),
    bind("left,up,shift+tab", "highlight(-1)", help=say("Look at each choice")),
    bind("a", "again", say("Again"), say("Play again, at the end")),
    bind("p", "pause", say("Pause"), say("Pause a computer player")),
    bind("u,ctrl+z", "undo", say("Undo"), say("Undo, redo")),
    bind("r,ctrl+y", "redo", say("Redo"), say("Undo, redo")),
    bind("h", "hint", say("Hint"), say("Hint")),
    bind(REACT.key, REACT.action, Words.from_key(REACT.description)),
    bind("t", "timeline", say("Timeline"), say("Timeline")),
    bind("pageup", "scroll_story(1)", help=say("Scroll the story")),
    bind("pagedown", "scroll_story(-1)"),
    bind("question_mark,f1", "help", say("Help")),
    bind(BACK_KEYS, "back", say("Menu"), say("Back, or the menu")),
    *ANSWERS,
    bind("c", "stand_in", say("Computer")),
]

SPARE_AT_TABLE = (
    *("go", "pause", "ask_for_seat"),  # The prompt tells of these.
    *("settings", "link", "react", "invite", "timeline", "redo", "hint", "quit", "help"),
    *("again", "stand_in"),
)
"""What a full footer leaves out, in turn. Undo, the answers and the way back always stay."""
