"""The table of commands. The keys, footer, typed words, page's buttons and help all come from it.

A new command needs its action in `actions.py`, a row here, when it is on offer in `make_view.py`,
and what it does in `Viewer.act`. A command with no action opens something of the front end's own.
"""

from collections.abc import Callable, Container, Sequence
from enum import Enum, auto
from typing import Literal, NamedTuple

from msgspec import Struct

from bugparty_tui.engine.answers import NO_KEY, YES_KEY
from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.words import Words, say, say_as
from bugparty_tui.table import actions


class Guard(Enum):
    """What the child lock asks of a command."""

    NOTHING = auto()
    CALM = auto()
    """One press, with no mashing before it."""
    ADULT = auto()
    """The gate's code."""


class OnScreen(NamedTuple):
    """What was on the screen when a command was given."""

    revision: int
    question: str = ""
    highlight: Choice = None


class Command(Struct, frozen=True, eq=False, kw_only=True):
    name: str
    """Also the name of its picture: the symbol `icon-NAME` in the page's index.html."""
    label: Words
    help: Words | None = None
    """Commands with the same help share a line of it."""
    keys: tuple[str, ...] = ()
    """In a terminal. Of commands that share a key, the one on offer has it."""
    letter: str | None = None
    """In lines. Empty is Enter alone."""
    word: Words | None = None
    """In lines, in place of the letter."""
    button: Literal["prompt", "bar", "more"] | None = None
    """Where it is on the page."""
    in_footer: bool = True
    is_usual: bool = True
    """Whether the help lists it even while it is not on offer."""
    guard: Guard = Guard.NOTHING
    action: Callable[[OnScreen], actions.Action] | None = None
    to_press: Callable[[Words], Words] | None = None
    """How a terminal's prompt asks for it, given the name of its key."""
    to_type: Words | None = None
    """How a prompt in lines asks for it."""


YES_PRESS, NO_PRESS = "yes", "no"
"""Keys of no keyboard. While a question is on show, the language's letters are turned into them."""
BACK_KEYS = "m", "escape", "backspace"
"""Some terminals never deliver Escape, so it is never the only way out."""
_GO_KEYS, _TO_GO = ("space", "enter"), say("Spin, draw or pick")
_TO_REWIND, _TO_ANSWER = say("Undo, redo"), say("Yes or no, to a question")
_TO_LOCK = say("Child lock, for this game")
HOW_TO_PRESS_AN_ANSWER = say("Press {yes} for yes, or {no} for no.", yes=YES_KEY, no=NO_KEY)
HOW_TO_TYPE_AN_ANSWER = say("Type {yes} for yes, or {no} for no.", yes=YES_KEY, no=NO_KEY)

# fmt: off
COMMANDS = (
    # The second key is for while the first means yes.
    SETTINGS := Command(
        name="settings", label=say("Settings"), help=say("Settings"), keys=("s", "f2"),
        guard=Guard.ADULT,
    ),
    CHOOSE := Command(
        name="choose", label=say("Pick"), help=_TO_GO, keys=_GO_KEYS, letter="",
        action=lambda seen: actions.Play(seen.highlight, seen.revision),
    ),
    BEGIN := Command(
        name="begin", label=say("Play"), keys=_GO_KEYS, letter="",
        action=lambda seen: actions.Play(None, seen.revision),
    ),
    PLAY_AGAIN := Command(
        name="again", label=say("Again"), help=say("Play again, at the end"), keys=("a",),
        # Translators: typed in place of a key. Each "typed word" must differ from the others, and
        # from every colour and fruit. This one plays again.
        letter="a", word=say_as("typed word", "again"), button="prompt", guard=Guard.CALM,
        action=lambda _seen: actions.PlayAgain(),
        to_press=lambda key: say("Press {key} to play again.", key=key),
        to_type=say("Type a to play again, u to undo, or q to quit."),
    ),
    FINISH := Command(
        name="finish", label=say("Let everyone finish"), keys=("f",), is_usual=False,
        help=say("Play on until everyone is a butterfly"),
        letter="f", word=say_as("typed word", "finish"), button="prompt", guard=Guard.CALM,
        action=lambda _seen: actions.Finish(),
    ),
    PAUSE := Command(
        name="pause", label=say("Pause"), help=say("Pause a computer player"), keys=("p",),
        letter="p", word=say_as("typed word", "pause"), button="more",
        action=lambda _seen: actions.Pause(paused=True),
        to_press=lambda key: say("Press {key} to pause.", key=key),
        to_type=say("Type p to pause."),
    ),
    PLAY_ON := Command(
        name="play_on", label=say("Play on"), keys=(*_GO_KEYS, "p"), letter="", button="prompt",
        action=lambda _seen: actions.Pause(paused=False),
        to_press=lambda key: say("Press {key} to let it play.", key=key),
        to_type=say("Press Enter to let it play."),
    ),
    UNDO := Command(
        name="undo", label=say("Undo"), help=_TO_REWIND, keys=("u", "ctrl+z"),
        letter="u", word=say_as("typed word", "undo"), button="bar", guard=Guard.CALM,
        action=lambda _seen: actions.Undo(),
    ),
    REDO := Command(
        name="redo", label=say("Redo"), help=_TO_REWIND, keys=("r", "ctrl+y"),
        letter="r", word=say_as("typed word", "redo"), button="bar",
        action=lambda _seen: actions.Redo(),
    ),
    HINT := Command(
        name="hint", label=say("Hint"), help=say("Hint"), keys=("h",),
        letter="h", word=say_as("typed word", "hint"), button="bar",
        action=lambda _seen: actions.AskForHint(),
    ),
    REACT := Command(
        name="react", label=say("Cheer"), help=say("Wave, clap or send a heart"), keys=("e",),
        button="bar", is_usual=False,
    ),
    BOARD := Command(
        name="board", label=say("The board"), help=say("The board"),
        letter="b", word=say_as("typed word", "board"),
    ),
    # It also guards going back by more than one move.
    TIMELINE := Command(
        name="timeline", label=say("Timeline"), help=say("Timeline"), keys=("t",),
        letter="t", word=say_as("typed word", "timeline"), guard=Guard.ADULT,
    ),
    HELP := Command(
        name="help", label=say("Help"), help=say("How to play"), keys=("question_mark", "f1"),
        letter="?", word=say_as("typed word", "help"), button="more", guard=Guard.CALM,
    ),
    YES := Command(
        name="yes", label=say("Yes"), help=_TO_ANSWER, keys=(YES_PRESS,),
        letter=YES_PRESS, word=say_as("typed word", "yes"), button="prompt", guard=Guard.CALM,
        action=lambda seen: actions.Answer(seen.question, agrees=True),
        to_press=lambda _key: HOW_TO_PRESS_AN_ANSWER, to_type=HOW_TO_TYPE_AN_ANSWER,
    ),
    NO := Command(
        name="no", label=say("No"), help=_TO_ANSWER, keys=(NO_PRESS,),
        letter=NO_PRESS, word=say_as("typed word", "no"), button="prompt",
        action=lambda seen: actions.Answer(seen.question, agrees=False),
        to_press=lambda key: say("Press {key} to stop asking.", key=key),
        to_type=say("Type {no} to stop asking.", no=NO_KEY),
    ),
    STAND_IN := Command(
        name="stand_in", label=say("Computer"), keys=("c",), letter="c", button="prompt",
        guard=Guard.ADULT, action=lambda _seen: actions.StandIn(),
        to_press=lambda key: say("Press {key} to let the computer play.", key=key),
        to_type=say("Type c to let the computer play."),
    ),
    # It guards every change of seats, and a yes to one.
    SEATS := Command(
        name="seats", label=say("Seats"), help=say("Seats, and who plays them"), keys=("j", "f3"),
        letter="j", word=say_as("typed word", "seats"), button="more", in_footer=False,
        guard=Guard.ADULT,
    ),
    INVITE := Command(
        name="invite", label=say("Invite"), help=say("Invite a tablet or phone"), keys=("i",),
        letter="i", word=say_as("typed word", "link"), is_usual=False, guard=Guard.ADULT,
    ),
    WITHDRAW := Command(
        name="withdraw", label=say("Withdraw"), help=say("Withdraw the link"),
        letter="w", word=say_as("typed word", "withdraw"), is_usual=False, guard=Guard.ADULT,
    ),
    UNLOCK := Command(
        name="unlock", label=say("Unlock for this game"), help=_TO_LOCK, keys=("k",),
        letter="k", word=say_as("typed word", "unlock"), button="more", in_footer=False,
        is_usual=False, guard=Guard.ADULT, action=lambda _seen: actions.SwitchLock(is_on=False),
    ),
    LOCK := Command(
        name="lock", label=say("Lock again"), help=_TO_LOCK, keys=("k",),
        letter="k", word=say_as("typed word", "lock"), button="more", in_footer=False,
        is_usual=False, action=lambda _seen: actions.SwitchLock(is_on=True),
    ),
    GO_BACK := Command(
        name="back", label=say("Home"), help=say("Back, or home"), keys=BACK_KEYS,
        letter="m", word=say_as("typed word", "menu"), guard=Guard.CALM,
    ),
    # It guards going back from a table where others would be left waiting.
    LEAVE := Command(name="leave", label=say("Leave"), guard=Guard.ADULT),
    # These three are given away from a table too.
    LANGUAGE := Command(
        name="language", label=say("Language"), help=say("Language"), keys=("l",),
        letter="l", word=say_as("typed word", "language"), in_footer=False, guard=Guard.ADULT,
    ),
    QUIT := Command(
        name="quit", label=say("Quit"), help=say("Quit. Every move is saved"), keys=("q",),
        letter="q", word=say_as("typed word", "quit"), guard=Guard.ADULT,
    ),
)
# fmt: on

BY_NAME = {command.name: command for command in COMMANDS}


def meant_among(sharing_a_key: Sequence[Command], offers: Container[Command]) -> Command | None:
    """The one on offer, or else the first, which may say why it is not."""
    return min(sharing_a_key, key=lambda command: command not in offers, default=None)
