"""Every key, and the action that it asks of a screen. A screen ignores actions it lacks."""

from textual import events

KEYS = {
    "go": ("space", "enter"),
    "number": tuple("123456789"),
    "left": ("left",),
    "right": ("right",),
    "up": ("up",),
    "down": ("down",),
    "next": ("tab",),
    "previous": ("shift+tab",),
    "first": ("home",),
    "last": ("end",),
    "earlier": ("pageup",),
    "later": ("pagedown",),
    "undo": ("u", "ctrl+z"),
    "redo": ("r", "ctrl+y"),
    "hint": ("h",),
    "timeline": ("t",),
    "help": ("?", "question_mark", "f1"),
    "options": ("s",),
    "pause": ("p",),
    "again": ("a",),
    "lucky": ("l",),
    "best": ("b",),
    "rename": ("e",),
    "delete": ("d", "delete"),
    "bin": ("v",),
    "yes": ("y",),
    "no": ("n",),
    "stand_in": ("c",),
    # Some terminals never deliver Escape, so it is never the only way out.
    "back": ("m", "escape", "backspace"),
    "repaint": ("ctrl+l",),
    "quit": ("q", "ctrl+c"),
}
ACTIONS = {key: action for action, keys in KEYS.items() for key in keys}

PLAYING = frozenset({"go", "number", "again", "delete"})
"""The actions that a held key or a paste must not repeat."""

_SHOWN = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class Repeat(events.Key):
    """A key that was held down or arrived in a rush. It can be typed, but never plays."""


def shown_key(action: str) -> str:
    return _SHOWN.get(action) or KEYS[action][0]
