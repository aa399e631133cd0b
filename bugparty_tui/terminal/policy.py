"""Which key presses somebody meant. Small children hold keys down, and lean on the keyboard.

A terminal reports no key releases, so this goes by timing. A press that was not meant as a
command may still be meant as text: a phone corrects a word with a rush of Backspaces and letters.
"""

import re

from msgspec import Struct

from bugparty_tui.engine.keyboards import usual_key
from bugparty_tui.terminal.parser import Mouse, MouseButton, Noise, Pasted, Press

TOGETHER = 0.025
"""Keys that are closer than this many seconds came in one rush, from a palm or a paste."""
PLAY_WAIT = 0.004
"""A command waits `TOGETHER` to see if a palm follows. A move, which can be undone, waits this."""
REPEAT_GAP = 0.1
"""The same key again within this many seconds is held down: a finger is slower."""
HELD_GAP = 0.4
"""Once a key is known to be held, a slow link may deliver its repeats this far apart."""
REPEATS_TO_BE_SURE = 3
DOUBLE_CLICK_GAP = 0.3

ALWAYS_MEANT = "ctrl+c"
_REWIND = frozenset({"u", "r", "ctrl+z", "ctrl+y"})
_MOVE_ABOUT = frozenset({"left", "right", "up", "down", "tab", "shift+tab", "pageup", "pagedown"})
_MAY_REPEAT = _REWIND | _MOVE_ABOUT | {ALWAYS_MEANT, "ctrl+l"}
_PLAY = frozenset({" ", "enter", *"123456789"})
_IN_A_RUSH = {"enter": "\r", "backspace": "\b"}
_DELIBERATE_RUSH = re.compile(
    r"""
      (.)\1{0,5} |                  # Nothing, or one key and its repeats.
    | (?!u[78]$|r[45]$)             # Not two keys that touch, but
      [ur]+[1-9\ \r]?               # undos or redos and then a move, bunched up by a slow link.
    """,
    re.DOTALL | re.VERBOSE,
)
RUSH_REMEMBERED = 64


class MeantKey(Struct, frozen=True):
    """A key that works anywhere."""

    press: Press


class StrayKey(Struct, frozen=True):
    """A key that works only in a text field."""

    press: Press


Input = MeantKey | StrayKey | Pasted | Mouse
"""`Pasted` text, like a stray key, works only in a text field."""
Gesture = Press | Mouse | Pasted | Noise


class InputPolicy:
    def __init__(self) -> None:
        self.due: float | None = None
        """When `release` should be called, if anything is waiting."""
        self._waiting: list[tuple[Gesture, float]] = []
        self._rush, self._is_mash = "", False
        self._last_key = ""
        self._repeats = 0
        self._last_click: Mouse | None = None
        self._rush_at = self._key_at = self._click_at = float("-inf")

    def take(self, gestures: list[Gesture], now: float) -> list[Input]:
        """What can be acted on at once. The rest waits until `due`."""
        if not gestures:
            return []
        ready = []
        if now - self._rush_at > TOGETHER:
            ready = self.release()
            self._rush, self._is_mash = "", False
        self._rush_at = now
        self._rush += "".join(map(_mark_in_rush, gestures))
        self._is_mash = self._is_mash or not _DELIBERATE_RUSH.fullmatch(self._rush)
        self._rush = self._rush[-RUSH_REMEMBERED:]
        self._waiting += [(gesture, now) for gesture in gestures]
        wait = max(map(_wait_for, gestures))
        if self._is_mash or (not wait and self.due is None):
            return ready + self.release()
        self.due = self.due or now + wait
        return ready

    def release(self) -> list[Input]:
        inputs: list[Input] = []
        for gesture, at in self._waiting:
            judged = self._judge(gesture, at)
            if isinstance(judged, Pasted) and inputs and isinstance(inputs[-1], Pasted):
                inputs[-1] = Pasted(inputs[-1].text + judged.text)
            elif judged:
                inputs.append(judged)
        self._waiting, self.due = [], None
        return inputs

    def _judge(self, gesture: Gesture, now: float) -> Input | None:
        match gesture:
            case Press():
                return self._judge_press(gesture, now)
            case Mouse():
                return None if self._is_double_click(gesture, now) else gesture
            case Pasted():
                return gesture
            case Noise():
                return None

    def _judge_press(self, press: Press, now: float) -> Input | None:
        key = _key_of(press)
        is_held = self._is_held(key, now) and key not in _MAY_REPEAT
        if key == ALWAYS_MEANT or not (is_held or self._is_mash):
            return MeantKey(press)
        if press.is_text:
            return Pasted(press.key)
        return None if is_held and key == "enter" else StrayKey(press)

    def _is_held(self, key: str, now: float) -> bool:
        gap = HELD_GAP if self._repeats >= REPEATS_TO_BE_SURE else REPEAT_GAP
        is_held = key == self._last_key and now - self._key_at < gap
        self._last_key, self._key_at = key, now
        self._repeats = self._repeats + 1 if is_held else 0
        return is_held

    def _is_double_click(self, mouse: Mouse, now: float) -> bool:
        if mouse.button is not MouseButton.ANY:
            return False
        again = mouse == self._last_click and now - self._click_at < DOUBLE_CLICK_GAP
        self._last_click, self._click_at = mouse, now
        return again


def _key_of(press: Press) -> str:
    return usual_key(press.key) if press.is_text else press.key


def _mark_in_rush(gesture: Gesture) -> str:
    """One character for each key that a palm or a paste could bring. Arrows are not among them."""
    if isinstance(gesture, Press):
        return _key_of(gesture) if gesture.is_text else _IN_A_RUSH.get(gesture.key, "")
    return "\ufffd" if isinstance(gesture, Noise) else ""


def _wait_for(gesture: Gesture) -> float:
    if not isinstance(gesture, Press) or not _mark_in_rush(gesture):
        return 0
    return PLAY_WAIT if _key_of(gesture) in _PLAY else TOGETHER
