"""Declaring key bindings, and naming their keys in footers, prompts and help."""

from textual.binding import Binding

from bugparty_tui.engine.answers import NO_KEY, YES_KEY
from bugparty_tui.engine.words import Words, say, verbatim
from bugparty_tui.table import commands

YES, NO = commands.YES_PRESS, commands.NO_PRESS

_KEY_NAMES = {
    YES: YES_KEY,
    NO: NO_KEY,
    "space": say("Space"),
    "enter": say("Enter"),
    "escape": say("Esc"),
    "backspace": say("Backspace"),
    "delete": say("Del"),
    "tab": say("Tab"),
    "pageup": say("PgUp"),
    "pagedown": say("PgDn"),
    # Translators: the key that quits, as your keyboards name it.
    "ctrl+c": say("ctrl+c"),
    "f1": verbatim("F1"),
    "f2": verbatim("F2"),
    "f3": verbatim("F3"),
    "question_mark": verbatim("?"),
    "left": verbatim("←"),
    "right": verbatim("→"),
    "up": verbatim("↑"),
    "down": verbatim("↓"),
}

BACK_KEYS = ",".join(commands.BACK_KEYS)


def bind(keys: str, action: str, label: Words | None = None, help: Words | None = None) -> Binding:
    """A binding. With a `label` it is in the footer, and with `help` it is on the help page.

    Textual keeps both as strings, so they are stored as their keys in the catalogues.
    """
    return Binding(
        keys,
        action,
        description=label.key if label else "",
        show=label is not None,
        tooltip=help.key if help else "",
    )


def key_name(key: str) -> Words:
    return _KEY_NAMES.get(key) or verbatim(key)


def first_key(binding: Binding) -> Words:
    return key_name(binding.key.split(",")[0])


def _bind_command(command: commands.Command, action: str) -> Binding:
    return bind(",".join(command.keys), action, command.label if command.in_footer else None)


ANSWERS = _bind_command(commands.YES, "agree"), _bind_command(commands.NO, "decline")
HOW_TO_ANSWER = commands.HOW_TO_PRESS_AN_ANSWER
LANGUAGE = _bind_command(commands.LANGUAGE, "choose_language")
BACK = bind(BACK_KEYS, "back", say("Back"))
QUIT = _bind_command(commands.QUIT, "quit")
