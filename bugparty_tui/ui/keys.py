"""Declaring key bindings, and naming their keys in footers, prompts and help."""

from textual.binding import Binding

from bugparty_tui.core.words import Words, say, verbatim

_KEY_NAMES = {
    "space": say("Space"),
    "enter": say("Enter"),
    "escape": say("Esc"),
    "backspace": say("Backspace"),
    "delete": say("Del"),
    "tab": say("Tab"),
    "pageup": say("PgUp"),
    "pagedown": say("PgDn"),
    "question_mark": verbatim("?"),
    "left": verbatim("←"),
    "right": verbatim("→"),
    "up": verbatim("↑"),
    "down": verbatim("↓"),
}

BACK_KEYS = "m,escape,backspace"
"""Some terminals never deliver Escape, so it is never the only way out."""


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


BACK = bind(BACK_KEYS, "back", say("Back"))
QUIT = bind("q", "quit", say("Quit"), say("Quit. Every move is saved"))
